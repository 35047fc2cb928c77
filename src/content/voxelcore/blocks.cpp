#include "blocks.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "inward/content/voxelcore/datum.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

constexpr int most_parents = 32;
constexpr int longest_block = 16;
constexpr int farthest_in_a_box = 4096;
constexpr std::size_t most_parts = 256;

std::string block_file(std::string_view name) {
    return concat("blocks/", name, ".json");
}

std::vector<std::string> block_names(const Pack& pack) {
    const std::vector<std::string> files = pack.names_in("blocks", ".json");
    std::vector<std::string> names;
    const auto add = [&](const std::string& name) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    };
    if (pack.has("content.json")) {
        // A listed block whose file has gone is dropped, as VoxelCore drops it.
        const Datum content = read_datum(pack, "content.json");
        for (const Datum& name : content.items("blocks")) {
            if (std::ranges::binary_search(files, lower_case(name.text())))
                add(lower_case(name.text()));
        }
    }
    for (const std::string& name : files) {
        if (!name.starts_with('_')) add(name);
    }
    return names;
}

/// Of the texels that show at all: their mean colour, and how much of the whole they hide.
std::pair<Colour, float> tint_of(const Image& image) {
    Colour sum(0);
    float alpha = 0;
    for (const Texel texel : image.texels) {
        sum += colour_from_srgb(texel.red << 16 | texel.green << 8 | texel.blue) *
               static_cast<float>(texel.alpha);
        alpha += static_cast<float>(texel.alpha);
    }
    return {sum / std::max(alpha, 1.0F), alpha / 255 / static_cast<float>(image.texels.size())};
}

class VoxelCoreBlock {
public:
    VoxelCoreBlock(const Pack& pack, const std::string& name, std::span<const Pack> packs,
                   TextureLoader& textures)
        : packs_(packs), textures_(textures), keys_(read_datum(pack, block_file(name))) {
        inherit();
    }

    BlockType type() {
        BlockType type;
        const bool obstacle = keys_.flag("obstacle", true);
        const Datum* const model = keys_.find("model");
        const std::string model_name = model != nullptr ? lower_case(model->text()) : "block";
        type.matter = obstacle ? Matter::solid : Matter::soft;
        type.replaceable = keys_.flag("replaceable", false);
        if (const Datum* const other = keys_.find("surface-replacement"))
            type.bared = known_block(*other);
        read_orientation(type.shape);

        if (model_name == "block") {
            read_cube(type, obstacle);
        } else {
            read_model(type, model_name);
        }
        if (const Datum* const emission = keys_.find("emission")) read_glow(type, *emission);
        return type;
    }

private:
    const Pack* pack_with_block(std::string_view name) const {
        const std::size_t colon = name.find(':');
        const auto pack = std::ranges::find(packs_, lower_case(name.substr(0, colon)), &Pack::id);
        const bool found = pack != packs_.end() && pack->has(block_file(name.substr(colon + 1)));
        return found ? &*pack : nullptr;
    }

    std::string known_block(const Datum& name) const {
        if (pack_with_block(name.text()) == nullptr && name.text() != "core:air")
            name.reject(concat("unknown block ", quote(name.text())));
        return lower_case(name.text());
    }

    void inherit() {
        keys_.fields();
        auto& own = std::get<Datum::Fields>(keys_.value);
        for (int parents = 0; keys_.find("parent") != nullptr; ++parents) {
            const Datum parent = keys_["parent"];
            own.erase("parent");
            const Pack* const pack = pack_with_block(parent.text());
            if (pack == nullptr) parent.reject(concat("unknown block ", quote(parent.text())));
            if (parents == most_parents) parent.reject("its parents form a circle");
            const bool textured = own.contains("texture") || own.contains("texture-faces");
            const Datum more =
                read_datum(*pack, block_file(parent.text().substr(parent.text().find(':') + 1)));
            for (const auto& [key, datum] : more.fields()) {
                if (!(textured && key.starts_with("texture"))) own.try_emplace(key, datum);
            }
        }
    }

    /// The last pack's wins. One that no pack has is plain grey.
    TextureFile texture(std::string name) const {
        if (name.starts_with("blocks:")) name.erase(0, name.find(':') + 1);
        const std::string file = concat("textures/blocks/", name, ".png");
        for (auto pack = packs_.rbegin(); pack != packs_.rend(); ++pack) {
            if (pack->has(file)) return textures_.load(*pack, file);
        }
        static const auto grey = std::make_shared<Texture>(Image{1, 1, {{150, 150, 150, 255}}});
        return {"", grey};
    }

    FaceTextures faces(std::span<const Datum> names) const {
        FaceTextures all;
        for (std::size_t face = 0; face < all.size(); ++face)
            all[face] = texture(names.empty() ? "notfound"
                                              : names[std::min(face, names.size() - 1)].text());
        return all;
    }

    FaceTextures own_faces() const {
        const Datum* const one = keys_.find("texture");
        return faces(one != nullptr ? std::span(one, 1) : keys_.items("texture-faces"));
    }

    void read_orientation(Shape& shape) const {
        if (const Datum* const rotation = keys_.find("rotation")) {
            constexpr std::array<std::string_view, 4> names{"none", "pane", "pipe", "stairs"};
            const auto* const found = std::ranges::find(names, lower_case(rotation->text()));
            if (found != names.end())
                shape.turning = static_cast<Shape::Turning>(found - names.begin());
        }
        if (const Datum* const size = keys_.find("size")) {
            for (int axis = 0; axis < 3; ++axis)
                shape.size[axis] = std::min(size->list(3)[axis].whole(1, INT32_MAX), longest_block);
        }
    }

    /// Texels are opaque or holes, so a block that is tinted all over is a medium like water.
    void read_cube(BlockType& type, bool obstacle) const {
        const FaceTextures all = own_faces();
        const auto [colour, alpha] = tint_of(all[face_towards(1, 1)].texture->image());
        const bool tinted_through =
            (keys_.flag("translucent", false) || keys_.flag("light-passing", false)) &&
            std::ranges::all_of(all[0].texture->image().texels,
                                [](Texel texel) { return texel.alpha > 0 && texel.alpha < 255; });
        const bool liquid = !obstacle && !keys_.flag("selectable", true);
        if (!tinted_through && !liquid) return type.set_textures(all);
        type.colour = colour;
        type.opacity = std::clamp(alpha, 0.01F, 0.9F);
        if (obstacle) return;
        type.matter = Matter::liquid;
        type.medium = Medium::swim;
        // VoxelCore's surfaces mirror the sky, and its pictures of liquids are dark to allow for
        // it.
        type.colour = glm::mix(colour, colour_from_srgb(0x70a8e0), 0.2F);
        type.sky = type.colour * 0.6F;
        type.haze = type.colour;
    }

    static Shape::Part part(const Datum& box, FaceTextures textures) {
        if (box.list().size() < 6) box.reject("a box is x, y, z, width, height and depth");
        Shape::Part made{{}, {}, std::move(textures)};
        for (int axis = 0; axis < 3; ++axis) {
            const double from =
                box.list()[axis].number(-farthest_in_a_box, farthest_in_a_box) * chunk_side;
            const double to =
                from +
                box.list()[axis + 3].number(-farthest_in_a_box, farthest_in_a_box) * chunk_side;
            const auto low = static_cast<int>(std::floor(std::min(from, to) + 0.5));
            const auto end = static_cast<int>(std::floor(std::max(from, to) + 0.5));
            // A sheet thinner than a cell takes one, on the inner side if it lies on the far face.
            made.low[axis] = end == low && low == chunk_side ? low - 1 : low;
            made.high[axis] = std::max(end - 1, made.low[axis]);
        }
        return made;
    }

    void read_model(BlockType& type, const std::string& model) const {
        Shape& shape = type.shape;
        shape.model = model == "x" ? Shape::Model::cross : Shape::Model::boxes;
        type.opacity = 0.01F;
        if (model != "x" && model != "aabb" && model != "custom") return;

        if (const Datum* const primitives =
                model == "custom" ? keys_.find("model-primitives") : nullptr) {
            for (const Datum& box : primitives->items("aabbs")) {
                const std::span<const Datum> items = box.list();
                shape.parts.push_back(
                    part(box, faces(items.subspan(std::min<std::size_t>(items.size(), 6)))));
            }
        }
        if (shape.parts.empty() && model != "x") {
            const Datum* const one = keys_.find("hitbox");
            const std::span<const Datum> several = keys_.items("hitboxes");
            for (const Datum& box : several.empty() && one != nullptr ? std::span(one, 1) : several)
                shape.parts.push_back(part(box, own_faces()));
        }
        if (shape.parts.empty())
            shape.parts.push_back({Int3(0), shape.size * chunk_side - 1, own_faces()});
        if (shape.parts.size() > most_parts)
            keys_.reject(concat("a model has at most ", most_parts, " boxes"));
        type.set_textures(shape.parts.front().textures);
        type.opacity = keys_.flag("light-passing", false) || model == "x" ? 0.5F : 1;
    }

    /// Light goes with the square of its level, and a lamp's light is paler than its colour.
    static void read_glow(BlockType& type, const Datum& emission) {
        if (emission.list().size() < 3) emission.reject("expected red, green and blue");
        Colour light(0);
        for (int channel = 0; channel < 3; ++channel)
            light[channel] = static_cast<float>(
                std::clamp(emission.list()[channel].number(-HUGE_VAL, HUGE_VAL), 0.0, 15.0) / 15);
        light *= light;
        type.glow = std::max({light.r, light.g, light.b});
        if (type.glow > 0) type.colour = light * light / (type.glow * type.glow);
    }

    std::span<const Pack> packs_;
    TextureLoader& textures_;
    Datum keys_;
};

}  // namespace

std::vector<BlockType> read_voxelcore_blocks(const Pack& pack, std::span<const Pack> packs,
                                             TextureLoader& textures) {
    std::vector<BlockType> types;
    for (const std::string& name : block_names(pack)) {
        types.push_back(VoxelCoreBlock(pack, name, packs, textures).type());
        types.back().name = concat(pack.id(), ':', name);
    }
    return types;
}

}  // namespace inward::content
