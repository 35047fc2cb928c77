#pragma once

#include <string>
#include <string_view>

#include "lexer.hpp"

namespace inward::generation {

/// A script's tokens in order, for a parser. Its Errors name the line, in LuaJIT's words.
class TokenStream {
public:
    /// Counts a nested block or expression while it lasts.
    class Level {
    public:
        explicit Level(TokenStream& stream);
        ~Level() { --stream_.levels_; }
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;

    private:
        TokenStream& stream_;
    };

    TokenStream(std::string_view source, const std::string& location);

    const Token& token() const { return token_; }
    Token peek() const { return after(token_); }
    bool at(std::string_view text) const { return token_.text == text; }
    /// Where the last token that was taken ends.
    std::size_t taken_end() const { return taken_end_; }
    std::size_t taken_line() const { return taken_line_; }

    Token take();
    Token take_name();
    bool accept(std::string_view text);
    void expect(std::string_view text);
    void expect_closing(std::string_view text, const Token& opening);
    [[noreturn]] void refuse_token(std::string_view cause) const;

    /// A word that is not reserved. As in Lua 5.1, `goto` is not.
    static bool is_name(const Token& token);

private:
    Token after(const Token& token) const;
    void check_token() const;
    [[noreturn]] void refuse(std::string_view cause) const;

    std::string_view source_;
    const std::string& location_;
    Token token_;
    std::size_t taken_end_ = 0;
    std::size_t taken_line_ = 1;
    int levels_ = 0;
};

}  // namespace inward::generation
