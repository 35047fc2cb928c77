#include "inward/core/hash.hpp"

#include <algorithm>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "inward/core/text.hpp"

namespace inward::inline core {

Hash hash_bytes(std::span<const std::byte> bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {hash.low64, hash.high64};
}

Hash hash_text(std::string_view text) {
    return hash_bytes(std::as_bytes(std::span(text)));
}

std::string to_hex(const Hash& hash) {
    std::string text;
    for (const std::uint64_t half : {hash.high, hash.low}) {
        for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[half >> shift & 15];
    }
    return text;
}

std::optional<Hash> parse_hash(std::string_view digits) {
    std::optional<std::string> bytes = parse_hex_bytes(digits);
    if (!bytes || bytes->size() != sizeof(Hash)) return std::nullopt;
    std::ranges::reverse(*bytes);
    Hash hash;
    bytes->copy(reinterpret_cast<char*>(&hash), sizeof hash);
    return hash;
}

}  // namespace inward::inline core
