#include "inward/tree/bricks/packed.hpp"

#include <lz4.h>

namespace inward::tree {

std::vector<char> pack_bytes(std::span<const std::byte> bytes) {
    const auto size = static_cast<int>(bytes.size());
    std::vector<char> room(LZ4_compressBound(size));
    const int used = LZ4_compress_default(reinterpret_cast<const char*>(bytes.data()), room.data(),
                                          size, static_cast<int>(room.size()));
    return {room.begin(), room.begin() + used};
}

void unpack_bytes(std::span<const char> packed, std::span<std::byte> bytes) {
    LZ4_decompress_safe(packed.data(), reinterpret_cast<char*>(bytes.data()),
                        static_cast<int>(packed.size()), static_cast<int>(bytes.size()));
}

}  // namespace inward::tree
