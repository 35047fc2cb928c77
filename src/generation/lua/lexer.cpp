#include "lexer.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace inward::generation {
namespace {

constexpr std::string_view blank_letters = " \t\n\v\f\r";

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_word_letter(char letter) {
    const int lower = static_cast<unsigned char>(letter) | ' ';
    return (lower >= 'a' && lower <= 'z') || is_digit(letter) || letter == '_' || lower >= 0x80;
}

constexpr std::size_t no_end = std::string_view::npos;

/// Each of these measures the start of `text`. What is unfinished has `no_end`.
std::optional<std::size_t> long_bracket_size(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') {
        return {};
    }
    const std::string closing = ']' + std::string(second - 1, '=') + ']';
    const std::size_t end = text.find(closing, second + 1);
    return end == no_end ? no_end : end + closing.size();
}

std::size_t line_size(std::string_view text) {
    return std::min(text.find_first_of("\r\n"), text.size());
}

/// A blank, a comment, or 0.
std::size_t gap_size(std::string_view text) {
    if (!text.starts_with("--")) {
        return std::min(text.find_first_not_of(blank_letters), text.size());
    }
    const std::optional<std::size_t> long_comment = long_bracket_size(text.substr(2));
    if (long_comment == no_end) return no_end;
    return long_comment ? 2 + *long_comment : line_size(text);
}

std::size_t quoted_size(std::string_view text) {
    for (std::size_t size = 1; size < text.size() && text[size] != '\n' && text[size] != '\r';) {
        if (text[size] == text[0]) return size + 1;
        if (text.substr(size).starts_with("\\z")) {
            size = text.find_first_not_of(blank_letters, size + 2);
        } else if (text.substr(size).starts_with("\\\r\n")) {
            size += 3;
        } else {
            size += text[size] == '\\' ? 2 : 1;
        }
    }
    return no_end;
}

std::size_t number_size(std::string_view text) {
    const char exponent = text.starts_with("0x") || text.starts_with("0X") ? 'p' : 'e';
    std::size_t size = 1;
    for (; size < text.size(); ++size) {
        const char letter = text[size];
        const bool sign = (letter == '-' || letter == '+') && (text[size - 1] | ' ') == exponent;
        if (!is_word_letter(letter) && letter != '.' && !sign) break;
    }
    return size;
}

std::size_t symbol_size(std::string_view text) {
    for (const std::string_view symbol : {"...", "..", "::", "==", "~=", "<=", ">="}) {
        if (text.starts_with(symbol)) return symbol.size();
    }
    return 1;
}

}  // namespace

std::string_view without_preamble(std::string_view source) {
    if (source.starts_with("\xef\xbb\xbf")) source.remove_prefix(3);
    if (source.starts_with('#')) {
        source.remove_prefix(std::min(source.find_first_of("\r\n"), source.size()));
    }
    return source;
}

Token token_from(std::string_view source, std::size_t position) {
    while (const std::size_t gap = gap_size(source.substr(position))) {
        if (gap == no_end) return {Token::Kind::unfinished, source.substr(position), position};
        position += gap;
    }
    const std::string_view rest = source.substr(position);
    const auto token = [&](Token::Kind kind, std::size_t size) {
        return Token{size == no_end ? Token::Kind::unfinished : kind, rest.substr(0, size),
                     position};
    };
    if (rest.empty()) return token(Token::Kind::end, 0);
    if (is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1]))) {
        return token(Token::Kind::number, number_size(rest));
    }
    if (is_word_letter(rest[0])) {
        return token(Token::Kind::word,
                     std::ranges::find_if_not(rest, is_word_letter) - rest.begin());
    }
    if (rest[0] == '"' || rest[0] == '\'') return token(Token::Kind::string, quoted_size(rest));
    if (const auto size = long_bracket_size(rest)) return token(Token::Kind::string, *size);
    return token(Token::Kind::symbol, symbol_size(rest));
}

}  // namespace inward::generation
