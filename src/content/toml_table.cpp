#include "inward/content/toml_table.hpp"

#include <algorithm>
#include <cmath>

#include "ignored_input.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {

toml::table parse_toml(std::string_view text, const std::string& file) {
    try {
        return toml::parse(text, file);
    } catch (const toml::parse_error& error) {
        fail(file, ":", error.source().begin.line, ": ", error.description());
    }
}

toml::table parse_toml(const Pack& pack, std::string_view name) {
    return parse_toml(pack.text(name), pack.locate(name));
}

void fail_at(const toml::node& node, std::string_view cause) {
    const toml::source_region& source = node.source();
    fail(source.path ? *source.path : "", ":", source.begin.line, ": ", cause);
}

TomlTable::TomlTable(const toml::node& node, const std::vector<std::string_view>& known)
    : table_(node.as_table()) {
    if (table_ == nullptr) fail_at(node, "expected a [table], not a single value");
    for (const auto& [key, entry] : *table_) {
        if (std::ranges::find(known, key.str()) != known.end()) continue;
        fail_at(entry, unknown_key(key.str(), known));
    }
}

template <class T>
std::optional<T> TomlTable::value(std::string_view key, std::string_view expected) const {
    const toml::node* const node = table_->get(key);
    if (node == nullptr) return std::nullopt;
    std::optional<T> found = node->value<T>();
    if (!found) reject(key, concat("expected ", expected));
    return found;
}

std::optional<std::string> TomlTable::text(std::string_view key) const {
    return value<std::string>(key, "text in quotes");
}

std::string TomlTable::required_text(std::string_view key) const {
    const std::optional<std::string> found = text(key);
    if (!found) reject(key, "this key is missing");
    return *found;
}

std::vector<std::string> TomlTable::texts(std::string_view key) const {
    const toml::node* const node = table_->get(key);
    if (node == nullptr) return {};
    if (!node->is_array()) reject(key, "expected a [list] of texts");
    std::vector<std::string> found;
    for (const toml::node& item : *node->as_array()) {
        if (!item.is_string()) reject(key, "expected a [list] of texts");
        found.push_back(item.as_string()->get());
    }
    return found;
}

bool TomlTable::flag(std::string_view key, bool otherwise) const {
    return value<bool>(key, "true or false").value_or(otherwise);
}

double TomlTable::number(std::string_view key, double low, double high, double otherwise) const {
    const double found = value<double>(key, "a number").value_or(otherwise);
    if (!(found >= low && found <= high)) reject(key, concat("expected ", low, " to ", high));
    return found;
}

int TomlTable::whole(std::string_view key, int low, int high, int otherwise) const {
    const double found = number(key, low, high, otherwise);
    if (found != std::floor(found)) reject(key, "expected a whole number");
    return static_cast<int>(found);
}

void TomlTable::reject(std::string_view key, std::string_view cause) const {
    const toml::node* const node = table_->get(key);
    fail_at(node != nullptr ? *node : *table_, concat(key, ": ", cause));
}

}  // namespace inward::content
