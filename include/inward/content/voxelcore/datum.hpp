// JSON and TOML as VoxelCore's packs write them, which is more freely than either standard allows:
// comments, trailing commas, inline tables over several lines, and keys such as `plants@append`.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <boost/container/map.hpp>

#include "inward/content/pack.hpp"

namespace inward::content {

inline constexpr std::size_t max_datum_bytes = std::size_t{4} << 20;

/// A value that knows where it was written. Each reader fails with that place.
struct Datum {
    using List = std::vector<Datum>;
    using Fields = boost::container::map<std::string, Datum, std::less<>>;

    bool flag() const;
    double number(double low, double high) const;
    int whole(int low, int high) const;
    const std::string& text() const;
    const List& list() const;
    /// Of exactly so many items.
    const List& list(std::size_t count) const;
    const Fields& fields() const;

    /// Null if it has no such field.
    const Datum* find(std::string_view name) const;
    const Datum& operator[](std::string_view name) const;

    // These read a field, or give `otherwise` if there is none.
    bool flag(std::string_view name, bool otherwise) const;
    double number(std::string_view name, double low, double high, double otherwise) const;
    int whole(std::string_view name, int low, int high, int otherwise) const;
    std::span<const Datum> items(std::string_view name) const;

    [[noreturn]] void reject(std::string_view cause) const;

    std::variant<std::monostate, bool, double, std::string, List, Fields> value;
    std::shared_ptr<const std::string> file;
    int line = 0;
    /// Of the field that it is, or that it lies in.
    std::string key;
};

Datum parse_json_datum(std::string_view text, const std::string& file);
Datum parse_toml_datum(std::string_view text, const std::string& file);
/// As the name's ending says. `replaced` gets each value whose key was given again.
Datum parse_datum(std::string_view text, const std::string& file, Datum::List& replaced);
Datum read_datum(const Pack& pack, std::string_view name);

using PackList = std::vector<const Pack*>;

/// The lists of that name in every pack that has one, end to end.
Datum read_combined_list(const PackList& packs, std::string_view name);

/// Later packs' fields replace earlier ones'. With `deeply`, tables are merged in turn, and a list
/// named `key@append` is added to `key`.
Datum read_combined_object(const PackList& packs, std::string_view name, bool deeply);

}  // namespace inward::content
