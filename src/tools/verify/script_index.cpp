#include "script_index.hpp"

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::tools {

ScriptIndex::ScriptIndex(const content::Catalog& catalog) : catalog_(catalog) {
    for (const content::Pack& pack : catalog.packs()) {
        for (const auto& [file, bytes] : pack.files()) {
            const std::string name = lower_case(file);
            if (name.ends_with(".lua")) scripts_[concat(pack.id(), ':', name)] = {&pack, file};
        }
    }
}

const generation::ScriptOutline& ScriptIndex::outline(const std::string& script) {
    const auto [known, is_new] = outlines_.try_emplace(script);
    if (const auto entry = scripts_.find(script); is_new && entry != scripts_.end())
        known->second = generation::outline_of(entry->second.pack->text(entry->second.file));
    return known->second;
}

std::string ScriptIndex::locate(const std::string& script) const {
    const Entry& entry = scripts_.at(script);
    return entry.pack->locate(entry.file);
}

/// Names are looked up as `require` does it.
std::set<std::string> ScriptIndex::required_by(const std::string& script) {
    std::set<std::string> found;
    if (outline(script).computes_requires) {
        for (const auto& [name, entry] : scripts_) {
            // Of a VoxelCore pack's scripts, the sandbox has no others.
            if (!entry.pack->from_voxelcore() || name.find(":modules/") != std::string::npos ||
                name.find(":generators/") != std::string::npos)
                found.insert(name);
        }
    }
    for (const std::string& asked : outline(script).required) {
        std::string name = lower_case(asked) + ".lua";
        if (name.find(':') == std::string::npos) name.insert(0, script, 0, script.find(':') + 1);
        if (!scripts_.contains(name)) name.insert(name.find(':') + 1, "modules/");
        if (scripts_.contains(name)) found.insert(name);
    }
    return found;
}

std::set<std::string> ScriptIndex::scripts_of(BlockId type) {
    const content::Landscape* const landscape = catalog_.landscape_in(type);
    const std::string file = landscape != nullptr ? landscape->script() : catalog_[type].interior;
    if (file.empty()) return {};
    return scripts_from(concat(catalog_.packs()[catalog_[type].pack].id(), ':', lower_case(file)));
}

std::set<std::string> ScriptIndex::scripts_from(const std::string& first) {
    std::vector waiting{first};
    std::set<std::string> found;
    while (!waiting.empty()) {
        const std::string script = std::move(waiting.back());
        waiting.pop_back();
        if (!scripts_.contains(script) || !found.insert(script).second) continue;
        for (const std::string& required : required_by(script)) waiting.push_back(required);
    }
    return found;
}

std::set<std::string> ScriptIndex::strings_of(BlockId type) {
    std::set<std::string> strings;
    for (const std::string& script : scripts_of(type)) {
        for (const std::string& text : outline(script).strings) strings.insert(lower_case(text));
    }
    return strings;
}

std::string name_lines(const std::set<int>& lines, const generation::ScriptOutline& outline) {
    std::vector<std::pair<int, int>> ranges;
    for (const int line : lines) {
        const auto next = ranges.empty() ? outline.functions.end()
                                         : outline.functions.upper_bound(ranges.back().second);
        if (next != outline.functions.end() && next->first == line) {
            ranges.back().second = line;
        } else {
            ranges.emplace_back(line, line);
        }
    }
    std::vector<std::string> parts;
    parts.reserve(ranges.size());
    for (const auto& [first, last] : ranges)
        parts.push_back(first == last ? concat(first) : concat(first, '-', last));
    return (lines.size() == 1 ? "line " : "lines ") + join(parts, ", ");
}

}  // namespace inward::tools
