// A parcel for a friend is a small save: its packs, that parcel, and nothing else. So it opens as a
// world of its own too, in any later Inward, with the parcel in hand.
#pragma once

#include "inward/core/output.hpp"
#include "inward/game/game.hpp"

namespace inward::game {

/// As `write_output`, except that another parcel is no save until it has been saved as a world.
void export_parcel(const Game& game, content::Item item, const std::string& title,
                   const std::filesystem::path& file, Replace replace);

/// Takes the last parcel of a save in hand. If it comes from other packs, or other versions of the
/// algorithms, the world takes those too, for that parcel alone. Undo then begins anew.
content::Item import_parcel(Game& game, const std::filesystem::path& file);

}  // namespace inward::game
