// Which scripts a block type rests on, read without running them.
#pragma once

#include <map>
#include <set>
#include <string>

#include "inward/content/catalog.hpp"
#include "inward/generation/lua/outline.hpp"

namespace inward::tools {

/// Scripts are named as in a trace: `pack:file.lua`, in lower case.
class ScriptIndex {
public:
    explicit ScriptIndex(const content::Catalog& catalog);

    /// An empty one if there is no such script.
    const generation::ScriptOutline& outline(const std::string& script);
    /// As messages name the file.
    std::string locate(const std::string& script) const;

    /// The script of a type's interior or landscape, and all that it may require.
    std::set<std::string> scripts_of(BlockId type);
    /// A script, and all that it may require.
    std::set<std::string> scripts_from(const std::string& first);
    /// The strings in those scripts, in lower case.
    std::set<std::string> strings_of(BlockId type);

private:
    struct Entry {
        const content::Pack* pack = nullptr;
        std::string file;
    };

    std::set<std::string> required_by(const std::string& script);

    const content::Catalog& catalog_;
    std::map<std::string, Entry> scripts_;
    std::map<std::string, generation::ScriptOutline> outlines_;
};

/// Its tokens, without comments or layout.
inline std::string all_code(const generation::ScriptOutline& outline) {
    std::string code;
    for (const auto& [line, tokens] : outline.code) code += tokens;
    return code;
}

/// As in "lines 3-5, 9". A range steps over lines that `outline` says cannot run.
std::string name_lines(const std::set<int>& lines, const generation::ScriptOutline& outline);

}  // namespace inward::tools
