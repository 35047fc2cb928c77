#include "inward/core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

#include <boost/endian/conversion.hpp>
#include <boost/locale/encoding_utf.hpp>

#include "inward/core/error.hpp"

namespace inward::inline core {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::string from_utf16(std::string_view bytes, boost::endian::order order) {
    std::u16string units(bytes.size() / 2, 0);
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    for (char16_t& unit : units)
        boost::endian::conditional_reverse_inplace(unit, order, boost::endian::order::native);
    return boost::locale::conv::utf_to_utf<char>(units);
}

std::string without_mark(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe"))
        return from_utf16(bytes.substr(2), boost::endian::order::little);
    if (bytes.starts_with("\xfe\xff"))
        return from_utf16(bytes.substr(2), boost::endian::order::big);
    return std::string(bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0));
}

char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

template <class Number, class... Options>
std::optional<Number> parse_whole(std::string_view text, Options... options) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, problem] = std::from_chars(text.data(), end, number, options...);
    if (problem != std::errc() || stop != end) return std::nullopt;
    return number;
}

std::string_view without_plus(std::string_view text) {
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

}  // namespace

std::string clean_text(std::string_view bytes) {
    std::string text = without_mark(bytes);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] == '\n') continue;
        text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
    return text;
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lower_letter);
    return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

std::vector<std::string> split_words(std::string_view line) {
    std::vector<std::string> words;
    bool in_word = false;
    bool in_quotes = false;
    for (const char letter : line) {
        if (!in_quotes && blanks.find(letter) != std::string_view::npos) {
            in_word = false;
            continue;
        }
        if (!in_word) words.emplace_back();
        in_word = true;
        if (letter == '"') {
            in_quotes = !in_quotes;
        } else {
            words.back() += letter;
        }
    }
    if (in_quotes) fail("a double quote is never closed");
    return words;
}

std::string plain_name(std::string_view name) {
    name = name.substr(0, name.find_first_of("#@"));
    std::string plain(name.substr(name.find(':') + 1));
    std::ranges::replace(plain, '_', ' ');
    return plain;
}

std::int64_t whole_number(std::string_view text, std::int64_t low, std::int64_t high) {
    const std::optional<std::int64_t> value = parse_integer(text);
    if (!value || *value < low || *value > high)
        fail("expected a whole number from ", low, " to ", high, ", not ", quote(text));
    return *value;
}

std::string_view first_letters(std::string_view text, std::size_t most_bytes) {
    while (most_bytes > 0 && most_bytes < text.size() && (text[most_bytes] & 0xc0) == 0x80)
        --most_bytes;
    return text.substr(0, most_bytes);
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    return concat('\'', first_letters(text, longest), text.size() > longest ? "...'" : "'");
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    return text;
}

std::string as_sentence(std::string text) {
    // One that begins with a file's name must keep that as it is.
    if (text.find_first_of("./:") < text.find(' ')) return text;
    return capitalised(std::move(text) + '.');
}

std::string counted(std::size_t count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_whole<std::int64_t>(without_plus(text));
}

std::optional<std::uint32_t> parse_hex(std::string_view text) {
    return parse_whole<std::uint32_t>(text, 16);
}

std::string to_hex_bytes(std::string_view bytes) {
    std::string digits;
    for (const char byte : bytes) {
        for (const int half : {byte >> 4 & 15, byte & 15}) digits += "0123456789abcdef"[half];
    }
    return digits;
}

std::optional<std::string> parse_hex_bytes(std::string_view digits) {
    std::string bytes;
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        const std::optional<std::uint32_t> byte = parse_hex(digits.substr(0, 2));
        if (!byte) return std::nullopt;
        bytes += static_cast<char>(*byte);
    }
    return digits.empty() ? std::optional(bytes) : std::nullopt;
}

std::optional<double> parse_finite(std::string_view text) {
    const std::optional<double> number = parse_whole<double>(without_plus(text));
    return number && std::isfinite(*number) ? number : std::nullopt;
}

}  // namespace inward::inline core
