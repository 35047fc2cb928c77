#include "base32.hpp"

#include <algorithm>
#include <new>

#include <boost/archive/iterators/transform_width.hpp>
#include <zlib.h>

#include "inward/core/error.hpp"
#include "inward/core/hash.hpp"
#include "inward/core/text.hpp"

namespace inward::tools {
namespace {

constexpr std::string_view base32_letters = "abcdefghijklmnopqrstuvwxyz234567";
constexpr std::size_t best_deflate_ratio = 1032;

/// Reads values of `From` bits as values of `To` bits.
template <int To, int From>
using Regrouped = boost::archive::iterators::transform_width<const char*, To, From>;

std::string to_base32(std::string_view bytes) {
    std::string text(Regrouped<5, 8>(bytes.data()), Regrouped<5, 8>(bytes.data() + bytes.size()));
    for (char& digit : text) digit = base32_letters[digit];
    return text;
}

std::string from_base32(std::string text) {
    for (char& letter : text) {
        const std::size_t value = base32_letters.find(letter);
        if (value == std::string_view::npos)
            fail("the data is damaged: ", quote({&letter, 1}), " is not a letter of base 32");
        letter = static_cast<char>(value);
    }
    std::string bytes(text.size() * 5 / 8, '\0');
    std::copy_n(Regrouped<8, 5>(text.data()), bytes.size(), bytes.begin());
    return bytes;
}

}  // namespace

std::string compress_to_base32(std::string_view bytes) {
    const auto plain_size = static_cast<uLong>(bytes.size());
    uLongf size = compressBound(plain_size);
    std::string stream(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(stream.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), plain_size,
                  Z_BEST_COMPRESSION) != Z_OK) {
        throw std::bad_alloc();
    }
    stream.resize(size);
    return concat(bytes.size(), ':', to_base32(stream));
}

std::string expand_base32(std::string_view word, std::size_t limit) {
    const std::size_t colon = word.find(':');
    const std::optional<std::int64_t> stated = parse_integer(word.substr(0, colon));
    if (colon == std::string_view::npos || !stated || *stated < 0)
        fail("expected a size, a colon and data, not ", quote(word));
    const auto size = static_cast<std::size_t>(*stated);
    if (size > limit) fail("the data's size, ", size, " bytes, is over its limit of ", limit);
    const std::string stream = from_base32(std::string(word.substr(colon + 1)));
    if (size > stream.size() * best_deflate_ratio) fail("the data is cut short");

    std::string bytes(size, '\0');
    auto written = static_cast<uLongf>(size);
    if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &written,
                   reinterpret_cast<const Bytef*>(stream.data()),
                   static_cast<uLong>(stream.size())) != Z_OK ||
        written != size) {
        fail("the data is damaged or cut short");
    }
    return bytes;
}

std::string digest_of(std::string_view bytes) {
    return to_hex(hash_text(bytes)).substr(0, digest_digits);
}

}  // namespace inward::tools
