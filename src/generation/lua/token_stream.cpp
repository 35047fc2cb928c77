#include "token_stream.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::generation {
namespace {

/// One instruction can read all of a string, and the count is checked only now and then.
constexpr std::size_t longest_token = std::size_t{1} << 20;
/// As in LuaJIT.
constexpr int most_syntax_levels = 200;

constexpr auto reserved_words = std::to_array<std::string_view>(
    {"and",   "break", "do",  "else", "elseif", "end",    "false", "for",  "function", "if",   "in",
     "local", "nil",   "not", "or",   "repeat", "return", "then",  "true", "until",    "while"});

}  // namespace

TokenStream::Level::Level(TokenStream& stream) : stream_(stream) {
    if (++stream.levels_ >= most_syntax_levels) stream.refuse("chunk has too many syntax levels");
}

TokenStream::TokenStream(std::string_view source, const std::string& location)
    : source_(source), location_(location), token_(after({.text = {}, .line = 1})) {
    check_token();
}

Token TokenStream::after(const Token& token) const {
    Token next = token_from(source_, token.end());
    next.line = token.line +
                std::ranges::count(source_.substr(token.begin, next.begin - token.begin), '\n');
    return next;
}

void TokenStream::check_token() const {
    if (token_.kind == Token::Kind::unfinished) {
        refuse(token_.text.starts_with('-')   ? "unfinished long comment"
               : token_.text.starts_with('[') ? "unfinished long string"
                                              : "unfinished string");
    }
    if (token_.text.size() > longest_token) refuse("a string in a script is at most 1 MB");
    if (token_.kind != Token::Kind::number) return;
    if (token_.text.find('_') != std::string_view::npos) refuse_token("malformed number");
    const char last = lower_case(token_.text).back();
    if (last == 'l' || last == 'i') refuse("64-bit and complex numbers are not offered");
}

Token TokenStream::take() {
    const Token taken = std::exchange(token_, peek());
    taken_end_ = taken.end();
    taken_line_ = taken.line + std::ranges::count(taken.text, '\n');
    check_token();
    return taken;
}

Token TokenStream::take_name() {
    if (!is_name(token_)) refuse_token("'<name>' expected");
    return take();
}

bool TokenStream::accept(std::string_view text) {
    const bool found = at(text);
    if (found) take();
    return found;
}

void TokenStream::expect(std::string_view text) {
    if (!accept(text)) refuse_token(concat(quote(text), " expected"));
}

void TokenStream::expect_closing(std::string_view text, const Token& opening) {
    if (!at(text) && opening.line != token_.line) {
        refuse_token(concat(quote(text), " expected (to close ", quote(opening.text), " at line ",
                            opening.line, ")"));
    }
    expect(text);
}

void TokenStream::refuse_token(std::string_view cause) const {
    refuse(concat(cause, " near ", quote(token_.kind == Token::Kind::end ? "<eof>" : token_.text)));
}

void TokenStream::refuse(std::string_view cause) const {
    fail(location_, ":", token_.line, ": ", cause);
}

bool TokenStream::is_name(const Token& token) {
    return token.kind == Token::Kind::word && std::ranges::count(reserved_words, token.text) == 0;
}

}  // namespace inward::generation
