#pragma once

#include "inward/sim/life/life.hpp"

namespace inward::sim {

/// Calls the hooks of the blocks that the player touches, and of the regions that they enter or
/// leave. Those that are still touched hear of it again every half second.
void follow_contacts(Life& life, bool zooming);

}  // namespace inward::sim
