// A script's code without its comments and layout, read without running it.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace inward::generation {

struct ScriptOutline {
    /// By line, from 1: its tokens, with a blank after each.
    std::map<int, std::string> code;
    /// The lines that a trace can show, each with the number of the innermost function on it.
    /// Those with only the likes of `end` and `else` are left out.
    std::map<int, int> functions;
    /// As they are written, without their quotes.
    std::set<std::string> strings;
    /// The names that it gives to `require`.
    std::set<std::string> required;
    /// It may require others too, by names that it works out.
    bool computes_requires = false;
};

/// Of a script that does not compile, the whole text counts as one line that cannot run.
ScriptOutline outline_of(std::string_view source);

}  // namespace inward::generation
