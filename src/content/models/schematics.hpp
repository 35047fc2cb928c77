// What the readers of other games' schematics share.
#pragma once

#include "../formats/compression.hpp"
#include "inward/content/models/model.hpp"

namespace inward::content {

inline std::string unpacked(std::string_view bytes) {
    return is_gzipped(bytes) ? decompress(bytes) : std::string(bytes);
}

inline Model schematic_of_size(glm::i64vec3 size) {
    Model model(size);
    model.life_size = true;
    return model;
}

/// Air takes no room in a model.
inline Model::Index index_of_block(Model& model, std::string_view name) {
    const std::string_view bare = name.substr(name.find(':') + 1);
    for (const char* const air : {"air", "cave_air", "void_air", "structure_void", "ignore"}) {
        if (bare == air) return 0;
    }
    return model.index_of({std::string(name)});
}

/// Visits a box in the order of Minecraft's formats, which is that of a chunk.
template <class Visit>
void for_each_block(Int3 size, const Progress& progress, Visit&& visit) {
    for (int y = 0; y < size.y; ++y) {
        if (progress) progress(static_cast<double>(y) / size.y);
        for_each_cell({0, y, 0}, {size.x - 1, y, size.z - 1}, visit);
    }
}

}  // namespace inward::content
