#include "inward/generation/lua/texels.hpp"

#include <algorithm>

namespace inward::generation {
namespace {

constexpr int last_cell = chunk_side - 1;
/// In cells, with the shell. The room within gives a player somewhere to shrink into.
constexpr int wall_thickness = 4;

static_assert(chunk_side << 4 * known_steps >= content::max_texture_side,
              "mosaics reach every texel");

/// A cell on an edge has one colour for two faces. It takes the first that has no hole there.
constexpr std::array<int, face_count> face_precedence{3, 2, 5, 4, 1, 0};

/// A column and a row of a box's face, as seen from outside. The top and the bottom are seen by one
/// who faces -z.
glm::ivec2 square_on(int face, Int3 cell, Int3 size) {
    const Int3 back = size - 1 - cell;
    const std::array columns{cell.z, back.z, cell.x, cell.x, back.x, cell.x};
    const std::array rows{back.y, back.y, back.z, cell.z, back.y, back.y};
    return {columns[face], rows[face]};
}

/// Variant 0 means no tint, so black is one step towards blue.
Cell texel_of(std::optional<std::uint32_t> rgb, BlockId type = BlockId::texel) {
    return rgb ? Cell{type, std::max(*rgb, 1U)} : air_cell;
}

/// Where a cell of a turned block, on a grid of `side`, lies in its model.
Int3 in_model(Int3 cell, int side, const content::Shape::Axes& axes) {
    Int3 model(0);
    for (int axis = 0; axis < 3; ++axis) {
        const Int3 along = (2 * cell + 1 - side) * axes[axis];
        model[axis] = (along.x + along.y + along.z + side - 1) / 2;
    }
    return model;
}

/// A cube of cells that fills a textured block.
struct TexelGrid {
    TexelGrid(const content::BlockType& type, Cell block, int cells)
        : textures(type.textures), axes(type.shape.axes(block.variant)), side(cells) {}

    const content::FaceTextures& textures;
    content::Shape::Axes axes;
    int side;

    bool on_face(Int3 cell, int face) const {
        return cell[axis_of(face)] == (sign_of(face) < 0 ? 0 : side - 1);
    }
    bool on_shell(Int3 cell) const { return glm::clamp(cell, 1, side - 2) != cell; }

    std::optional<std::uint32_t> colour(Int3 cell, int face) const {
        const glm::ivec2 square = square_on(face, cell, Int3(side));
        return textures[face].texture->mean(side, square.x, square.y);
    }

    Cell shell_cell(Int3 cell) const {
        std::optional<std::uint32_t> rgb;
        bool finer = false;
        for (const int face : face_precedence) {
            if (!on_face(cell, face)) continue;
            if (!rgb) rgb = colour(cell, face);
            finer = finer || textures[face].texture->finer_than(side);
        }
        return texel_of(rgb, finer ? BlockId::mosaic : BlockId::texel);
    }

    /// Paints the shell's part in the chunk whose first cell is `corner`.
    Blocks paint_shell(Blocks blocks, Int3 corner) const {
        for_each_cell(Int3(0), Int3(last_cell), [&](Int3 cell) {
            if (on_shell(corner + cell))
                blocks.set(Step(cell), shell_cell(in_model(corner + cell, side, axes)));
        });
        blocks.compact();
        return blocks;
    }
};

/// Air for the view to pass through, with the block itself in each corner for a way on.
Blocks open_core(Cell block) {
    Blocks blocks;
    for_each_cell(Int3(0), Int3(1),
                  [&](Int3 corner) { blocks.set(Step(1 + corner * (last_cell - 2)), block); });
    return blocks;
}

Blocks walled_core(Cell block) {
    Blocks blocks(block);
    for_each_cell(Int3(wall_thickness), Int3(last_cell - wall_thickness),
                  [&](Int3 cell) { blocks.set(Step(cell), air_cell); });
    return blocks;
}

/// Of a cell in a box. Inside one with no holes is the mean of its top.
Cell box_cell(const content::Shape::Part& box, Int3 cell) {
    const Int3 size = box.high - box.low + 1;
    for (const int face : face_precedence) {
        if (cell[axis_of(face)] != (sign_of(face) < 0 ? box.low : box.high)[axis_of(face)])
            continue;
        return texel_of(
            box.textures[face].texture->mean({size[width_axis(face)], size[height_axis(face)]},
                                             square_on(face, cell - box.low, size)));
    }
    const bool holed = std::ranges::any_of(
        box.textures, [](const content::TextureFile& face) { return face.texture->cover() < 1; });
    return holed ? air_cell : texel_of(box.textures[face_precedence[0]].texture->mean());
}

/// Two upright sheets, from corner to corner.
Cell cross_cell(const content::Shape::Part& box, Int3 cell) {
    if (cell.x != cell.z && cell.x != last_cell - cell.z) return air_cell;
    return texel_of(
        box.textures[0].texture->mean({chunk_side, box.high.y + 1}, {cell.x, box.high.y - cell.y}));
}

/// A variant does not say which of several later segments a block is, so all show the second.
Blocks model_interior(const content::Shape& shape, std::uint32_t variant) {
    const Int3 segment = Int3(variant >> content::first_segment_bit) >> Int3(0, 1, 2) & 1;
    const content::Shape::Axes axes = shape.axes(variant);
    Blocks blocks;
    for (int index = 0; index < chunk_cells; ++index) {
        const Int3 cell = in_model(Step(index).xyz(), chunk_side, axes) + segment * chunk_side;
        for (const content::Shape::Part& box : shape.parts) {
            if (glm::clamp(cell, box.low, box.high) != cell) continue;
            const Cell found = shape.model == content::Shape::Model::cross ? cross_cell(box, cell)
                                                                           : box_cell(box, cell);
            if (found != air_cell) blocks.set(Step(index), found);
        }
    }
    blocks.compact();
    return blocks;
}

}  // namespace

Blocks textured_interior(Cell block, const content::Catalog& catalog) {
    const content::BlockType& type = catalog[block];
    if (type.shape.model != content::Shape::Model::cube)
        return model_interior(type.shape, block.variant);
    return TexelGrid(type, block, chunk_side)
        .paint_shell(type.see_through() ? open_core(block) : walled_core(block), Int3(0));
}

Int3 cell_showing(int face, glm::ivec2 square, int side) {
    Int3 cell(0);
    cell[axis_of(face)] = sign_of(face) < 0 ? 0 : side - 1;
    // Each way is either kept or mirrored, so going to a square and coming from one are alike.
    const auto move_to = [&](glm::ivec2 place) {
        cell[width_axis(face)] = place.x;
        cell[height_axis(face)] = place.y;
    };
    move_to(square);
    move_to(square_on(face, cell, Int3(side)));
    return cell;
}

Blocks mosaic_interior(const Surroundings& surroundings, const content::Catalog& catalog) {
    const Cell plain{BlockId::texel, surroundings.block().variant};
    Int3 corner(0);
    int side = chunk_side;
    for (int up = 0; up < known_steps; ++up) {
        corner += surroundings.steps[up].xyz() * side;
        side *= chunk_side;
        const Cell ancestor = surroundings.ancestors[up].value_or(air_cell);
        if (ancestor.type == BlockId::mosaic) continue;

        const content::BlockType& type = catalog[ancestor];
        const TexelGrid grid(type, ancestor, side);
        if (!type.textured() || !(grid.on_shell(corner) || grid.on_shell(corner + last_cell)))
            break;
        return grid.paint_shell(Blocks(type.see_through() ? air_cell : plain), corner);
    }
    return Blocks(plain);
}

Blocks texel_interior(const Surroundings& surroundings, const content::Catalog& catalog) {
    return catalog[surroundings.block()].mosaic ? mosaic_interior(surroundings, catalog)
                                                : textured_interior(surroundings.block(), catalog);
}

}  // namespace inward::generation
