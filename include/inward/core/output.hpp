// The one way to write a file that a user has named: a picture, a record, a fragment and so on.
//
// A save is never replaced. A picture may replace a picture. Any other file is replaced only when
// the user has said so, or if that loses nothing: it is empty, or has those very bytes.
#pragma once

#include <filesystem>
#include <string_view>

namespace inward::inline core {

enum class Replace : bool { no, yes };

/// How a user says Replace::yes, on the command line and at the end of a console line.
inline constexpr std::string_view replace_option = "--replace";

/// How a save begins, and how its journal does.
inline constexpr std::string_view database_signature = "SQLite format 3";
inline constexpr std::string_view journal_signature = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";

bool is_named_as_a_save(const std::filesystem::path& file);

/// After an Error, or a loss of power, the file is as it was. But a link, a pipe or a device
/// is written through, in place.
void write_output(const std::filesystem::path& file, std::string_view bytes, Replace replace);

/// The Error that `write_output` would give. Without the bytes, it can come before long work.
void expect_room_for_output(const std::filesystem::path& file, Replace replace,
                            std::string_view bytes = {});

}  // namespace inward::inline core
