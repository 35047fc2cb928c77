#pragma once

#include "inward/game/input.hpp"
#include "inward/game/player.hpp"

namespace inward {

/// One tick of walking, swimming or flying. Gravity rests if the body is `weightless`.
void move_body(Player& player, World& world, const Actions& held, bool weightless);

}  // namespace inward
