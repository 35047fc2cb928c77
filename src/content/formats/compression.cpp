#include "compression.hpp"

#include <array>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>

#include "inward/core/error.hpp"

namespace inward::content {

std::string decompress(std::string_view packed, std::size_t limit) {
    constexpr int either_header = 32;
    z_stream stream{};
    if (inflateInit2(&stream, either_header + MAX_WBITS) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string bytes;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        std::array<char, 1 << 14> piece{};
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) fail("its gzip data is damaged or cut short");
        if (stream.total_out > limit)
            fail("it unpacks to more than the limit of ", limit >> 20, " MB");
        bytes.append(piece.data(), piece.size() - stream.avail_out);
    }
    return bytes;
}

std::string gzip(std::string_view bytes) {
    constexpr int gzip_header = 16;
    constexpr int memory_level = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_header + MAX_WBITS,
                     memory_level, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, deflateEnd);
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    return packed;
}

}  // namespace inward::content
