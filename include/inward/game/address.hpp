// A place as one line of text, which leads a friend with the same world, seed and packs to the same
// spot.
#pragma once

#include <string>

#include "inward/game/ground.hpp"

namespace inward::game {

struct Address {
    std::string world;
    WorldSeed seed{};
    changes::SavedPose pose;
    /// As `edition_of` gives it. The first release's addresses have none.
    std::vector<std::string> edition{};
};

/// WORLD/SEED/PATH/X,Y,Z/SIZE/YAW,PITCH[,UP]/EDITION. The path is that of the block that holds the
/// eye.
std::string format_address(const Address& address);
std::string address_of(const changes::SavedPose& pose, const Ground& ground);
Address parse_address(std::string_view text);

/// An Error, which names the packs that differ, if the address would lead somewhere else here.
void expect_edition(const Address& address, const Ground& ground);

}  // namespace inward::game
