#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace inward::inline core {

static_assert(std::endian::native == std::endian::little,
              "hashes and files are defined over little-endian bytes");

/// A 128-bit XXH3 hash.
struct Hash {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    auto operator<=>(const Hash&) const = default;
};

/// Hashes that mean different things do not mix.
struct PathHash : Hash {};
struct LineageHash : Hash {};

/// For unordered containers.
struct HashBits {
    std::size_t operator()(const Hash& hash) const noexcept { return hash.low; }
};

Hash hash_bytes(std::span<const std::byte> bytes);
Hash hash_text(std::string_view text);

/// The hash of the parts' bytes, end to end.
template <class... Parts>
Hash hash_of(const Parts&... parts) {
    static_assert((std::has_unique_object_representations_v<Parts> && ...), "no padding or floats");
    std::array<std::byte, (sizeof(Parts) + ...)> bytes{};
    std::size_t end = 0;
    ((std::memcpy(&bytes[end], &parts, sizeof(Parts)), end += sizeof(Parts)), ...);
    return hash_bytes(bytes);
}

/// 32 lower-case digits, the high half first.
std::string to_hex(const Hash& hash);
/// In either letter case.
std::optional<Hash> parse_hash(std::string_view digits);

}  // namespace inward::inline core
