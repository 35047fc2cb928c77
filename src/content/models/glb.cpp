// A model's visible faces as binary glTF, with one colour at each corner.
#include "glb.hpp"

#include <nlohmann/json.hpp>

#include "../formats/bytes.hpp"
#include "inward/content/catalog.hpp"
#include "inward/content/models/model_files.hpp"

namespace inward::content {
namespace {

struct Faces {
    void add(Int3 cell, int face, int length, Colour colour) {
        const int axis = axis_of(face);
        glm::vec3 along(0);
        glm::vec3 across(0);
        along[(axis + 1) % 3] = static_cast<float>(length);
        across[(axis + 2) % 3] = 1;
        if (sign_of(face) < 0) std::swap(along, across);
        const glm::vec3 first(cell + glm::max(normal_of(face), 0));
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(static_cast<std::uint32_t>(positions.size()) + corner);
        for (const glm::vec3 corner :
             {first, first + along, first + along + across, first + across}) {
            positions.push_back(corner);
            colours.push_back(colour);
            low = glm::min(low, corner);
            high = glm::max(high, corner);
        }
    }

    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> colours;
    std::vector<std::uint32_t> indices;
    glm::vec3 low{max_model_side};
    glm::vec3 high{0};
};

/// Faces in a row become one. Light cannot take a corner's colour, so each that glows is apart.
std::map<Material, Faces> faces_of(const Model& model) {
    const auto shows = [&](Int3 cell, int face) {
        const Model::Index own = model[cell];
        const Model::Index next = model[cell + normal_of(face)];
        const bool seen =
            next == 0 || (next != own && model.palette()[next].finish == Material::Finish::clear);
        return seen ? own : 0;
    };
    std::map<Material, Faces> groups;
    model.for_each_filled([&](Int3 cell, Model::Index index) {
        const Material& material = model.palette()[index];
        for (int face = 0; face < face_count; ++face) {
            const Int3 step = normal_of(face_towards((axis_of(face) + 1) % 3, 1));
            if (shows(cell, face) == 0 || shows(cell - step, face) == index) continue;
            int length = 1;
            while (shows(cell + step * length, face) == index) ++length;
            const bool glows = material.finish == Material::Finish::glowing;
            groups[{"", glows ? material.rgb : 0, material.finish}].add(
                cell, face, length, colour_from_srgb(material.rgb));
        }
    });
    return groups;
}

nlohmann::json json_of(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

nlohmann::json gltf_material(const Material& material) {
    const bool clear = material.finish == Material::Finish::clear;
    return {{"pbrMetallicRoughness",
             {{"metallicFactor", 0}, {"baseColorFactor", {1, 1, 1, clear ? 0.4 : 1}}}},
            {"alphaMode", clear ? "BLEND" : "OPAQUE"},
            {"emissiveFactor", json_of(colour_from_srgb(material.rgb))}};
}

}  // namespace

std::string encode_glb(const Model& model) {
    constexpr int floats = 5126;
    constexpr int unsigned_words = 5125;
    constexpr int vertex_buffer = 34962;
    constexpr int index_buffer = 34963;
    if (model.empty()) fail("there is only air, and a mesh needs a face");
    const Int3 size = model.size();
    auto gltf = nlohmann::json::parse(
        R"({"scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
    gltf["asset"] = {{"version", "2.0"},
                     {"generator", concat(own_generator, ' ', size.x, ' ', size.y, ' ', size.z)}};
    std::string buffer;
    const auto accessor = [&]<class Item>(const std::vector<Item>& items) {
        constexpr bool vectors = std::is_same_v<Item, glm::vec3>;
        const std::size_t number = gltf["accessors"].size();
        gltf["bufferViews"].push_back({{"buffer", 0},
                                       {"byteOffset", buffer.size()},
                                       {"byteLength", items.size() * sizeof(Item)},
                                       {"target", vectors ? vertex_buffer : index_buffer}});
        gltf["accessors"].push_back({{"bufferView", number},
                                     {"componentType", vectors ? floats : unsigned_words},
                                     {"count", items.size()},
                                     {"type", vectors ? "VEC3" : "SCALAR"}});
        buffer.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
        return number;
    };
    for (const auto& [material, faces] : faces_of(model)) {
        nlohmann::json primitive{{"material", gltf["materials"].size()}};
        gltf["materials"].push_back(gltf_material(material));
        primitive["attributes"]["POSITION"] = accessor(faces.positions);
        gltf["accessors"].back().update(
            {{"min", json_of(faces.low)}, {"max", json_of(faces.high)}});
        primitive["attributes"]["COLOR_0"] = accessor(faces.colours);
        primitive["indices"] = accessor(faces.indices);
        gltf["meshes"][0]["primitives"].push_back(primitive);
    }
    if (buffer.size() > INT32_MAX) fail("its mesh is over the 2 GB that a .glb can hold");
    gltf["buffers"][0]["byteLength"] = buffer.size();
    std::string text = gltf.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string chunks = little_words(text.size()) + "JSON" + text +
                               little_words(buffer.size()) + std::string("BIN\0", 4) + buffer;
    return "glTF" + little_words(2, 12 + chunks.size()) + chunks;
}

}  // namespace inward::content
