// Litematica's `.litematic`: several regions, each with its own palette.
#include <bit>

#include "inward/content/models/model_files.hpp"
#include "inward/core/text.hpp"
#include "nbt.hpp"
#include "schematics.hpp"

namespace inward::content {
namespace {

struct LitematicRegion {
    explicit LitematicRegion(const Nbt& tag) : fields(tag) {
        const auto point = [](const Nbt& xyz) {
            return glm::i64vec3(Int3(xyz["x"].number(), xyz["y"].number(), xyz["z"].number()));
        };
        // A size below zero runs back from the position.
        const glm::i64vec3 reach = point(tag["Size"]);
        size = Model(glm::abs(reach)).size();
        low = point(tag["Position"]) + glm::min(reach + std::int64_t{1}, std::int64_t{0});
    }

    Nbt fields;
    glm::i64vec3 low{0};
    Int3 size{0};
};

std::string name_with_state(const Nbt& block) {
    std::vector<std::string> state;
    if (const std::optional<Nbt> properties = block.find("Properties"))
        properties->for_each(
            [&](const Nbt& one) { state.push_back(concat(one.name(), '=', one.text())); });
    return concat(block["Name"].text(), state.empty() ? "" : '[' + join(state, ",") + ']');
}

void read_region(Model& model, const LitematicRegion& region, Int3 corner,
                 const Progress& progress) {
    std::vector<Model::Index> indices;
    region.fields["BlockStatePalette"].for_each([&](const Nbt& block) {
        indices.push_back(index_of_block(model, name_with_state(block)));
    });
    if (indices.empty()) fail("a region's palette is empty");
    // The numbers run on from one word into the next.
    const int width = std::max(static_cast<int>(std::bit_width(indices.size() - 1)), 2);
    ByteReader words(region.fields["BlockStates"].array(Nbt::Type::i64s));
    std::uint64_t word = 0;
    int bits_left = 0;
    for_each_block(region.size, progress, [&](Int3 at) {
        std::uint64_t number = word;
        if (bits_left >= width) {
            word >>= width;
        } else {
            if (words.rest().empty()) fail("a region has fewer blocks than its size says");
            word = words.big<std::uint64_t>();
            number |= word << bits_left;
            word >>= width - bits_left;
            bits_left += 64;
        }
        bits_left -= width;
        number &= (std::uint64_t{1} << width) - 1;
        if (number >= indices.size())
            fail("the block at ", at.x, ',', at.y, ',', at.z, " is not in its region's palette");
        model.set(corner + at, indices[number]);
    });
}

}  // namespace

Model decode_litematica(std::string_view bytes, const Progress& progress) {
    const std::string plain = unpacked(bytes);
    std::vector<LitematicRegion> regions;
    Nbt::root_of(plain)["Regions"].for_each(
        [&](const Nbt& region) { regions.emplace_back(region); });
    if (regions.empty()) fail("it has no regions");
    glm::i64vec3 low(INT64_MAX);
    glm::i64vec3 end(INT64_MIN);
    for (const LitematicRegion& region : regions) {
        low = glm::min(low, region.low);
        end = glm::max(end, region.low + glm::i64vec3(region.size));
    }
    Model model = schematic_of_size(end - low);
    for (const LitematicRegion& region : regions)
        read_region(model, region, region.low - low, progress);
    return model;
}

}  // namespace inward::content
