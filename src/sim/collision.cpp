#include "inward/sim/collision.hpp"

#include <algorithm>
#include <cmath>

namespace inward::sim {
namespace {

/// In grains: far above rounding, and far below anything seen.
constexpr double touching = 1e-6;

Int3 low_grain(const Box& box) {
    return cell_at(box.low * double{chunk_side} + touching);
}

Int3 high_grain(const Box& box) {
    return cell_at(box.high * double{chunk_side} - touching);
}

template <class Test>
bool any_cell(Int3 low, Int3 high, Test&& test) {
    for (int y = low.y; y <= high.y; ++y) {
        for (int z = low.z; z <= high.z; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                if (test(Int3(x, y, z))) return true;
            }
        }
    }
    return false;
}

/// Offsets in a cube, nearest first. Up counts as nearer than down, so that a body surfaces.
std::vector<Int3> offsets_by_distance(int radius) {
    std::vector<Int3> offsets;
    for_each_cell(Int3(-radius), Int3(radius), [&](Int3 offset) { offsets.push_back(offset); });
    std::ranges::stable_sort(offsets, {}, [](Int3 offset) {
        const Int3 square = offset * offset;
        return 4 * (square.x + square.z) + (offset.y > 0 ? 3 : 6) * square.y;
    });
    return offsets;
}

}  // namespace

Box box_of(const Pose& pose) {
    const double height = pose.height();
    const Orientation axes = pose.axes();
    const Vec3 one = pose.eye.offset - axes(Vec3(half_width, eye_level, half_width)) * height;
    const Vec3 other = pose.eye.offset + axes(Vec3(half_width, 1 - eye_level, half_width)) * height;
    return {glm::min(one, other), glm::max(one, other)};
}

bool Obstacles::solid_within(Int3 block, Int3 low_grain, Int3 high_grain) {
    const world::Vicinity::Block outside = vicinity_.block(block);
    if (vicinity_.type(outside.cell).matter != content::Matter::solid && !outside.marked)
        return false;
    if (std::ranges::find(ignored_, block) != ignored_.end()) return false;
    const world::Chunk* const inside = vicinity_.inside(block);
    const Int3 origin = block * chunk_side;
    return inside == nullptr || inside->solid.any_in(glm::max(low_grain - origin, 0),
                                                     glm::min(high_grain - origin, chunk_side - 1));
}

bool Obstacles::solid_within(Int3 low_grain, Int3 high_grain) {
    return any_cell(chunk_of(low_grain), chunk_of(high_grain),
                    [&](Int3 block) { return solid_within(block, low_grain, high_grain); });
}

bool Obstacles::overlap(const Box& box) {
    return solid_within(low_grain(box), high_grain(box));
}

double Obstacles::sweep(const Box& box, int axis, double distance) {
    if (distance == 0) return 0;
    const int sign = distance > 0 ? 1 : -1;
    const auto leading = [&](const Box& at) {
        return (sign > 0 ? high_grain(at) : low_grain(at))[axis];
    };
    const int last = leading(box + Vec3(distance));
    Int3 low = low_grain(box);
    Int3 high = high_grain(box);
    for (int layer = leading(box); layer != last;) {
        layer += sign;
        low[axis] = high[axis] = layer;
        if (!solid_within(low, high)) continue;
        const double gap = sign > 0 ? layer / double{chunk_side} - box.high[axis]
                                    : box.low[axis] - (layer + 1) / double{chunk_side};
        return gap * chunk_side > touching ? sign * gap : 0;
    }
    return distance;
}

void Obstacles::ignore_overlapped(const Box& box) {
    const Int3 low = low_grain(box);
    const Int3 high = high_grain(box);
    for_each_cell(chunk_of(low), chunk_of(high), [&](Int3 block) {
        if (solid_within(block, low, high)) ignored_.push_back(block);
    });
}

bool Obstacles::meets_solid_block(const Box& box) {
    return any_cell(chunk_of(low_grain(box)), chunk_of(high_grain(box)), [&](Int3 block) {
        return vicinity_.type(vicinity_.block(block).cell).matter == content::Matter::solid;
    });
}

std::optional<Vec3> Obstacles::nearest_room(const Pose& pose, std::size_t most_opened) {
    static const std::vector<Int3> near = offsets_by_distance(4);
    static const std::vector<Int3> far = offsets_by_distance(12);
    const Box box = box_of(pose);
    const Orientation axes = pose.axes();
    const double height = pose.height();
    const auto search = [&](std::span<const Int3> offsets, double spacing,
                            bool skip_solid_blocks) -> std::optional<Vec3> {
        for (const Int3 offset : offsets) {
            if (vicinity_.opened() > most_opened) break;
            const Vec3 move = Vec3(axes(offset)) * spacing;
            const Box moved = box + move;
            if (!(skip_solid_blocks && meets_solid_block(moved)) && !overlap(moved)) return move;
        }
        return std::nullopt;
    };
    // Farther off, only the gaps between whole blocks are tried, or thousands would have to be
    // opened.
    std::optional<Vec3> room = search(near, height / 8, false);
    if (!room) room = search(far, height / 2, true);
    if (!room) return std::nullopt;

    // Come back from the lattice until the box touches something, so that a slide is smooth.
    for (const int axis : {axes.axis(0), axes.axis(1), axes.axis(2)})
        (*room)[axis] += sweep(box + *room, axis, -(*room)[axis]);
    return room;
}

}  // namespace inward::sim
