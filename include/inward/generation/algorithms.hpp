// The native code that generated worlds rest on. A save holds only changes, so each algorithm is
// part of its format: once a version is released, its output never changes. A save names a version
// of each, and that number selects the code here. docs/determinism.md says how to add one.
#pragma once

#include "inward/generation/lua/surroundings.hpp"
#include "inward/generation/planet/caves.hpp"
#include "inward/generation/planet/planet.hpp"
#include "inward/generation/sculpture/sculpture.hpp"
#include "inward/generation/terrain/column.hpp"

struct lua_State;

namespace inward::generation {

class Sandbox;

/// `Code` is a function, or a struct of several.
template <class Code>
struct Algorithm {
    /// An empty list gets the newest. Any other that does not name the algorithm is older than it,
    /// and gets the first.
    Code& select(const content::AlgorithmVersions& named) const {
        if (named.empty()) return *versions.back();
        const auto found = std::ranges::find(named, name, &content::AlgorithmVersion::name);
        return *versions.at(found != named.end() ? found->version - 1 : 0);
    }

    std::string_view name;
    /// From version 1 up.
    std::vector<Code*> versions;
};

/// Adds to the table on top of the stack. A chunk's methods find its Canvas just beneath that.
using DefineInLua = void(lua_State*);

struct LandscapeCode {
    /// Heights, biomes and structures, from the generator's script.
    ColumnPlan (*plan)(LandscapeScript&, const Realm&, Int2 column);
    /// From a plan, a planet's too, to blocks.
    Column (*build)(const Realm&, Int2 column, const ColumnPlan&, std::span<const Placing>,
                    const content::Catalog&);
};

struct PlanetCode {
    Greys (*shape)(std::uint64_t seed, int size, const Progress&, Geology*);
    /// The same land, coarsely and at once.
    Map (*sketch)(std::uint64_t seed);
    /// Adds weather and rivers to land, be it simulated or from a picture.
    Planet (*complete)(Map land, Latitudes, std::uint64_t seed);
    Planet (*complete_globe)(const Map& land, const Map& sketch, const content::GlobeSettings&,
                             std::uint64_t seed);
    std::vector<Tunnel> (*caves)(const Surface&, Int2 tile);
    ColumnPlan (*plan)(LandscapeScript&, const Realm&, Int2 column, const Planet&,
                       std::span<const Tunnel>);
};

struct SculptureCode {
    /// A chunk's method `sculpt`.
    DefineInLua* define;
    /// Every level of what that has listed.
    Blocks (*paint)(const Sculpture&, std::span<const Step> path, const content::Catalog&);
};

struct NativeAlgorithms {
    content::AlgorithmVersions newest() const;
    /// Whether this program has that code.
    bool has(const content::AlgorithmVersion& needed) const;

    /// The methods of a script's chunk that paint and ask.
    Algorithm<DefineInLua> brushes;
    /// Where a rule of guests.toml puts its block.
    Algorithm<void(Blocks&, const Surroundings&, const content::Catalog&)> guests;
    /// A generator's Heightmap, with its noise.
    Algorithm<DefineInLua> heightmaps;
    Algorithm<const LandscapeCode> landscapes;
    /// VoxelCore's further libraries for a generator. The first version has none.
    Algorithm<void(Sandbox&)> libraries;
    /// The sandbox's library, but for `math`.
    Algorithm<DefineInLua> lua;
    /// `math`.
    Algorithm<DefineInLua> maths;
    /// A chunk's methods `noise` and `noise_at`.
    Algorithm<DefineInLua> noise;
    Algorithm<const PlanetCode> planets;
    /// A chunk's methods `random` and `shared`.
    Algorithm<DefineInLua> random;
    Algorithm<const SculptureCode> sculptures;
    /// From a path, its lineage and its neighbours to a chunk's seed.
    Algorithm<Hash(WorldSeed, const PathHash&, const LineageHash&, const Hash& neighbours)> seeds;
    /// From a PNG and a shape to the inside of a textured block, or of its mosaics.
    Algorithm<Blocks(const Surroundings&, const content::Catalog&)> texels;
};

/// Those of the latest release, whose output never changes.
NativeAlgorithms released_versions();
/// Every version that this program has.
const NativeAlgorithms& native_algorithms();

inline const LandscapeCode& landscape_code(const Realm& realm) {
    return native_algorithms().landscapes.select(realm.landscape.algorithms);
}
inline const PlanetCode& planet_code(const Realm& realm) {
    return native_algorithms().planets.select(realm.landscape.algorithms);
}

/// The versions that a block's inside is generated with: those of its type's pack set. The engine's
/// own types, such as a piece of a landscape, go by the block that they lie in.
const content::AlgorithmVersions& versions_for(const Surroundings& surroundings,
                                               const content::Catalog& catalog);

}  // namespace inward::generation
