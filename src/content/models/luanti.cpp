// Luanti's `.mts`. Its z points north, and Inward's points south.
#include "../formats/bytes.hpp"
#include "inward/content/models/model_files.hpp"
#include "schematics.hpp"

namespace inward::content {
namespace {

/// From a node's second parameter to the words that Minecraft has for it.
std::string state_of_stairs(int turn) {
    constexpr std::array ways{"north", "east", "south", "west"};
    constexpr int upside_down = 20;
    const bool top = turn % 32 >= upside_down;
    return concat("[facing=", ways[(top ? 4 - turn % 4 : turn) % 4],
                  top ? ",half=top,type=top]" : "]");
}

}  // namespace

Model decode_luanti(std::string_view bytes, const Progress& progress) {
    if (!bytes.starts_with("MTSM")) fail("it is not a Luanti schematic");
    ByteReader reader(bytes);
    reader.take(4);
    const auto number = [&] { return reader.big<std::uint16_t>(); };
    const int version = number();
    if (version < 1 || version > 4) fail("it is of version ", version, ", and Inward reads 1 to 4");
    Model model = schematic_of_size({number(), number(), number()});
    const Int3 size = model.size();
    // Each layer's chance. All are taken.
    if (version >= 3) reader.take(size.y);
    std::vector<std::string_view> names(number());
    for (std::string_view& name : names) name = reader.take(number());

    const std::string nodes = decompress(reader.rest());
    const std::size_t count = std::size_t{1} * size.x * size.y * size.z;
    if (nodes.size() < 4 * count) fail("it has fewer nodes than its size says");
    ByteReader contents(nodes);
    std::map<std::pair<std::size_t, int>, Model::Index> indices;
    std::size_t at = 0;
    for_each_block({size.x, size.z, size.y}, progress, [&](Int3 place) {
        const std::size_t content = contents.big<std::uint16_t>();
        const int chance = nodes[2 * count + at] & (version >= 4 ? 127 : 255);
        const int turn = nodes[3 * count + at++] & 255;
        if (content >= names.size()) fail("node ", at, " is not among its names");
        const auto [entry, is_new] = indices.try_emplace({content, turn});
        const std::string_view name = names[content];
        if (is_new)
            entry->second = index_of_block(
                model, concat(name, name.starts_with("stairs:") ? state_of_stairs(turn) : ""));
        if (chance > 0 || version == 1)
            model.set({place.x, place.z, size.z - 1 - place.y}, entry->second);
    });
    return model;
}

}  // namespace inward::content
