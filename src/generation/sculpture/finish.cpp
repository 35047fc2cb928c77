#include "finish.hpp"

#include <algorithm>

#include "inward/core/random.hpp"

namespace inward::generation {
namespace {

/// Up comes first, since a sprout takes the first way that is open.
constexpr auto ways_out =
    std::to_array<Int3>({{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}});

bool is_air(const Blocks& blocks, Int3 cell) {
    return inside_chunk(cell) && blocks[Step(cell)] == air_cell;
}

/// Air beyond the chunk does not count.
CellMask cells_beside_air(const Blocks& blocks) {
    const CellMask air = blocks.where([](Cell cell) { return cell == air_cell; });
    const auto row = [&](int y, int z) -> unsigned {
        return inside_chunk({0, y, z}) ? air.row(y, z) : 0;
    };
    CellMask surface;
    for (int y = 0; y < chunk_side; ++y) {
        for (int z = 0; z < chunk_side; ++z) {
            const unsigned beside = row(y, z) << 1 | row(y, z) >> 1 | row(y - 1, z) |
                                    row(y + 1, z) | row(y, z - 1) | row(y, z + 1);
            surface.rows[y * chunk_side + z] = static_cast<CellMask::Row>(beside & ~row(y, z));
        }
    }
    return surface;
}

/// It is cut short by the chunk's border and by anything in its way.
void grow(const Sprouts& sprouts, Int3 root, int length, Blocks& blocks) {
    const auto* const way =
        std::ranges::find_if(ways_out, [&](Int3 out) { return is_air(blocks, root + out); });
    if (way == ways_out.end()) return;
    Int3 cell = root + *way;
    for (; --length > 0 && is_air(blocks, cell + *way); cell += *way)
        blocks.writable_indices()[Step(cell).index()] = sprouts.stalk;
    blocks.writable_indices()[Step(cell).index()] = sprouts.tip;
}

Cell shaded(Cell cell, float factor) {
    std::uint32_t rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const auto channel = static_cast<float>(cell.variant >> shift & 0xff);
        rgb |= std::min(static_cast<std::uint32_t>(channel * factor), 0xffU) << shift;
    }
    return {cell.type, (cell.variant & 0xff000000) | std::max(rgb, 1U)};
}

}  // namespace

void finish_surface(const Sculpture& sculpture, Int3 first_cell, const content::Catalog& catalog,
                    Blocks& blocks) {
    if (sculpture.sprouts.empty() && sculpture.mottling == 0) return;
    Random random(hash_of(sculpture.seed, first_cell.x, first_cell.y, first_cell.z).low);
    const CellMask surface = cells_beside_air(blocks);
    surface.for_each_step([&](Step step) {
        for (const Sprouts& sprouts : sculpture.sprouts) {
            if (random.fraction() < sprouts.chance &&
                (!sprouts.only || blocks.indices()[step.index()] == *sprouts.only))
                grow(sprouts, step.xyz(),
                     1 + static_cast<int>(random.fraction() * sprouts.most_length), blocks);
        }
        // Three shades in all, since each is one more look to draw.
        const int shade = static_cast<int>(random.fraction() * 4) - 1;
        const Cell cell = blocks[step];
        if (std::abs(shade) == 1 && catalog[cell].tinted && cell.variant != 0)
            blocks.set(step, shaded(cell, 1 + static_cast<float>(shade) * sculpture.mottling));
    });
}

}  // namespace inward::generation
