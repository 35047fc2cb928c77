// A mesher that takes one face at a time and merges nothing. The real one is tested and timed
// against it.
#pragma once

#include <algorithm>
#include <vector>

#include "inward/mesh/mesher.hpp"

namespace inward::test {

struct UnitFace {
    Step step;
    int face = 0;
    Layer layer = Layer::open;
    unsigned shade = 0;
    Cell cell;

    auto operator<=>(const UnitFace&) const = default;
};

/// It has the usual speed-up of such meshers: a padded copy of the cells, so a look-up is one read.
class NaiveMesher {
public:
    NaiveMesher(const Around<Beside, 1>& chunks, const CellMask& hollow, const Catalog& catalog)
        : hollow_(hollow), catalog_(catalog) {
        for_each_cell(Int3(-1), Int3(chunk_side), [&](Int3 at) {
            const Beside& chunk = chunks[chunk_of(at)];
            cells_[index(at)] =
                chunk.volume != nullptr ? chunk.volume->blocks[Step(at)] : chunk.closed;
            opaque_[index(at)] = catalog[cells_[index(at)]].opaque();
        });
    }

    std::vector<UnitFace> faces() const {
        std::vector<UnitFace> found;
        found.reserve(chunk_cells);
        for_each_cell(Int3(0), Int3(chunk_side - 1), [&](Int3 at) {
            if (catalog_[cells_[index(at)]].opacity == 0 || hollow_[Step(at)]) return;
            for (int face = 0; face < face_count; ++face) add_face(at, face, found);
        });
        return found;
    }

private:
    static constexpr int side = chunk_side + 2;
    static constexpr int padded_cells = side * side * side;

    static int index(Int3 at) { return at.x + 1 + side * (at.z + 1 + side * (at.y + 1)); }
    bool opaque(Int3 at) const { return opaque_[index(at)]; }

    void add_face(Int3 at, int face, std::vector<UnitFace>& found) const {
        const Cell cell = cells_[index(at)];
        const Int3 front = at + normal_of(face);
        if (!opaque(at)) {
            if (opaque(front) || cells_[index(front)] == cell) return;
            found.push_back({Step(at), face, Layer::translucent, 0, cell});
        } else if (!opaque(front)) {
            found.push_back({Step(at), face, Layer::open, shade(front, face), cell});
        } else if (!inside_chunk(front) || hollow_[Step(front)]) {
            found.push_back({Step(at), face, Layer::covered, 0b01'01'01'01, cell});
        }
    }

    unsigned shade(Int3 front, int face) const {
        unsigned shades = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const Int3 across = normal_of(face_towards(width_axis(face), corner % 2));
            const Int3 above = normal_of(face_towards(height_axis(face), corner / 2));
            const int sides = (opaque(front + across) ? 1 : 0) + (opaque(front + above) ? 1 : 0);
            const int dark = sides == 2 ? 3 : sides + (opaque(front + across + above) ? 1 : 0);
            shades |= dark << 2 * corner;
        }
        return shades;
    }

    const CellMask& hollow_;
    const Catalog& catalog_;
    std::array<Cell, padded_cells> cells_;
    std::array<bool, padded_cells> opaque_{};
};

/// A mesh's quads cut back into single faces, in order.
inline std::vector<UnitFace> unit_faces(const Mesh& mesh) {
    std::vector<UnitFace> faces;
    for (int group = 0; group < layer_count * face_count; ++group) {
        const auto layer = static_cast<Layer>(group / face_count);
        for (const Quad& quad : mesh.quads_in(layer, group % face_count)) {
            Int3 last = quad.first().xyz();
            last[width_axis(quad.face())] += quad.width() - 1;
            last[height_axis(quad.face())] += quad.height() - 1;
            for_each_cell(quad.first().xyz(), last, [&](Int3 at) {
                faces.push_back(
                    {Step(at), quad.face(), layer, quad.shade(), mesh.palette[quad.material]});
            });
        }
    }
    std::ranges::sort(faces);
    return faces;
}

}  // namespace inward::test
