#include "inward/generation/lua/mentions.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "inward/content/pack.hpp"
#include "inward/core/text.hpp"
#include "lexer.hpp"

namespace inward::generation {
namespace {

constexpr auto absent_names = std::to_array<std::string_view>(
    {"collectgarbage", "coroutine", "debug", "dofile", "ffi", "getfenv", "io", "jit", "load",
     "loadfile", "loadstring", "os", "package", "setfenv"});

bool looks_like_a_name(std::string_view text) {
    const std::string name = lower_case(text.substr(0, text.find('#')));
    const std::vector<std::string_view> parts = split(name, ':');
    return parts.size() == 2 && content::is_identifier(parts[0]) &&
           content::is_identifier(parts[1]) && text.find('%') == std::string_view::npos;
}

/// Generators have this much of `debug`.
bool is_a_call_to_log(std::string_view source, const Token& name, const Token& next) {
    constexpr auto kept = std::to_array<std::string_view>({"error", "log", "print", "warning"});
    return name.text == "debug" && next.text == "." &&
           std::ranges::count(kept, token_from(source, next.end()).text) > 0;
}

}  // namespace

Mentions mentions_in(std::string_view source) {
    Mentions mentions;
    std::set<std::string_view> defined;
    std::array<std::string_view, 2> before;
    std::size_t line = 1;
    Token token = token_from(source, 0);
    for (std::size_t counted = 0; token.kind != Token::Kind::end;) {
        const Token next = token_from(source, token.end());
        line += std::ranges::count(source.substr(counted, token.begin - counted), '\n');
        counted = token.begin;
        if (token.kind == Token::Kind::string) {
            const std::string_view text = token.text.substr(1, token.text.size() - 2);
            const bool required =
                before[0] == "require" || (before[0] == "(" && before[1] == "require");
            if (looks_like_a_name(text) && !required && next.text != ".." && before[0] != "..")
                mentions.names.push_back({line, std::string(text)});
        } else if (std::ranges::count(absent_names, token.text) > 0 && before[0] != "." &&
                   before[0] != ":") {
            const bool used = next.text == "." || next.text == "(" || next.text == "[" ||
                              next.kind == Token::Kind::string;
            if (!used || before[0] == "function") defined.insert(token.text);
            if (!defined.contains(token.text) && !is_a_call_to_log(source, token, next))
                mentions.absent_globals.push_back({line, std::string(token.text)});
        }
        before = {token.text, before[0]};
        token = next;
    }
    return mentions;
}

}  // namespace inward::generation
