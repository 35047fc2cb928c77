// The facts and the state of an unpacked save, as text.
#pragma once

#include "inward/changes/storage/save_state.hpp"

namespace inward::changes {

std::string format_world_json(const WorldFacts& facts, const SaveState& state);
/// An Error names the line or the key.
void parse_world_json(std::string_view text, WorldFacts& facts, SaveState& state);

}  // namespace inward::changes
