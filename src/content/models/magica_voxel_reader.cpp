// MagicaVoxel's `.vox`. It has z up, and colour 0 is an empty cell.
#include <glm/mat3x3.hpp>

#include "../formats/bytes.hpp"
#include "inward/content/models/model_files.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {
namespace magica {

using Long3 = glm::i64vec3;
using Attributes = std::map<std::string_view, std::string_view>;

/// A scene can name one node many times, or name itself.
constexpr int most_visits = 1 << 18;

struct Voxels {
    Long3 size{0};
    /// Four bytes each: x, y, z and colour.
    std::string_view bytes{};
};

struct Transform {
    Long3 turned(Long3 way) const { return axes[0] * way.x + axes[1] * way.y + axes[2] * way.z; }
    Transform operator*(const Transform& inner) const {
        return {{turned(inner.axes[0]), turned(inner.axes[1]), turned(inner.axes[2])},
                turned(inner.shift) + shift};
    }
    /// A model turns about the corner of the cell at half its size.
    Long3 place_of(Long3 cell, Long3 size) const {
        const Long3 doubled = turned((cell - size / Long3(2)) * Long3(2) + Long3(1));
        return (doubled - Long3(1)) / Long3(2) + shift;
    }

    std::array<Long3, 3> axes{Long3(1, 0, 0), Long3(0, 1, 0), Long3(0, 0, 1)};
    Long3 shift{0};
};

struct SceneNode {
    bool hidden = false;
    std::optional<std::int32_t> layer;
    Transform transform;
    std::vector<std::int32_t> children;
    std::optional<std::uint32_t> model;
};

/// For a file with no palette: a cube of six steps without its black, and four ramps.
std::array<Material, 256> usual_palette() {
    constexpr int cube = 215;
    constexpr std::array<std::uint32_t, 10> ramp{0xee, 0xdd, 0xbb, 0xaa, 0x88,
                                                 0x77, 0x55, 0x44, 0x22, 0x11};
    constexpr std::array<std::uint32_t, 4> hues{0x010000, 0x000100, 0x000001, 0x010101};
    std::array<Material, 256> palette;
    for (std::uint32_t at = 0; at < 255; ++at) {
        palette[at + 1].rgb = at < cube
                                  ? 0xffffff - 0x33 * (at / 36 << 16 | at / 6 % 6 << 8 | at % 6)
                                  : hues[(at - cube) / 10] * ramp[(at - cube) % 10];
    }
    return palette;
}

Attributes read_attributes(ByteReader& reader) {
    Attributes attributes;
    for (auto left = reader.little<std::uint32_t>(); left > 0; --left) {
        const std::string_view key = reader.take(reader.little<std::uint32_t>());
        attributes[key] = reader.take(reader.little<std::uint32_t>());
    }
    return attributes;
}

Transform transform_in(Attributes frame) {
    constexpr std::int64_t farthest = 1 << 30;
    Transform transform;
    if (frame.contains("_t")) {
        const std::vector<std::string> words = split_words(frame["_t"]);
        if (words.size() != 3) fail("a translation is ", quote(frame["_t"]));
        for (int axis = 0; axis < 3; ++axis)
            transform.shift[axis] = whole_number(words[axis], -farthest, farthest);
    }
    if (!frame.contains("_r")) return transform;
    // For each row of the matrix: the column that is not zero, and its sign.
    const auto bits = static_cast<int>(whole_number(frame["_r"], 0, 127));
    const std::array columns{bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
    if (columns[0] == columns[1] || columns[0] == 3 || columns[1] == 3)
        fail(bits, " is no rotation");
    transform.axes.fill(Long3(0));
    for (int row = 0; row < 3; ++row)
        transform.axes[columns[row]][row] = (bits >> (4 + row) & 1) != 0 ? -1 : 1;
    return transform;
}

Material::Finish finish_in(Attributes material) {
    const auto amount = [&](std::initializer_list<const char*> keys) {
        for (const char* const key : keys) {
            if (const std::optional<double> value = parse_finite(material[key])) return *value;
        }
        return 0.0;
    };
    const std::string_view type = material["_type"];
    if (type == "_emit" && amount({"_emit", "_weight"}) > 0) return Material::Finish::glowing;
    const bool may_be_clear = type == "_glass" || type == "_blend" || type == "_media";
    return may_be_clear && amount({"_trans", "_alpha", "_weight"}) > 0 ? Material::Finish::clear
                                                                       : Material::Finish::plain;
}

class Scene {
public:
    explicit Scene(ByteReader reader) {
        while (!reader.rest().empty()) {
            const std::string_view id = reader.take(4);
            const auto size = reader.little<std::uint32_t>();
            // A chunk's children follow it, and are read like any others.
            reader.take(4);
            read_chunk(id, reader.part(size));
        }
        if (models_.empty()) fail("it holds no model");
    }

    Model to_model(const Progress& progress) const {
        const std::vector<Instance> shown = instances();
        if (shown.empty()) fail("all of it is hidden");
        Long3 low(INT64_MAX);
        Long3 high(INT64_MIN);
        double cells = 0;
        for (const auto& [voxels, transform] : shown) {
            for (const Long3 corner : {Long3(0), voxels->size - Long3(1)}) {
                low = glm::min(low, transform.place_of(corner, voxels->size));
                high = glm::max(high, transform.place_of(corner, voxels->size));
            }
            cells += static_cast<double>(voxels->bytes.size()) / 4;
        }
        if (cells > max_model_cells) fail("it is over the limit of 2^28 cells");

        Model model(Long3(high.x - low.x, high.z - low.z, high.y - low.y) + Long3(1));
        std::array<Model::Index, 256> indices{};
        for (int colour = 1; colour < 256; ++colour)
            indices[colour] = model.index_of(palette_[colour]);
        std::size_t done = 0;
        for (const auto& [voxels, transform] : shown) {
            const Long3 first = transform.place_of(Long3(0), voxels->size);
            for (std::size_t at = 0; at < voxels->bytes.size(); at += 4) {
                if (progress && ++done % (1 << 16) == 0)
                    progress(static_cast<double>(done) / cells);
                const auto* const voxel = reinterpret_cast<const std::uint8_t*>(&voxels->bytes[at]);
                const Long3 cell(voxel[0], voxel[1], voxel[2]);
                if (glm::any(glm::greaterThanEqual(cell, voxels->size)))
                    fail("the cell ", cell.x, ',', cell.y, ',', cell.z, " is outside its model");
                const Long3 place = first + transform.turned(cell);
                model.set({place.x - low.x, place.z - low.z, high.y - place.y}, indices[voxel[3]]);
            }
        }
        return model;
    }

private:
    using Instance = std::pair<const Voxels*, Transform>;

    void read_chunk(std::string_view id, ByteReader content) {
        const auto number = [&] { return content.little<std::int32_t>(); };
        const auto count = [&] { return content.little<std::uint32_t>(); };
        if (id == "SIZE") {
            size_ = Model(Long3{number(), number(), number()}).size();
        } else if (id == "XYZI") {
            if (size_.x == 0) fail("a model has no size");
            models_.push_back({size_, content.take(std::uint64_t{4} * count())});
        } else if (id == "RGBA") {
            for (int colour = 1; colour < 256; ++colour)
                palette_[colour].rgb = content.big<std::uint32_t>() >> 8;
        } else if (id == "MATL") {
            const std::uint32_t colour = count();
            if (colour < 256) palette_[colour].finish = finish_in(read_attributes(content));
        } else if (id == "MATT") {
            Material& material = palette_[count() & 255];
            const int type = number();
            if (type == 2 || type == 3)
                material.finish = type == 2 ? Material::Finish::clear : Material::Finish::glowing;
        } else if (id == "LAYR") {
            bool& hidden = hidden_layers_[number()];
            hidden = read_attributes(content)["_hidden"] == "1";
        } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
            SceneNode& node = nodes_[number()];
            read_node(id, node, content);
        }
    }

    /// Of an animation, only the first frame.
    static void read_node(std::string_view id, SceneNode& node, ByteReader& content) {
        const auto count = [&] { return content.little<std::uint32_t>(); };
        node.hidden = read_attributes(content)["_hidden"] == "1";
        if (id == "nSHP") {
            if (count() > 0) node.model = count();
            return;
        }
        for (auto left = id == "nGRP" ? count() : 1; left > 0; --left)
            node.children.push_back(content.little<std::int32_t>());
        if (id == "nGRP") return;
        content.take(4);
        node.layer = content.little<std::int32_t>();
        if (count() > 0) node.transform = transform_in(read_attributes(content));
    }

    std::vector<Instance> instances() const {
        if (nodes_.empty()) return {{&models_.front(), {}}};
        std::vector<Instance> found;
        std::vector<std::pair<std::int32_t, Transform>> waiting{{0, {}}};
        for (std::size_t visits = 1; !waiting.empty();) {
            const auto [id, outer] = waiting.back();
            waiting.pop_back();
            if (!nodes_.contains(id)) fail("its scene names the node ", id, ", which it lacks");
            const SceneNode& node = nodes_.at(id);
            const auto layer = hidden_layers_.find(node.layer.value_or(-1));
            if (node.hidden || (layer != hidden_layers_.end() && layer->second)) continue;
            if (node.model && *node.model >= models_.size())
                fail("its scene names the model ", *node.model, ", which it lacks");
            if (node.model) found.emplace_back(&models_[*node.model], outer);
            visits += node.children.size();
            if (visits > most_visits)
                fail("its scene holds itself, or is over the limit of ", most_visits, " nodes");
            for (auto child = node.children.rbegin(); child != node.children.rend(); ++child)
                waiting.emplace_back(*child, outer * node.transform);
        }
        return found;
    }

    Long3 size_{0};
    std::vector<Voxels> models_;
    std::array<Material, 256> palette_ = usual_palette();
    std::map<std::int32_t, SceneNode> nodes_;
    std::map<std::int32_t, bool> hidden_layers_;
};

}  // namespace magica
}  // namespace

Model decode_magica_voxel(std::string_view bytes, const Progress& progress) {
    if (!bytes.starts_with("VOX "))
        fail("it is not from MagicaVoxel; 'fragment.place' reads VoxelCore's .vox files");
    ByteReader reader(bytes);
    reader.take(8);
    ByteReader main = reader;
    main.take(4);
    main.take(main.little<std::uint32_t>());
    // A file that is cut between two chunks would otherwise pass for a whole one.
    return magica::Scene(main.part(main.little<std::uint32_t>())).to_model(progress);
}

}  // namespace inward::content
