// What a world's ground rests on besides its seed, in few enough letters for an address: a word
// such as `inward-3fa2c1` for each pack, and one such as `guests.2` for each algorithm past
// version 1.
#pragma once

#include <span>

#include "inward/changes/storage/save_state.hpp"
#include "inward/content/catalog.hpp"

namespace inward::game {

/// Its built-in pack.
inline constexpr std::string_view first_release_edition = "inward-b98ec4";

std::vector<std::string> edition_of(const content::Catalog& catalog,
                                    const changes::WorldFacts& facts);
/// Those that an edition names, as far as this release has them.
content::AlgorithmVersions algorithms_of(std::span<const std::string> edition);
bool is_edition_word(std::string_view word);
/// The pack or the algorithm that a word stands for.
std::string_view subject_of(std::string_view word);

/// A phrase for each way in which an address's edition is not the world's.
std::vector<std::string> edition_differences(std::span<const std::string> of_address,
                                             std::span<const std::string> of_world);

}  // namespace inward::game
