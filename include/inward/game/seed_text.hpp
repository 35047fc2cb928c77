#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "inward/game/address.hpp"

namespace inward::game {

/// What a user gives for a seed: a number, other text, or a friend's address.
struct SeedText {
    explicit SeedText(std::string_view text);

    WorldSeed seed{};
    std::optional<Address> address;
    /// Empty, unless it is hashed although it looks like a damaged address.
    std::string doubt;
};

}  // namespace inward::game
