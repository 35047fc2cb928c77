// Where the player has built, found from the marks alone, with nothing generated.
#pragma once

#include <vector>

#include "inward/changes/storage/save_state.hpp"
#include "inward/world/world.hpp"

namespace inward::game {

/// The edits of chunks that lie side by side in one parent.
struct Build {
    /// Its name, or else what it is made of.
    std::string title(const content::Catalog& catalog) const;
    /// Just above them, and looking at them. Finding which way is up generates the way there.
    changes::SavedPose view(world::World& world) const;

    /// The chunk with the most of them, and their bounds there.
    Path chunk;
    Int3 low{0};
    Int3 high{0};
    std::size_t edits = 0;
    /// The block that was placed most, or air if it was only dug.
    Cell block;
    /// The next most, of another type.
    Cell second_block;
    /// If it is a part, or has one in it.
    std::string name;
};

struct Builds {
    static constexpr std::size_t most_listed = 100;

    /// The shallowest first.
    std::vector<Build> listed;
    bool more = false;
};

Builds find_builds(const changes::Changes& changes);

}  // namespace inward::game
