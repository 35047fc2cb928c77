// A block's shape and colours in a small grid, for its icon and its ghost.
#pragma once

#include "inward/content/texture.hpp"
#include "inward/world/world.hpp"

namespace inward::game {

struct Likeness {
    /// Air outside it.
    Cell operator[](Int3 at) const {
        return glm::clamp(at, Int3(0), size - 1) == at && !cells.empty()
                   ? cells[at.x + size.x * (at.z + size.z * at.y)]
                   : air_cell;
    }
    /// Its different blocks, the commonest first.
    std::vector<Cell> kinds() const;

    /// It is cropped to what is not air, and has no cells if nothing is.
    Int3 size{1};
    std::vector<Cell> cells{};
    /// In widths of the block: where it begins, and the width of a cell.
    Vec3 low{0};
    double cell_width = 1;
};

enum class Shown { all, edits };
Likeness likeness_of(world::World& world, world::Branch block, Shown shown = Shown::all);

inline constexpr int portrait_side = 96;
/// From above its corner of +x and +z, on a clear ground.
content::Image portrait_of(const Likeness& likeness, const content::Catalog& catalog);

}  // namespace inward::game
