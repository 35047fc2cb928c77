// The names of a save's file, and of the files that lie beside it.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace inward::changes {

inline constexpr std::size_t max_title_bytes = 4096;

/// The file for a save's title. It lies directly inside `folder` whatever the title holds, and
/// different titles get different files.
std::filesystem::path path_for_title(const std::filesystem::path& folder, std::string_view title);

/// `path`, or else that with the first of "-2", "-3" and so on before its ending that nothing
/// has.
std::filesystem::path first_free_path(const std::filesystem::path& path);

/// Where SQLite keeps the old pages while it writes.
std::filesystem::path journal_of(const std::filesystem::path& save);

/// The files of unsaved work that was set aside for a save, which need not exist. The newest last.
std::vector<std::filesystem::path> rescues_of(const std::filesystem::path& save);
/// A name that comes after all of those.
std::filesystem::path next_rescue_of(const std::filesystem::path& save);
/// The save that a file would be a rescue of, by its name.
std::optional<std::filesystem::path> save_rescued_in(const std::filesystem::path& file);

}  // namespace inward::changes
