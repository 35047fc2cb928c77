#include "inward/game/studio/likeness.hpp"

#include "inward/generation/sculpture/part.hpp"
#include "inward/sim/studio/pieces.hpp"

namespace inward::game {
namespace {

constexpr int widest_likeness = 64;
/// Of blocks that are generated, since each takes a script's run.
constexpr int most_shapes_opened = 64;

struct Filled {
    Step step;
    Cell cell;
    bool built = false;
};

std::vector<Filled> filled_cells(world::World& world, const world::Branch& block, Shown shown) {
    std::vector<Filled> cells;
    sim::for_each_within(world, block, 1, [&](Int3, Cell cell, const world::Branch&, Step step) {
        const changes::Change change = world::change_at(block.changes, step);
        if (shown == Shown::edits && !change.replaced() && !change.filled()) return;
        cell = generation::stand_in_for_part(cell, step);
        if (cell != air_cell || change.filled()) cells.push_back({step, cell, change.filled()});
    });
    return cells;
}

Likeness cropped(const Likeness& whole) {
    sim::Extent extent;
    for_each_cell(Int3(0), whole.size - 1, [&](Int3 at) {
        if (whole[at] != air_cell) extent.include(at);
    });
    if (extent.empty()) return {};
    Likeness part{
        extent.size(), {}, whole.low + Vec3(extent.low) * whole.cell_width, whole.cell_width};
    for_each_cell(extent.low, extent.high, [&](Int3 at) { part.cells.push_back(whole[at]); });
    return part;
}

}  // namespace

std::vector<Cell> Likeness::kinds() const {
    std::map<Cell, int> counts;
    for (const Cell cell : cells) counts[cell] += 1;
    counts.erase(air_cell);
    std::vector<Cell> all;
    all.reserve(counts.size());
    for (const auto& [cell, count] : counts) all.push_back(cell);
    std::ranges::stable_sort(all, std::greater(), [&](Cell cell) { return counts[cell]; });
    return all;
}

Likeness likeness_of(world::World& world, world::Branch block, Shown shown) {
    constexpr int most_levels_skipped = 4;
    world::Branches& branches = world.branches();
    Likeness made;
    std::vector<Filled> cells = filled_cells(world, block, shown);
    for (int level = 0; level < most_levels_skipped && cells.size() == 1 && cells[0].built;
         ++level) {
        made.low += Vec3(cells[0].step.xyz()) * (made.cell_width /= chunk_side);
        block = branches.child(block, cells[0].step);
        cells = filled_cells(world, block, shown);
    }
    if (cells.empty()) return {};
    sim::Extent extent;
    for (const Filled& one : cells) extent.include(one.step.xyz());
    // Each cell of the block is so many of the grid's a side.
    int grain = block.changes ? chunk_side : 1;
    while (glm::any(glm::greaterThan(extent.size() * grain, Int3(widest_likeness)))) grain /= 2;
    made.low += Vec3(extent.low) * (made.cell_width /= chunk_side);
    made.cell_width /= grain;
    made.size = extent.size() * grain;
    made.cells.resize(std::size_t{1} * made.size.x * made.size.y * made.size.z);
    const auto set = [&](Int3 at, Cell cell) {
        made.cells[at.x + made.size.x * (at.z + made.size.z * at.y)] = cell;
    };

    int opened = 0;
    for (const auto& [step, cell, built] : cells) {
        const Int3 corner = (step.xyz() - extent.low) * grain;
        const content::BlockType& type = world.catalog()[cell];
        const bool shaped = grain > 1 && !type.opaque() && type.has_interior() && !type.realm &&
                            ++opened <= most_shapes_opened;
        if (!built && !shaped) {
            for_each_cell(corner, corner + grain - 1,
                          [&, whole = cell](Int3 at) { set(at, whole); });
            continue;
        }
        const world::Branch inner = branches.child(block, step);
        const bool generated_around = shown == Shown::edits && !(*block.changes)[step].replaced();
        for (const Filled& fine :
             filled_cells(world, inner, generated_around ? Shown::edits : Shown::all)) {
            const Int3 at = corner + fine.step.xyz() * grain / chunk_side;
            if (fine.cell != air_cell) {
                set(at, fine.cell);
            } else if (made[at] == air_cell) {
                set(at, branches.main_block(branches.child(inner, fine.step)));
            }
        }
    }
    return cropped(made);
}

}  // namespace inward::game
