// Bytes as single words of a record, which read the same in either letter case.
#pragma once

#include <string>
#include <string_view>

namespace inward::tools {

/// The bytes' count, a colon, and their zlib stream in base 32.
std::string compress_to_base32(std::string_view bytes);
/// Takes lower case. A damaged word, or one of more than `limit` bytes, is an Error.
std::string expand_base32(std::string_view word, std::size_t limit);

inline constexpr std::size_t digest_digits = 12;

/// Shorter than a chunk's hash, so that nothing else in a record looks like one.
std::string digest_of(std::string_view bytes);

}  // namespace inward::tools
