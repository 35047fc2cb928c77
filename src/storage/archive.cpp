#include "inward/storage/archive.hpp"

#include <lz4.h>

namespace inward {
namespace {

using Checksum = std::uint64_t;
using PlainSize = std::uint32_t;

/// Over twice the largest chunk file or player record.
constexpr PlainSize max_plain_bytes = 2 << 20;

Checksum checksum(std::string_view bytes, const Hash& name) {
    return hash_of(hash_text(bytes), name).low;
}

}  // namespace

std::string seal(std::string_view bytes, const Hash& name) {
    const int size = static_cast<int>(bytes.size());
    std::string packed(LZ4_compressBound(size), '\0');
    packed.resize(
        LZ4_compress_default(bytes.data(), packed.data(), size, static_cast<int>(packed.size())));
    const std::string body = (ArchiveWriter() & static_cast<PlainSize>(size)).take() + packed;
    return (ArchiveWriter() & checksum(body, name)).take() + body;
}

std::string unseal(std::string_view sealed, const Hash& name) {
    Checksum stored = 0;
    PlainSize size = 0;
    ArchiveReader(sealed) & stored& size;
    if (stored != checksum(sealed.substr(sizeof stored), name)) fail("its checksum is wrong");
    if (size > max_plain_bytes || sealed.size() > 2 * max_plain_bytes)
        fail("it claims to be too large");

    const std::string_view packed = sealed.substr(sizeof stored + sizeof size);
    std::string bytes(size, '\0');
    const int unpacked = LZ4_decompress_safe(
        packed.data(), bytes.data(), static_cast<int>(packed.size()), static_cast<int>(size));
    if (unpacked != static_cast<int>(size)) fail("it does not decompress");
    return bytes;
}

}  // namespace inward
