#include "inward/sim/aim.hpp"

#include "inward/generation/sculpture/part.hpp"
#include "inward/sim/ray.hpp"

namespace inward::sim {

Box Spot::box() const {
    const double side = fine ? 1.0 / chunk_side : 1;
    return {Vec3(at) * side, Vec3(at + 1) * side};
}

Cell Spot::cell(world::Vicinity& vicinity) const {
    return fine ? vicinity.grain(at) : vicinity.block(at).cell;
}

world::NodeRef Spot::node(world::Vicinity& vicinity) const {
    const world::NodeRef block = vicinity.node(fine ? chunk_of(at) : at);
    return fine && block ? block->child(Step(at)) : block;
}

bool Spot::meets(const Box& body) const {
    constexpr double touching = 1e-7;
    const Box own = box();
    return glm::all(
        glm::lessThan(glm::max(own.low, body.low) + touching, glm::min(own.high, body.high)));
}

namespace {

/// It gives way to a block, as it would if it were trodden on.
bool is_wild_plant(const Spot& spot, world::Vicinity& vicinity) {
    const auto [cell, marked] = vicinity.block(spot.at);
    world::World& world = vicinity.world();
    if (marked || vicinity.type(cell).matter != content::Matter::soft ||
        world.catalog().conduct(cell.type).behaviour)
        return false;
    const world::NodeRef block = spot.node(vicinity);
    return block && !world.identify(*block).site->placed();
}

}  // namespace

std::optional<Aim> aim(const Pose& pose, world::Vicinity& vicinity, bool fine) {
    const std::optional<RayHit> hit =
        cast_ray(vicinity, {pose.eye.offset, pose.look(), arm_reach * pose.height()});
    if (!hit) return std::nullopt;
    Aim aimed{{fine ? hit->grain : hit->block(), fine}, std::nullopt};
    aimed.seen = vicinity.world().identify(*pose.eye.chunk).enclosing;
    for (const Cell cell : {vicinity.grain(hit->grain), aimed.hit.cell(vicinity)}) {
        if (cell != air_cell && !is_part(cell.type)) aimed.seen = cell.type;
    }
    const auto is_free = [&](const Spot& spot) {
        const Cell cell = spot.cell(vicinity);
        return vicinity.type(cell).fluid() || generation::is_slight_part(cell) ||
               (!fine && is_wild_plant(spot, vicinity));
    };
    // On rough ground a ray can reach a grain through the worn top of the next block, so the side
    // that it came in by may not be free.
    for (const Int3 side :
         {fine ? Int3(0) : hit->block_normal, hit->grain_normal, normal_of(pose.up)}) {
        const Spot beside{aimed.hit.at + side, fine};
        if (side == Int3(0) || !is_free(beside)) continue;
        aimed.free = beside;
        break;
    }
    // A sculpted surface may lie a few parts deep, and then the last free block on the way will do.
    const bool sculpted = is_part(aimed.hit.cell(vicinity).type);
    for (int back = 1; sculpted && !fine && !aimed.free && back < hit->distance * 4; ++back) {
        const Spot before{cell_at(pose.eye.offset + pose.look() * (hit->distance - back / 4.0))};
        if (is_free(before)) aimed.free = before;
    }
    return aimed;
}

std::optional<Int3> offset_between(const world::Node& from, const world::Node& to, int most) {
    std::vector<Int3> differences;
    for (const world::Node *a = &from, *b = &to; a != b; a = a->parent(), b = b->parent())
        differences.push_back(b->step().xyz() - a->step().xyz());
    Int3 offset(0);
    for (; !differences.empty(); differences.pop_back()) {
        offset = offset * chunk_side + differences.back();
        if (glm::clamp(offset, -most, most) != offset) return std::nullopt;
    }
    return offset;
}

}  // namespace inward::sim
