// What the readers of a pack's data files share.
#pragma once

#include "inward/content/toml_table.hpp"
#include "inward/core/grid.hpp"
#include "inward/core/text.hpp"

namespace inward::content {

/// The first choice is the default.
template <class T>
T read_choice(const TomlTable& table, std::string_view key,
              std::initializer_list<std::pair<std::string_view, T>> choices) {
    const std::optional<std::string> text = table.text(key);
    std::vector<std::string_view> names;
    for (const auto& [name, choice] : choices) {
        if (!text || equal_ignoring_case(*text, name)) return choice;
        names.push_back(name);
    }
    table.reject(key, concat("expected one of ", join(names, ", ")));
}

/// Empty if the table has no such key.
inline std::string read_script_name(const TomlTable& table, std::string_view key,
                                    const Pack& pack) {
    std::string file = table.text(key).value_or("");
    if (!file.empty() && !pack.has(file))
        table.reject(key, concat("the pack has no file ", quote(file)));
    if (!file.empty() && !lower_case(file).ends_with(".lua"))
        table.reject(key, "expected the name of a .lua file");
    return file;
}

/// A list of exactly so many.
inline std::vector<double> read_numbers(const TomlTable& table, std::string_view key,
                                        std::size_t count, double low, double high) {
    std::vector<double> numbers;
    const toml::node* const node = table.find(key);
    if (node != nullptr && node->is_array() && node->as_array()->size() == count) {
        for (const toml::node& item : *node->as_array()) {
            const std::optional<double> number = item.value<double>();
            if (number && *number >= low && *number <= high) numbers.push_back(*number);
        }
    }
    if (numbers.size() != count)
        table.reject(key,
                     concat("expected a list of ", count, " numbers from ", low, " to ", high));
    return numbers;
}

inline Vec3 read_point(const TomlTable& table, std::string_view key, double low, double high) {
    const std::vector<double> numbers = read_numbers(table, key, 3, low, high);
    return {numbers[0], numbers[1], numbers[2]};
}

inline TomlTable manifest_table(const toml::node& node) {
    return {node, {"id", "title", "version", "depends", "script", "commands", "keys"}};
}

inline TomlTable block_table(const toml::node& node) {
    return {node, {"colour", "opacity",      "glow",      "tinted",  "landmark", "matter",
                   "inside", "sky",          "haze",      "air",     "ambient",  "roughness",
                   "metal",  "translucency", "interior",  "texture", "hardness", "tool",
                   "size",   "turns",        "behaviour", "delay",   "title",    "group",
                   "drops",  "needs",        "fixed",     "region",  "gravity",  "hidden"}};
}

/// Each [table] of a file defines one thing, which is named `pack:table`.
template <class Definition, class Read>
std::vector<Definition> read_definitions(const Pack& pack, std::string_view file, Read read) {
    if (!pack.has(file)) return {};
    std::map<std::string, Definition> by_name;
    for (const auto& [key, node] : parse_toml(pack, file)) {
        const std::string name = lower_case(key.str());
        if (!is_identifier(name)) {
            fail_at(node, concat(quote(name), ": use up to 64 letters, digits and underscores"));
        }
        if (!by_name.emplace(name, read(node)).second) {
            fail_at(node, concat(quote(name), " is defined twice"));
        }
    }
    std::vector<Definition> definitions;
    for (auto& [name, definition] : by_name) {
        definition.name = concat(pack.id(), ":", name);
        definitions.push_back(std::move(definition));
    }
    return definitions;
}

}  // namespace inward::content
