// The parts that all worlds share. Each is a parcel's file in `parts/`, beside a saves folder.
#pragma once

#include "inward/game/game.hpp"

namespace inward::game {

struct LibraryPart {
    std::string name;
    std::filesystem::path file;
    /// A PNG, or empty.
    std::string picture{};
};

/// By name. A file that cannot be read goes by its own, and says why when it is taken.
std::vector<LibraryPart> list_parts(const content::Resources& resources);
/// In either letter case. An Error if there is none.
LibraryPart find_part(const content::Resources& resources, std::string_view name);
/// Under its own name. If another part has that, under the first free one with a number after it.
LibraryPart keep_part(const Game& game, content::Item part);
/// Into `parts/deleted/`, so that nothing is lost. Returns where it is now.
std::filesystem::path remove_part(const LibraryPart& part);

}  // namespace inward::game
