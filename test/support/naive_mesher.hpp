// A mesher that takes one face at a time and merges nothing. The real one is tested and timed
// against it.
#pragma once

#include <algorithm>
#include <vector>

#include "inward/core/blocks.hpp"
#include "inward/render/mesh/mesh.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

struct UnitFace {
    Step step;
    int face = 0;

    auto operator<=>(const UnitFace&) const = default;
};

/// It has the usual speed-up of such meshers: a padded copy of the cells, so a look-up is one read.
inline std::vector<UnitFace> naive_faces(const Blocks& blocks) {
    static constexpr int side = chunk_side + 2;
    const auto index = [](Int3 at) { return at.x + 1 + side * (at.z + 1 + side * (at.y + 1)); };
    std::array<bool, std::size_t{side} * side * side> filled{};
    for_each_cell(Int3(0), Int3(chunk_side - 1),
                  [&](Int3 at) { filled[index(at)] = blocks[Step(at)] != air_cell; });

    std::vector<UnitFace> found;
    found.reserve(chunk_cells);
    for_each_cell(Int3(0), Int3(chunk_side - 1), [&](Int3 at) {
        if (!filled[index(at)]) return;
        for (int face = 0; face < face_count; ++face) {
            if (!filled[index(at + normal_of(face))]) found.push_back({Step(at), face});
        }
    });
    return found;
}

/// A mesh's quads cut back into single faces, in order.
inline std::vector<UnitFace> unit_faces(const Mesh& mesh) {
    std::vector<UnitFace> faces;
    for (const Quad& quad : mesh.quads) {
        Int3 last = quad.first().xyz();
        last[width_axis(quad.face())] += quad.width() - 1;
        last[height_axis(quad.face())] += quad.height() - 1;
        for_each_cell(quad.first().xyz(), last, [&](Int3 at) {
            faces.push_back({Step(at), quad.face()});
        });
    }
    std::ranges::sort(faces);
    return faces;
}

}  // namespace inward::test
