#include "inward/changes/storage/seal.hpp"

#include <lz4.h>

#include "inward/changes/storage/archive.hpp"

namespace inward::changes {
namespace {

using Checksum = std::uint64_t;
using PlainSize = std::uint32_t;

/// No lz4 block unpacks to more than this many times its own size.
constexpr std::size_t best_compression = 255;

Checksum checksum(std::string_view bytes, const Hash& name) {
    return hash_of(hash_text(bytes), name).low;
}

}  // namespace

std::string seal(std::string_view bytes, const Hash& name, Serial serial) {
    const int size = static_cast<int>(bytes.size());
    std::string packed(LZ4_compressBound(size), '\0');
    packed.resize(
        LZ4_compress_default(bytes.data(), packed.data(), size, static_cast<int>(packed.size())));
    const std::string body = to_archive(serial) + to_archive(static_cast<PlainSize>(size)) + packed;
    return to_archive(checksum(body, name)) + body;
}

Unsealed unseal(std::string_view sealed, const Hash& name, std::size_t limit) {
    Checksum stored = 0;
    Unsealed record;
    PlainSize size = 0;
    ArchiveReader(sealed) & stored& record.serial& size;
    if (stored != checksum(sealed.substr(sizeof stored), name)) fail("its checksum is wrong");

    const std::string_view packed = sealed.substr(sizeof stored + sizeof(Serial) + sizeof size);
    if (size > limit || packed.size() > 2 * limit || size > packed.size() * best_compression) {
        fail("it claims to be too large");
    }
    record.bytes.resize(size);
    const int unpacked =
        LZ4_decompress_safe(packed.data(), record.bytes.data(), static_cast<int>(packed.size()),
                            static_cast<int>(size));
    if (unpacked != static_cast<int>(size)) fail("it does not decompress");
    return record;
}

std::uint64_t checksum_in(std::string_view sealed) {
    Checksum stored = 0;
    if (sealed.size() >= sizeof stored) ArchiveReader(sealed) & stored;
    return stored;
}

}  // namespace inward::changes
