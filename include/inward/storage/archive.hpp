// Boost.Serialization archives with one layout on every platform: fixed-width little-endian
// numbers, and sequences as a 32-bit count followed by their items. No headers, no class tracking.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <boost/mpl/bool.hpp>
#include <boost/serialization/serialization.hpp>

#include "inward/core/error.hpp"
#include "inward/core/grid.hpp"
#include "inward/core/hash.hpp"

namespace inward {

/// Values whose bytes are their encoding.
template <class T>
concept FixedWidth = (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_enum_v<T> ||
                     std::is_base_of_v<Hash, T> || std::is_same_v<T, Step>;

template <class T>
concept Sequence = requires(T& items) {
    items.resize(0);
};

class ArchiveWriter {
public:
    using is_saving = boost::mpl::true_;
    using is_loading = boost::mpl::false_;

    template <class T>
    ArchiveWriter& operator&(const T& value) {
        if constexpr (FixedWidth<T>) {
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (Sequence<T>) {
            *this& static_cast<std::uint32_t>(value.size());
            for (const auto& item : value) *this& item;
        } else {
            // One `serialize` serves both directions, so Boost takes it by mutable reference.
            boost::serialization::serialize_adl(*this, const_cast<T&>(value), 0);
        }
        return *this;
    }

    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

class ArchiveReader {
public:
    using is_saving = boost::mpl::false_;
    using is_loading = boost::mpl::true_;

    explicit ArchiveReader(std::string_view bytes) : rest_(bytes) {}

    template <class T>
    ArchiveReader& operator&(T& value) {
        if constexpr (FixedWidth<T>) {
            expect(sizeof value);
            std::memcpy(static_cast<void*>(&value), rest_.data(), sizeof value);
            rest_.remove_prefix(sizeof value);
            if constexpr (std::is_same_v<T, Step>) {
                if (value.index() >= chunk_cells) fail("a step lies outside its chunk");
            }
        } else if constexpr (Sequence<T>) {
            std::uint32_t count = 0;
            *this& count;
            expect(count);  // Each item takes a byte at least, so a false count allocates little.
            value.resize(count);
            for (auto& item : value) *this& item;
        } else {
            boost::serialization::serialize_adl(*this, value, 0);
        }
        return *this;
    }

    bool finished() const { return rest_.empty(); }

private:
    void expect(std::size_t bytes) const {
        if (rest_.size() < bytes) fail("it ends too soon");
    }

    std::string_view rest_;
};

/// Compresses with lz4 and adds a checksum, which also covers the `name` the bytes are kept under.
std::string seal(std::string_view bytes, const Hash& name);
/// An Error says how the bytes are damaged.
std::string unseal(std::string_view sealed, const Hash& name);

template <class T>
std::string encode(const T& value, const Hash& name) {
    ArchiveWriter writer;
    writer& value;
    return seal(writer.take(), name);
}

template <class T>
T decode(std::string_view sealed, const Hash& name) {
    const std::string bytes = unseal(sealed, name);
    ArchiveReader reader(bytes);
    T value;
    reader& value;
    if (!reader.finished()) fail("it goes on past its end");
    return value;
}

}  // namespace inward
