// A place as one line of text, which leads a friend with the same world and seed to the same spot.
#pragma once

#include <string>

#include "inward/changes/storage/save_state.hpp"

namespace inward::game {

struct Address {
    std::string world;
    WorldSeed seed{};
    changes::SavedPose pose;
};

/// WORLD/SEED/PATH/X,Y,Z/SIZE/YAW,PITCH. The path is that of the block that holds the eye.
std::string format_address(const Address& address);
Address parse_address(std::string_view text);

}  // namespace inward::game
