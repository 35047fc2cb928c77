// Other tools' files, written from their specifications with no help from Inward's own writers.
#pragma once

#include <map>

#include "inward/core/grid.hpp"
#include "support/pngs.hpp"

namespace inward::test {

namespace vox {

using Attributes = std::map<std::string, std::string>;
/// Each is x, y, z and colour.
using Voxels = std::vector<std::array<int, 4>>;

inline std::string number(std::int64_t value) {
    const std::string bytes = big_endian(value);
    return {bytes.rbegin(), bytes.rend()};
}

inline std::string counted(const std::string& text) {
    return number(std::ssize(text)) + text;
}

inline std::string chunk(const std::string& id, const std::string& content) {
    return id + number(std::ssize(content)) + number(0) + content;
}

inline std::string dictionary(const Attributes& attributes) {
    std::string bytes = number(std::ssize(attributes));
    for (const auto& [key, value] : attributes) bytes += counted(key) + counted(value);
    return bytes;
}

inline std::string model(Int3 size, const Voxels& voxels) {
    std::string bytes = number(std::ssize(voxels));
    for (const auto& voxel : voxels) {
        for (const int part : voxel) bytes += static_cast<char>(part);
    }
    return chunk("SIZE", number(size.x) + number(size.y) + number(size.z)) + chunk("XYZI", bytes);
}

/// From colour 1 on.
inline std::string palette(std::vector<std::uint32_t> colours) {
    colours.resize(256);
    std::string bytes;
    for (const std::uint32_t rgb : colours) bytes += big_endian(rgb << 8 | 255);
    return chunk("RGBA", bytes);
}

inline std::string transform(int id, int child, const Attributes& frame, int layer = -1) {
    return chunk("nTRN", number(id) + dictionary({}) + number(child) + number(-1) + number(layer) +
                             number(1) + dictionary(frame));
}

inline std::string group(int id, const std::vector<int>& children) {
    std::string bytes = number(id) + dictionary({}) + number(std::ssize(children));
    for (const int child : children) bytes += number(child);
    return chunk("nGRP", bytes);
}

inline std::string shape(int id, int model) {
    return chunk("nSHP", number(id) + dictionary({}) + number(1) + number(model) + dictionary({}));
}

inline std::string file(const std::string& chunks) {
    return "VOX " + number(150) + "MAIN" + number(0) + number(std::ssize(chunks)) + chunks;
}

}  // namespace vox

namespace nbt {

inline std::string field(int type, const std::string& name, const std::string& value) {
    return big_endian(type, 1) + big_endian(name.size(), 2) + name + value;
}
inline std::string i16(const std::string& name, int value) {
    return field(2, name, big_endian(value, 2));
}
inline std::string i32(const std::string& name, int value) {
    return field(3, name, big_endian(value));
}
inline std::string text(const std::string& name, const std::string& value) {
    return field(8, name, big_endian(value.size(), 2) + value);
}
inline std::string compound(const std::string& name, const std::string& fields) {
    return field(10, name, fields + '\0');
}

}  // namespace nbt

/// The blocks run along x, then z, then y.
inline std::string sponge_file(int version, Int3 size, const std::vector<std::string>& blocks) {
    std::map<std::string, int> numbers;
    std::string palette;
    std::string data;
    for (const std::string& block : blocks) {
        // From 126, so that some need two bytes.
        const auto [entry, is_new] = numbers.try_emplace(block, 126 + numbers.size());
        if (is_new) palette += nbt::i32(block, entry->second);
        data += entry->second < 128 ? big_endian(entry->second, 1)
                                    : big_endian(entry->second, 1) + big_endian(1, 1);
    }
    const std::string head = nbt::i32("Version", version) + nbt::i16("Width", size.x) +
                             nbt::i16("Height", size.y) + nbt::i16("Length", size.z);
    const std::string body =
        nbt::compound("Palette", palette) +
        nbt::field(7, version == 3 ? "Data" : "BlockData", big_endian(data.size()) + data);
    return version == 3
               ? nbt::compound("", nbt::compound("Schematic", head + nbt::compound("Blocks", body)))
               : nbt::compound("Schematic", head + body);
}

}  // namespace inward::test
