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

namespace inward::changes {

/// Values whose bytes are their encoding.
template <class T>
concept FixedWidth =
    (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_enum_v<T> ||
    std::is_base_of_v<Hash, T> || std::is_same_v<T, Step> || std::is_same_v<T, Vec3>;

template <class T>
concept Sequence = requires(T& items) {
    items.resize(0);
};

template <class T>
concept Optional = requires(T& item) {
    item.has_value();
};

class ArchiveWriter {
public:
    using is_saving = boost::mpl::true_;
    using is_loading = boost::mpl::false_;

    template <class T>
    ArchiveWriter& operator&(const T& value) {
        if constexpr (FixedWidth<T>) {
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::is_same_v<T, bool>) {
            *this& static_cast<std::uint8_t>(value);
        } else if constexpr (Sequence<T>) {
            *this& static_cast<std::uint32_t>(value.size());
            for (const auto& item : value) *this& item;
        } else if constexpr (Optional<T>) {
            *this& value.has_value();
            if (value) *this&* value;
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
        } else if constexpr (std::is_same_v<T, bool>) {
            std::uint8_t flag = 0;
            *this& flag;
            if (flag > 1) fail("a flag is not 0 or 1");
            value = flag == 1;
        } else if constexpr (Sequence<T>) {
            std::uint32_t count = 0;
            *this& count;
            // No item is shorter than an empty one, so a false count allocates nothing.
            expect(count * (ArchiveWriter() & typename T::value_type()).take().size());
            value.resize(count);
            for (auto& item : value) *this& item;
        } else if constexpr (Optional<T>) {
            bool present = false;
            *this& present;
            value.reset();
            if (present) *this& value.emplace();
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

template <class T>
std::string to_archive(const T& value) {
    return (ArchiveWriter() & value).take();
}

/// An Error says how the bytes are damaged.
template <class T>
T from_archive(std::string_view bytes) {
    ArchiveReader reader(bytes);
    T value;
    reader& value;
    if (!reader.finished()) fail("it goes on past its end");
    return value;
}

}  // namespace inward::changes
