// Reading a game from its save: at the start, and again in play.
#pragma once

#include "inward/game/game.hpp"

namespace inward::game {

enum class WhichSave { last, previous };

/// Returns to the save. Packs, generated chunks and their bricks are kept, and the whole tree is
/// built anew. The previous save comes as unsaved changes, so it takes a save to go back for good.
void load(Game& game, WhichSave which = WhichSave::last);

/// Begins a game's first session. Returns the save or the rescue that said which world it is.
std::optional<std::filesystem::path> open_world(Game& game, const GameSetup& setup);

/// The game's save as it is on the disk now. Null if there is none.
std::unique_ptr<changes::SaveFile> reopen_save(Game& game);
/// The game's own if it is that of the file, or else a new one.
std::shared_ptr<Ground> ground_of(const changes::SaveFile& file, const Game& game);
/// Begins a session from a save, which may be null, as any overlay has it.
void begin_from(Game& game, const std::shared_ptr<Ground>& ground,
                std::unique_ptr<changes::SaveFile> save,
                const std::optional<changes::SaveOverlay>& overlay = {});

}  // namespace inward::game
