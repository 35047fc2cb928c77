// What a script speaks of, read without running it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inward::generation {

struct Mention {
    std::size_t line = 0;
    std::string text;
};

struct Mentions {
    /// Whole strings of the form `pack:name`, other than those that are required or joined to more.
    std::vector<Mention> names;
    /// The parts of Lua that the sandbox leaves out, such as `os`, unless the script defines them.
    std::vector<Mention> absent_globals;
};

/// The source must compile.
Mentions mentions_in(std::string_view source);

}  // namespace inward::generation
