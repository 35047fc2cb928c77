#include <algorithm>
#include <numeric>

#include "../formats/bytes.hpp"
#include "inward/content/models/model_files.hpp"
#include "rgb.hpp"

namespace inward::content {
namespace {

/// The most that one of its models can have.
constexpr int tile_side = 256;
constexpr std::size_t most_vox_colours = 255;

std::string vox_chunk(std::string_view id, const std::string& content) {
    return std::string(id) + little_words(content.size(), 0) + content;
}

std::string vox_attributes(std::initializer_list<std::pair<std::string, std::string>> fields) {
    std::string bytes = little_words(fields.size());
    for (const auto& [key, value] : fields)
        bytes += concat(little_words(key.size()), key, little_words(value.size()), value);
    return bytes;
}

struct VoxPalette {
    /// Each next colour is the one that is farthest from those chosen, so any 255 are kept exactly.
    explicit VoxPalette(std::span<const Material> all) : places(all.size()) {
        std::vector<int> errors(all.size(), INT_MAX);
        errors[0] = 0;
        while (chosen.size() < most_vox_colours) {
            const auto worst = std::ranges::max_element(errors);
            if (*worst == 0) break;
            const Material& next = chosen.emplace_back(all[worst - errors.begin()]);
            for (std::size_t at = 1; at < all.size(); ++at) {
                const int error = colour_distance(all[at].rgb, next.rgb) +
                                  (all[at].finish == next.finish ? 0 : 1 << 20);
                if (error >= errors[at]) continue;
                errors[at] = error;
                places[at] = static_cast<char>(chosen.size());
            }
        }
    }

    std::string chunks() const {
        std::string colours;
        std::string materials;
        for (const Material& material : chosen) {
            colours += big_bytes(material.rgb << 8 | 0xff);
            if (material.finish == Material::Finish::plain) continue;
            materials += vox_chunk(
                "MATL", little_words(colours.size() / 4) +
                            (material.finish == Material::Finish::clear
                                 ? vox_attributes({{"_type", "_glass"}, {"_trans", "0.6"}})
                                 : vox_attributes({{"_type", "_emit"}, {"_emit", "0.6"}})));
        }
        colours.resize(std::size_t{4} * 256, '\xff');
        return vox_chunk("RGBA", colours) + materials;
    }

    std::vector<Material> chosen;
    /// In the file's palette, for each of the model's.
    std::vector<char> places;
};

std::string vox_transform(int id, int child, Int3 shift) {
    return vox_chunk("nTRN",
                     little_words(id, 0, child, -1, id == 0 ? -1 : 0, 1) +
                         vox_attributes({{"_t", concat(shift.x, ' ', shift.y, ' ', shift.z)}}));
}

}  // namespace

std::string encode_magica_voxel(const Model& model) {
    const Int3 size(model.size().x, model.size().z, model.size().y);
    const VoxPalette palette(model.palette());
    const auto tile_of = [](Int3 cell) {
        return std::array{cell.x / tile_side, cell.y / tile_side, cell.z / tile_side};
    };
    // Those at two far corners keep the whole its size, even if they are empty.
    std::map<std::array<int, 3>, std::string> tiles{{tile_of(Int3(0)), ""},
                                                    {tile_of(size - 1), ""}};
    model.for_each_filled([&](Int3 at, Model::Index index) {
        const Int3 cell(at.x, size.y - 1 - at.z, at.y);
        tiles[tile_of(cell)] += {static_cast<char>(cell.x), static_cast<char>(cell.y),
                                 static_cast<char>(cell.z), palette.places[index]};
    });

    std::string body;
    std::string group = little_words(1, 0, tiles.size());
    std::string shapes;
    int number = 0;
    for (const auto& [tile, voxels] : tiles) {
        const Int3 corner = Int3(tile[0], tile[1], tile[2]) * tile_side;
        const Int3 own = glm::min(size - corner, tile_side);
        body += vox_chunk("SIZE", little_words(own.x, own.y, own.z));
        body += vox_chunk("XYZI", little_words(voxels.size() / 4) + voxels);
        const int node = 2 + 2 * number;
        group += little_words(node);
        shapes += vox_transform(node, node + 1, corner + own / 2 - size * Int3(1, 1, 0) / 2);
        shapes += vox_chunk("nSHP", little_words(node + 1, 0, 1, number++, 0));
    }
    body += vox_transform(0, 1, Int3(0)) + vox_chunk("nGRP", group) + shapes + palette.chunks();
    constexpr int version = 150;
    return "VOX " + little_words(version) + "MAIN" + little_words(0, body.size()) + body;
}

}  // namespace inward::content
