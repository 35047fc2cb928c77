// Minecraft's binary trees. A value is a view of the file's bytes, so no file can make it allocate.
#pragma once

#include <functional>
#include <optional>

#include "../formats/bytes.hpp"

namespace inward::content {

class Nbt {
public:
    enum class Type : std::uint8_t {
        end,
        i8,
        i16,
        i32,
        i64,
        f32,
        f64,
        bytes,
        text,
        list,
        compound,
        i32s,
        i64s,
    };

    /// The outermost value of bytes that have been unpacked. They must outlive it.
    static Nbt root_of(std::string_view bytes);

    // Each of these fails with its own name if it is of another type.
    std::int64_t number() const;
    std::string_view text() const;
    /// The bytes of an array of that type.
    std::string_view array(Type type) const;
    /// Of a compound, or of a list, whose items have its name.
    void for_each(const std::function<void(const Nbt&)>& visit) const;
    std::optional<Nbt> find(std::string_view field) const;
    Nbt operator[](std::string_view field) const;

    std::string_view name() const { return name_; }

    /// How a field of a compound begins.
    static std::string heading(Type type, std::string_view name);

private:
    /// Takes it off the front of the reader.
    Nbt(Type type, std::string_view name, ByteReader& from);
    void expect(bool holds, std::string_view what) const;

    Type type_;
    std::string_view name_;
    ByteReader content_;
};

}  // namespace inward::content
