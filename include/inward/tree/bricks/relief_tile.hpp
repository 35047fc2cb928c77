// A relief made ready for rays: how the closed `core:realm` cells of one chunk are drawn.
#pragma once

#include "inward/generation/realm_view.hpp"
#include "inward/tree/bricks/faces.hpp"
#include "inward/tree/bricks/packed.hpp"

namespace inward::tree {

/// As res/shaders/relief.glsl reads it. Each colour is the square root of half its value.
struct PackedPillar {
    /// For each cell of the chunk.
    static constexpr int height_units = 2048;

    glm::u8vec3 top{0};
    /// Below this share of its height, in 255ths, only a cut can show it. Its lowest bit is set for
    /// a sea, and the next if it glows.
    std::uint8_t foot = 0;
    /// Five bits of red, six of green and five of blue.
    std::uint16_t side = 0;
    std::uint16_t height = 0;
};

/// For each of the chunk's 16×16 columns of cells: 1, 2², 4² and 8² pillars. All of them lie in
/// rows as the texels of the chunk's upper face do.
inline constexpr int pillars_in_a_cell = 1 + 4 + 16 + 64;
using ReliefTile =
    std::array<PackedPillar, std::size_t{generation::column_area} * pillars_in_a_cell>;

struct BakedRelief {
    BakedRelief(const generation::RealmView::Side& side, const Blocks& blocks, const Faces& faces);

    std::shared_ptr<const Packed<ReliefTile>> tile;
    int up;
    /// Of what a cut shows.
    content::Colour depths{0};
    /// Its `core:realm` cells. Then those that any pillar reaches, that anything in the landscape
    /// may reach, and that do not lie deep under the ground.
    CellMask cells;
    CellMask filled;
    CellMask reached;
    CellMask shallow;
};

}  // namespace inward::tree
