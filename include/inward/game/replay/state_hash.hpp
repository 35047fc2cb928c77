#pragma once

#include <array>
#include <optional>
#include <string>

#include "inward/game/commands/console.hpp"

namespace inward::game {

/// The state of play in four parts, so that a difference says where to look.
struct StateHash {
    static constexpr std::array<std::string_view, 4> part_names{
        "the player's place", "the player's motion, look, vitals or items", "the edits",
        "the blocks around the eye"};

    bool operator==(const StateHash&) const = default;

    std::array<std::uint32_t, part_names.size()> parts{};
};

/// Eight digits for each part.
std::string to_hex(const StateHash& hash);
std::optional<StateHash> parse_state_hash(std::string_view digits);

/// Takes the same time at any depth, and with any number of edits.
class StateHasher {
public:
    StateHash hash(Game& game);

private:
    std::uint32_t hash_surroundings(Game& game);

    world::SharedChunk eye_chunk_;
    Hash eye_chunk_hash_;
};

std::uint32_t hash_reply(const Reply& reply);

}  // namespace inward::game
