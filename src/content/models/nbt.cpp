#include "nbt.hpp"

#include <array>

#include "inward/core/text.hpp"

namespace inward::content {
namespace {

constexpr int deepest_nbt = 512;

Nbt::Type read_type(ByteReader& reader) {
    const auto type = static_cast<Nbt::Type>(reader.big<std::uint8_t>());
    if (type > Nbt::Type::i64s) fail("its NBT has the unknown type ", static_cast<int>(type));
    return type;
}

std::string_view read_text(ByteReader& reader) {
    return reader.take(reader.big<std::uint16_t>());
}

/// Of a number, or of an array's items.
std::uint64_t width_of(Nbt::Type type) {
    constexpr std::array<std::uint64_t, 13> widths{0, 1, 2, 4, 8, 4, 8, 1, 0, 0, 0, 4, 8};
    return widths[static_cast<std::size_t>(type)];
}

void skip_value(Nbt::Type type, ByteReader& reader, int depth) {
    using Type = Nbt::Type;
    if (depth > deepest_nbt) fail("its NBT is nested over the limit of ", deepest_nbt, " deep");
    if (type <= Type::f64) {
        reader.take(width_of(type));
    } else if (type == Type::text) {
        read_text(reader);
    } else if (type == Type::compound) {
        for (Type field{}; (field = read_type(reader)) != Type::end;) {
            read_text(reader);
            skip_value(field, reader, depth + 1);
        }
    } else if (type == Type::list) {
        const Type item = read_type(reader);
        for (auto left = reader.big<std::int32_t>(); left > 0 && item != Type::end; --left)
            skip_value(item, reader, depth + 1);
    } else {
        reader.take(width_of(type) * reader.big<std::uint32_t>());
    }
}

}  // namespace

Nbt::Nbt(Type type, std::string_view name, ByteReader& from)
    : type_(type), name_(name), content_(from) {
    skip_value(type, from, 1);
}

Nbt Nbt::root_of(std::string_view bytes) {
    ByteReader reader(bytes);
    if (reader.big<std::uint8_t>() != static_cast<int>(Type::compound))
        fail("it is not a schematic: it holds no NBT");
    const std::string_view name = read_text(reader);
    return {Type::compound, name, reader};
}

void Nbt::expect(bool holds, std::string_view what) const {
    if (!holds) fail("its ", quote(name_), " is not ", what);
}

std::int64_t Nbt::number() const {
    expect(type_ >= Type::i8 && type_ <= Type::i64, "a whole number");
    ByteReader reader = content_;
    return type_ == Type::i8    ? reader.big<std::uint8_t>()
           : type_ == Type::i16 ? reader.big<std::uint16_t>()
           : type_ == Type::i32 ? reader.big<std::int32_t>()
                                : reader.big<std::int64_t>();
}

std::string_view Nbt::text() const {
    expect(type_ == Type::text, "text");
    ByteReader reader = content_;
    return read_text(reader);
}

std::string_view Nbt::array(Type type) const {
    expect(type_ == type, "the right kind of array");
    ByteReader reader = content_;
    return reader.take(width_of(type) * reader.big<std::uint32_t>());
}

void Nbt::for_each(const std::function<void(const Nbt&)>& visit) const {
    expect(type_ == Type::compound || type_ == Type::list, "a compound or a list");
    ByteReader reader = content_;
    Type type = read_type(reader);
    if (type_ == Type::list) {
        for (auto left = reader.big<std::int32_t>(); left > 0 && type != Type::end; --left)
            visit({type, name_, reader});
        return;
    }
    for (; type != Type::end; type = read_type(reader)) {
        const std::string_view name = read_text(reader);
        visit({type, name, reader});
    }
}

std::optional<Nbt> Nbt::find(std::string_view field) const {
    expect(type_ == Type::compound, "a compound");
    std::optional<Nbt> found;
    for_each([&](const Nbt& one) {
        if (one.name() == field) found = one;
    });
    return found;
}

Nbt Nbt::operator[](std::string_view field) const {
    const std::optional<Nbt> found = find(field);
    if (!found) fail("it has no ", quote(field));
    return *found;
}

std::string Nbt::heading(Type type, std::string_view name) {
    return concat(static_cast<char>(type), big_bytes(static_cast<std::uint16_t>(name.size())),
                  name);
}

}  // namespace inward::content
