// Runs generators' scripts, with VoxelCore's functions, in the same sandbox as interiors.
//
// Each call runs the whole script afresh, and `math.random` has a stream for each column, so
// nothing depends on which columns came before. A host belongs to one thread at a time.
#pragma once

#include <memory>

#include "inward/core/error.hpp"
#include "inward/generation/lua/workshop.hpp"
#include "inward/generation/terrain/terms.hpp"

namespace inward::generation {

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
