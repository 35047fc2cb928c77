#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "inward/core/cell.hpp"
#include "inward/core/cell_mask.hpp"

namespace inward {

/// The axes along a face's width and height.
constexpr int width_axis(int face) {
    return axis_of(face) == 0 ? 2 : 0;
}
constexpr int height_axis(int face) {
    return axis_of(face) == 1 ? 2 : 1;
}

/// A rectangle of equal faces. res/shaders/blocks.vert reads the same bits.
struct Quad {
    /// `shade` holds two bits of ambient occlusion for each corner, at 2 * (right + 2 * top).
    static constexpr Quad make(Step first, int face, int width, int height, unsigned shade,
                               std::uint16_t palette_index) {
        const auto shape = static_cast<unsigned>(first.index() | (width - 1) << 12 |
                                                 (height - 1) << 16 | face << 20);
        return {shape | shade << 23, palette_index};
    }

    Step first() const { return Step(static_cast<int>(shape & 0xfff)); }
    int width() const { return static_cast<int>(shape >> 12 & 15) + 1; }
    int height() const { return static_cast<int>(shape >> 16 & 15) + 1; }
    int face() const { return static_cast<int>(shape >> 20 & 7); }
    unsigned shade() const { return shape >> 23; }

    bool operator==(const Quad&) const = default;

    std::uint32_t shape = 0;
    std::uint32_t material = 0;
};

/// How a group of quads is drawn.
enum class Layer {
    /// Opaque faces that look into air or something clear.
    open,
    /// Opaque faces against a block that is, or may come to be, drawn from its interior. They plug
    /// the holes in that interior, so the meshes of two chunks never have to change in step.
    covered,
    translucent,
};
inline constexpr int layer_count = 3;

/// One chunk's quads, grouped by layer and then by face.
struct Mesh {
    static constexpr int group(Layer layer, int face) {
        return static_cast<int>(layer) * face_count + face;
    }
    std::span<const Quad> quads_in(Layer layer, int face) const {
        const int at = group(layer, face);
        return std::span(quads).subspan(starts[at], starts[at + 1] - starts[at]);
    }

    std::vector<Quad> quads;
    std::array<std::uint32_t, layer_count * face_count + 1> starts{};
    std::vector<Cell> palette;
    /// The blocks that are left out, because their own chunks draw them.
    CellMask hollow;
    /// The blocks, hollow or not, with a face that can be seen.
    CellMask exposed;
};

}  // namespace inward
