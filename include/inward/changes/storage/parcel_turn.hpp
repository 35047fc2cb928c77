// An exported parcel's file has no player whose item could say how it is turned.
#pragma once

#include "inward/changes/storage/save_state.hpp"
#include "inward/changes/turned_parcel.hpp"
#include "inward/core/error.hpp"

namespace inward::changes {

inline constexpr std::string_view turn_tag = "turn";

inline void note_turn(SaveState& state, Orientation turn) {
    if (turn.turns())
        state.sections.push_back({std::string(turn_tag), {static_cast<char>(turn.number())}});
}

inline Orientation noted_turn(const SaveState& state) {
    const auto found = std::ranges::find(state.sections, turn_tag, &Section::tag);
    if (found == state.sections.end()) return {};
    if (found->bytes.size() != 1 ||
        static_cast<std::uint8_t>(found->bytes[0]) >= Orientation::count)
        fail("its turn is out of range");
    return Orientation(found->bytes[0]);
}

}  // namespace inward::changes
