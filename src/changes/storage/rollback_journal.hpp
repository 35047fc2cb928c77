// While SQLite writes, it keeps the old pages in SAVE-journal, so one that is left means a crash.
// But the save may have been replaced since, by a backup for one, and nothing in a journal says
// whose it is. So it is tried in memory first, and played only if the result shows that it belongs.
#pragma once

#include <filesystem>

#include "frozen_file.hpp"
#include "inward/core/error.hpp"

namespace inward::changes {

/// A view of a save that is whole and will stay so, as if its own journal had been played. It
/// changes nothing on the disk. `held` is used, with its claim, if it is the same file.
std::unique_ptr<FrozenFile> freeze_save(const std::filesystem::path& path,
                                        std::shared_ptr<const OpenFile> held);

/// Plays the save's own journal, or sets any other aside and reports that. The caller has the claim
/// and a lock for writing.
void clear_journal(const std::filesystem::path& path, const std::shared_ptr<const OpenFile>& file,
                   const Reporter& report);

}  // namespace inward::changes
