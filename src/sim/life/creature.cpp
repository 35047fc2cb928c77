#include "inward/sim/life/creature.hpp"

namespace inward::sim {
namespace {

int limb_with(Int3 cell, const content::CreatureKind& kind) {
    const auto found = std::ranges::find_if(kind.limbs, [&](const content::Limb& limb) {
        return glm::clamp(cell, limb.low, limb.high) == cell;
    });
    return found != kind.limbs.end() ? static_cast<int>(found - kind.limbs.begin()) : -1;
}

}  // namespace

BodyPose::BodyPose(const Creature& creature, const content::CreatureKind& kind)
    : centre(creature.place()) {
    const double settled = static_cast<double>(creature.ticks_settled) / ticks_to_settle;
    width = glm::mix(kind.size, 1.0, settled) * creature.chunk_place.scale;
    const Vec3 up(normal_of(creature.up));
    // It leans into a climb by only a part of it.
    const Vec3 ahead = creature.heading - up * (0.7 * glm::dot(creature.heading, up));
    const Vec3 right = glm::cross(ahead, up);
    axes = Orientation::upright(creature.up).matrix();
    if (glm::dot(right, right) > 1e-9) {
        axes[0] = glm::normalize(right);
        axes[2] = -glm::normalize(ahead);
        axes[1] = glm::cross(axes[2], axes[0]);
    }
    if (kind.gait != content::CreatureKind::Gait::swim &&
        kind.gait != content::CreatureKind::Gait::drift)
        centre += up * ((width - creature.chunk_place.scale) / 2);
}

std::vector<BodyBox> body_of(const content::CreatureKind& kind, generation::Generator& generator) {
    generation::Surroundings alone;
    alone.neighbours[Int3(0)] = {kind.block};
    alone.placed = true;
    const Blocks blocks = generator.imagine(alone).value_or(Blocks(error_cell));
    CellMask left = blocks.where([&](Cell cell) { return !generator.catalog()[cell].fluid(); });
    std::vector<BodyBox> boxes;
    CellMask(left).for_each_step([&](Step first) {
        if (!left[first]) return;
        BodyBox box{first.xyz(), first.xyz() + 1, blocks[first], limb_with(first.xyz(), kind)};
        for (const int axis : {0, 2, 1}) {
            for (bool fits = true; fits && box.high[axis] < chunk_side;
                 box.high[axis] += fits ? 1 : 0) {
                Int3 low = box.low;
                Int3 high = box.high - 1;
                low[axis] = ++high[axis];
                for_each_cell(low, high, [&](Int3 cell) {
                    fits = fits && left[Step(cell)] && blocks[Step(cell)] == box.cell &&
                           limb_with(cell, kind) == box.limb;
                });
            }
        }
        for_each_cell(box.low, box.high - 1, [&](Int3 cell) { left.set(Step(cell), false); });
        boxes.push_back(box);
    });
    std::ranges::stable_sort(boxes, std::greater(), [](const BodyBox& box) {
        const Int3 sides = box.high - box.low;
        return sides.x * sides.y + sides.y * sides.z + sides.z * sides.x;
    });
    return boxes;
}

}  // namespace inward::sim
