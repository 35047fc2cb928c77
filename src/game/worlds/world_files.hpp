// Moving a world's files about: its save, and the rescues beside that.
#pragma once

#include "inward/changes/storage/save_file.hpp"

namespace inward::game {

/// An Error if it is read-only, or another program has it open. Afterwards no journal is needed.
void prepare_to_move(const changes::SaveFile& save);

void move_rescues(const std::filesystem::path& from_save, const std::filesystem::path& to_save);

/// Writes a save under a title, to another file or over itself, and returns `to`.
std::filesystem::path write_titled(const changes::SaveFile& save, const std::filesystem::path& to,
                                   const std::string& title);

}  // namespace inward::game
