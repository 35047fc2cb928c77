#include "inward/sim/ray.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

namespace inward::sim {
namespace {

/// Visits the cells of a grid that a ray crosses, in order (Amanatides and Woo, 1987).
struct GridWalk {
    /// The grid has `scale` cells to a block.
    GridWalk(const Ray& ray, double scale, Int3 first, Int3 entered_by, double start)
        : cell(first), normal(entered_by), distance(start), step_(glm::sign(ray.direction)) {
        for (int axis = 0; axis < 3; ++axis) {
            if (step_[axis] == 0) continue;
            const double border = (cell[axis] + std::max(step_[axis], 0)) / scale;
            next_[axis] = (border - ray.origin[axis]) / ray.direction[axis];
            stride_[axis] = step_[axis] / (scale * ray.direction[axis]);
        }
    }

    void advance() {
        const int axis = next_.x < std::min(next_.y, next_.z) ? 0 : next_.y < next_.z ? 1 : 2;
        distance = next_[axis];
        next_[axis] += stride_[axis];
        cell[axis] += step_[axis];
        normal = Int3(0);
        normal[axis] = -step_[axis];
    }

    Int3 cell;
    Int3 normal;
    double distance;

private:
    Int3 step_;
    Vec3 next_{std::numeric_limits<double>::infinity()};
    Vec3 stride_{0};
};

Int3 first_grain(const Ray& ray, const GridWalk& block) {
    const Int3 low = block.cell * chunk_side;
    const Vec3 entry = (ray.origin + ray.direction * block.distance) * double{chunk_side};
    return glm::clamp(cell_at(entry), low, low + chunk_side - 1);
}

std::optional<RayHit> cast_inside(world::Vicinity& vicinity, const Ray& ray, const GridWalk& block,
                                  bool stop_at_core, bool stop_at_water, int finer) {
    const world::Chunk* const chunk = vicinity.inside(block.cell);
    const Cell whole = vicinity.block(block.cell).cell;
    for (GridWalk grain(ray, chunk_side, first_grain(ray, block), block.normal, block.distance);
         chunk_of(grain.cell) == block.cell && grain.distance <= ray.length; grain.advance()) {
        const Cell cell = chunk != nullptr ? (*chunk->apparent)[Step(grain.cell)] : whole;
        if (!vicinity.type(cell).fluid() ||
            (stop_at_water && vicinity.type(cell).matter == content::Matter::liquid) ||
            (stop_at_core && depth_in_block(grain.cell) >= core_depth)) {
            return RayHit{grain.cell, grain.normal, block.normal, grain.distance};
        }
        if (finer == 0 || chunk == nullptr || !chunk->marked[Step(grain.cell)]) continue;
        world::Vicinity inner(vicinity.world(), vicinity.node(block.cell));
        const Vec3 entry = ray.origin + ray.direction * grain.distance - Vec3(block.cell);
        const Ray across{entry * double{chunk_side}, ray.direction, std::numbers::sqrt3};
        if (const std::optional<RayHit> hit = cast_ray(inner, across, RayStop::surface, finer - 1))
            return RayHit{grain.cell, grain.normal, block.normal,
                          grain.distance + hit->distance / chunk_side};
    }
    return std::nullopt;
}

}  // namespace

int depth_in_block(Int3 grain) {
    const Int3 depths = glm::min(grain & 15, 15 - (grain & 15));
    return std::min({depths.x, depths.y, depths.z});
}

std::optional<RayHit> cast_ray(world::Vicinity& vicinity, const Ray& ray, RayStop stop, int finer) {
    const Int3 first = cell_at(ray.origin);
    const Cell around = vicinity.block(first).cell;
    std::optional<RayHit> first_crossed;
    for (GridWalk walk(ray, 1, first, Int3(0), 0); walk.distance <= ray.length; walk.advance()) {
        const world::Vicinity::Block block = vicinity.block(walk.cell);
        if (block.cell == void_cell) break;
        const bool fluid = vicinity.type(block.cell).fluid();
        // A swimmer aims through the water, and someone on the shore aims at it.
        const bool stop_at_core = stop == RayStop::surface_or_core && walk.cell != first &&
                                  block.cell != air_cell && !is_part(block.cell.type) &&
                                  !(fluid && block.cell == around);
        if (fluid && !block.marked && !stop_at_core) continue;
        if (const std::optional<RayHit> hit = cast_inside(vicinity, ray, walk, stop_at_core,
                                                          stop == RayStop::surface_or_water, finer))
            return hit;
        if (stop_at_core && !first_crossed) {
            first_crossed = {first_grain(ray, walk), walk.normal, walk.normal, walk.distance};
        }
    }
    return first_crossed;
}

}  // namespace inward::sim
