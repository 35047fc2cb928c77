#pragma once

#include <string>
#include <string_view>

namespace inward::content {

inline constexpr std::size_t max_unpacked_bytes = std::size_t{1} << 30;

inline bool is_gzipped(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

/// Of gzip or zlib. An Error if it is damaged, or comes to more than `limit`.
std::string decompress(std::string_view packed, std::size_t limit = max_unpacked_bytes);
std::string gzip(std::string_view bytes);

}  // namespace inward::content
