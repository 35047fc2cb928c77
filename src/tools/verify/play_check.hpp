#pragma once

#include "world_check.hpp"

namespace inward::tools {

/// Plays the record's rehearsals again. Where a script of play has changed and they go as they did,
/// it plays more takes under the old packs and the new.
void check_play(CheckContext& context, Findings& findings);

}  // namespace inward::tools
