// Text as people write it. Nothing here depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inward::inline core {

/// A file's text as UTF-8 with LF line ends and no byte order mark. UTF-16 needs its mark.
std::string clean_text(std::string_view bytes);

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Every part between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The parts between blanks. Double quotes keep blanks inside a word.
std::vector<std::string> split_words(std::string_view line);

/// As much of its start as fits, and never a part of a letter.
std::string_view first_letters(std::string_view text, std::size_t most_bytes);
/// Someone's text for a message: quoted, and cut short if it is long.
std::string quote(std::string_view text);

/// With a capital first letter.
std::string capitalised(std::string text);
/// `inward:wood_pickaxe` as "wood pickaxe".
std::string plain_name(std::string_view name);
/// An Error's message as the game says it to the player.
std::string as_sentence(std::string text);

/// As in "1 edit" and "2 edits".
std::string counted(std::size_t count, std::string_view noun);

/// An Error unless it is one from `low` to `high`.
std::int64_t whole_number(std::string_view text, std::int64_t low, std::int64_t high);

/// Each of these reads the whole text or gives nothing.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<std::uint32_t> parse_hex(std::string_view text);
std::optional<double> parse_finite(std::string_view text);

/// Two digits for each byte, and back.
std::string to_hex_bytes(std::string_view bytes);
std::optional<std::string> parse_hex_bytes(std::string_view digits);

template <class Range>
std::string join(const Range& parts, std::string_view separator) {
    std::string text;
    std::string_view before;
    for (const auto& part : parts) {
        text.append(before).append(part);
        before = separator;
    }
    return text;
}

}  // namespace inward::inline core
