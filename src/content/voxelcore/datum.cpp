#include "inward/content/voxelcore/datum.hpp"

#include <cmath>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

template <class T>
const T& value_as(const Datum& datum, std::string_view expected) {
    const T* const value = std::get_if<T>(&datum.value);
    if (value == nullptr) datum.reject(concat("expected ", expected));
    return *value;
}

void append_items(Datum& to, const Datum& more) {
    to.list();
    auto& list = std::get<Datum::List>(to.value);
    list.insert(list.end(), more.list().begin(), more.list().end());
}

// The parser limits the depth.
void merge_fields(Datum& into, const Datum& from, bool deeply) {
    constexpr std::string_view append = "@append";
    auto& fields = std::get<Datum::Fields>(into.value);
    for (const auto& [key, datum] : from.fields()) {
        const bool appends = deeply && key.ends_with(append);
        const auto [entry, is_new] =
            fields.try_emplace(appends ? key.substr(0, key.size() - append.size()) : key, datum);
        Datum& old = entry->second;
        if (deeply && std::holds_alternative<Datum::Fields>(datum.value)) {
            if (is_new || !std::holds_alternative<Datum::Fields>(old.value))
                old = {Datum::Fields(), datum.file, datum.line, datum.key};
            merge_fields(old, datum, true);
        } else if (appends && !is_new) {
            append_items(old, datum);
        } else {
            old = datum;
        }
    }
}

}  // namespace

bool Datum::flag() const {
    return value_as<bool>(*this, "true or false");
}

double Datum::number(double low, double high) const {
    const double found = value_as<double>(*this, "a number");
    if (!(found >= low && found <= high)) reject(concat("expected ", low, " to ", high));
    return found;
}

int Datum::whole(int low, int high) const {
    const double found = number(low, high);
    if (found != std::floor(found)) reject("expected a whole number");
    return static_cast<int>(found);
}

const std::string& Datum::text() const {
    return value_as<std::string>(*this, "text in quotes");
}

const Datum::List& Datum::list() const {
    return value_as<List>(*this, "a [list]");
}

const Datum::List& Datum::list(std::size_t count) const {
    if (list().size() != count)
        reject(concat("expected ", counted(count, "item"), ", not ", list().size()));
    return list();
}

const Datum::Fields& Datum::fields() const {
    return value_as<Fields>(*this, "a table");
}

const Datum* Datum::find(std::string_view name) const {
    const auto found = fields().find(name);
    return found != fields().end() ? &found->second : nullptr;
}

const Datum& Datum::operator[](std::string_view name) const {
    const Datum* const found = find(name);
    if (found == nullptr) reject(concat("the key ", quote(name), " is missing"));
    return *found;
}

bool Datum::flag(std::string_view name, bool otherwise) const {
    const Datum* const found = find(name);
    return found != nullptr ? found->flag() : otherwise;
}

double Datum::number(std::string_view name, double low, double high, double otherwise) const {
    const Datum* const found = find(name);
    return found != nullptr ? found->number(low, high) : otherwise;
}

int Datum::whole(std::string_view name, int low, int high, int otherwise) const {
    const Datum* const found = find(name);
    return found != nullptr ? found->whole(low, high) : otherwise;
}

std::span<const Datum> Datum::items(std::string_view name) const {
    const Datum* const found = find(name);
    return found != nullptr ? std::span(found->list()) : std::span<const Datum>();
}

void Datum::reject(std::string_view cause) const {
    fail(file ? *file : "", ":", line, ": ", key, key.empty() ? "" : ": ", cause);
}

Datum read_datum(const Pack& pack, std::string_view name) {
    Datum::List replaced;
    return parse_datum(pack.text(name), pack.locate(name), replaced);
}

Datum read_combined_list(const PackList& packs, std::string_view name) {
    Datum all{Datum::List(), nullptr, 0, {}};
    for (const Pack* const pack : packs) {
        if (pack->has(name)) append_items(all, read_datum(*pack, name));
    }
    return all;
}

Datum read_combined_object(const PackList& packs, std::string_view name, bool deeply) {
    Datum all{Datum::Fields(), nullptr, 0, {}};
    for (const Pack* const pack : packs) {
        if (pack->has(name)) merge_fields(all, read_datum(*pack, name), deeply);
    }
    return all;
}

}  // namespace inward::content
