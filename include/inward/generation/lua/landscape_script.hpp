// Runs generators' scripts, with VoxelCore's functions, in the same sandbox as interiors.
//
// Each call runs the whole script afresh, and `math.random` has a stream for each column, so
// nothing depends on which columns came before. A host belongs to one thread at a time.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include <glm/vec2.hpp>

#include "inward/content/catalog.hpp"
#include "inward/core/error.hpp"
#include "inward/core/output.hpp"
#include "inward/core/random.hpp"
#include "inward/generation/noise/heightmap.hpp"

namespace inward::generation {

struct ScriptTrace;

/// An x and a z.
using Int2 = glm::ivec2;

/// Coordinates are in blocks, and no farther from the origin than this.
inline constexpr int farthest_block = 1 << 30;

/// Something that a script or a biome puts into a landscape.
struct Placing {
    enum class Kind { structure, line, block };

    Kind kind = Kind::structure;
    int priority = 0;
    /// A structure's least corner, or a line's first end.
    Int3 from{0};
    Int3 to{0};
    int radius = 0;
    int turns = 0;
    std::size_t structure = 0;
    Cell block;
};

struct LandscapeMaps {
    std::vector<Heightmap> parameters;
    /// From 0 to 1.
    Heightmap heights{1, 1};
};

inline constexpr std::string_view export_prefix = "export:";

/// What scripts may touch under `inward terrain` and the console, and never in play.
struct Workshop {
    struct Placed {
        content::Fragment fragment;
        Int3 corner;
    };

    /// Keeps bytes for `export:NAME`. Any other path is an Error.
    void add_file(std::string_view path, std::string bytes);
    /// Of `export:NAME`. Nothing if there is no such file.
    std::optional<std::string> read(std::string_view path) const;
    /// Writes the files that have been made, or none if any is refused.
    void finish(Replace replace) const;

    /// What `export:` stands for.
    std::filesystem::path folder;
    std::map<std::string, std::string> files;
    /// The world that fragments are cut from and placed in. With none, it is air.
    std::function<Cell(Int3)> block_at;
    std::vector<Placed> placed;
};

/// One landscape with one seed.
struct Realm {
    const content::Landscape& landscape;
    WorldSeed seed{};
    Workshop* workshop = nullptr;
    /// Gets each run of the script that is made for this realm.
    ScriptTrace* trace = nullptr;
};

/// Every mistake is an Error with its file and line.
class LandscapeScript {
public:
    LandscapeScript(const content::Catalog& catalog, std::size_t edition, Reporter print = {});
    ~LandscapeScript();
    LandscapeScript(const LandscapeScript&) = delete;
    LandscapeScript& operator=(const LandscapeScript&) = delete;

    /// A column's maps, with a dot for each block. `placings` gets those of `place_structures`.
    LandscapeMaps survey(const Realm& realm, Int2 column, std::vector<Placing>& placings);
    /// Those of `place_structures`, over heights from elsewhere.
    std::vector<Placing> placings(const Realm& realm, Int2 column, const Heightmap& heights);
    /// Those of `place_structures_wide`.
    std::vector<Placing> wide_placings(const Realm& realm, Int2 column);
    /// The maps of a square, with `dots` a side that are `spacing` blocks apart. The script is
    /// asked for its usual resolution, since its offsets count in dots, and its noise skips those
    /// between.
    LandscapeMaps overview(const Realm& realm, Int2 corner, int spacing, int dots);

    /// Runs a line from the console, and gives what it returns as text.
    std::string run_line(std::string_view code, WorldSeed seed, Workshop& workshop);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace inward::generation
