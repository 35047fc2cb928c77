#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include "inward/content/pack.hpp"
#include "inward/core/error.hpp"

namespace inward::content {

/// `file` is for messages.
toml::table parse_toml(std::string_view text, const std::string& file);
toml::table parse_toml(const Pack& pack, std::string_view name);

/// Fails with the file and line that a value came from.
[[noreturn]] void fail_at(const toml::node& node, std::string_view cause);

/// Typed access to a table's keys. Every mistake is an Error with its file and line.
class TomlTable {
public:
    /// Refuses keys other than the `known` ones, since those are nearly always typing mistakes.
    TomlTable(const toml::node& node, const std::vector<std::string_view>& known);

    /// Null if there is no such key.
    const toml::node* find(std::string_view key) const { return table_->get(key); }

    std::optional<std::string> text(std::string_view key) const;
    std::string required_text(std::string_view key) const;
    std::vector<std::string> texts(std::string_view key) const;
    bool flag(std::string_view key, bool otherwise) const;
    double number(std::string_view key, double low, double high, double otherwise) const;
    int whole(std::string_view key, int low, int high, int otherwise) const;

    /// Gives an Error from `read` this key's file and line.
    template <class Read>
    auto at_key(std::string_view key, Read&& read) const {
        try {
            return read();
        } catch (const Error& error) {
            reject(key, error.what());
        }
    }

    [[noreturn]] void reject(std::string_view key, std::string_view cause) const;

private:
    template <class T>
    std::optional<T> value(std::string_view key, std::string_view expected) const;

    const toml::table* table_;
};

}  // namespace inward::content
