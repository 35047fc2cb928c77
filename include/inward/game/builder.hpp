#pragma once

#include <optional>

#include "inward/game/input.hpp"
#include "inward/game/player.hpp"
#include "inward/game/ray.hpp"

namespace inward {

/// What the player could break: the first grain in reach along the look.
std::optional<RayHit> aim(const Player& player, Vicinity& vicinity);

/// Breaks and places blocks of the working level.
class Builder {
public:
    void tick(const Player& player, World& world, const Input& input, const Reporter& tell);

private:
    void replace(Node& block, Cell cell, World& world, bool deliberate, const Reporter& tell);

    int ticks_to_repeat_ = 0;
    /// A block with edits inside, which one more press will replace.
    NodeRef questioned_;
    int ticks_to_answer_ = 0;
};

}  // namespace inward
