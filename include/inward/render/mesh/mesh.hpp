// Binary greedy meshing: from a mask of cells to the quads of its surface, 16 faces at a time.
// Quads only say where a ray first meets something, so they merge across types and light.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "inward/core/cell_mask.hpp"

namespace inward::render {

/// A rectangle of faces. res/shaders/quads.vert reads the same bits.
struct Quad {
    static constexpr Quad make(Step first, int face, int width, int height) {
        return {static_cast<std::uint32_t>(first.index() | (width - 1) << 12 | (height - 1) << 16 |
                                           face << 20)};
    }

    Step first() const { return Step(static_cast<int>(bits & 0xfff)); }
    int width() const { return static_cast<int>(bits >> 12 & 15) + 1; }
    int height() const { return static_cast<int>(bits >> 16 & 15) + 1; }
    int face() const { return static_cast<int>(bits >> 20); }

    bool operator==(const Quad&) const = default;

    std::uint32_t bits = 0;
};

/// One chunk's quads, by face and then by rising depth along the face's axis.
struct Mesh {
    /// Those of a face in the layers from `low` up to `high`, which is left out.
    std::span<const Quad> in_layers(int face, int low, int high) const {
        const std::uint16_t first = starts[face * chunk_side + low];
        return std::span(quads).subspan(first, starts[face * chunk_side + high] - first);
    }

    std::vector<Quad> quads;
    std::array<std::uint16_t, face_count * chunk_side + 1> starts{};
};

/// The chunk stands alone, so its surface is closed. Any thread.
Mesh build_mesh(const CellMask& filled);
/// The same, in the room that a mesh already has.
void build_mesh(const CellMask& filled, Mesh& mesh);

}  // namespace inward::render
