#pragma once

#include <cstddef>
#include <string_view>

namespace inward::generation {

struct Token {
    /// A word is a name or a keyword. A string or a long comment may be unfinished.
    enum class Kind { word, number, string, symbol, unfinished, end };

    std::size_t end() const { return begin + text.size(); }

    Kind kind = Kind::end;
    std::string_view text;
    std::size_t begin = 0;
    /// Where it begins, from 1. Only a TokenStream counts lines.
    std::size_t line = 0;
};

/// LuaJIT passes over a byte order mark, and a first line such as `#!/usr/bin/lua`.
std::string_view without_preamble(std::string_view source);

/// The first token at or after `position`. Any text will do.
Token token_from(std::string_view source, std::size_t position);

}  // namespace inward::generation
