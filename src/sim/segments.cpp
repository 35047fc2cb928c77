#include "segments.hpp"

namespace inward::sim {

std::optional<std::vector<Segment>> segments_to_place(world::World& world, world::Node& place,
                                                      Cell cell) {
    const content::Shape& shape = world.catalog()[cell].shape;
    std::vector<Segment> segments{{&place, cell}};
    bool has_room = true;
    for_each_cell(Int3(0), shape.size - 1, [&](Int3 segment) {
        if (segment == Int3(0) || shape.later(cell.variant) != Int3(0)) return;
        const world::NodeRef block =
            place.beside(world.upright_at(place)(shape.offset_of(segment, cell.variant)));
        has_room = has_room && block && world.catalog()[world.block(*block)].fluid() &&
                   !world.is_built(*block);
        segments.push_back({block, {cell.type, content::Shape::variant_of(segment, cell.variant)}});
    });
    return has_room ? std::optional(segments) : std::nullopt;
}

std::vector<world::NodeRef> segments_with(world::World& world, world::Node& block) {
    const Cell own = world.block(block);
    const content::Shape& shape = world.catalog()[own].shape;
    if (shape.size == Int3(1)) return {&block};
    const auto beside = [&](world::Node& from, Int3 segment) {
        const world::NodeRef other =
            from.beside(world.upright_at(block)(shape.offset_of(segment, own.variant)));
        const Cell cell = other ? world.block(*other) : air_cell;
        return cell.type == own.type && ((cell.variant ^ own.variant) & content::rotation_bits) == 0
                   ? other
                   : nullptr;
    };
    // A variant says only that a cell is not the first along an axis, so the way back is walked.
    world::NodeRef first = &block;
    for (int axis = 0; axis < 3; ++axis) {
        for (int steps = 1;
             steps < shape.size[axis] && shape.later(world.block(*first).variant)[axis] != 0;
             ++steps) {
            first = beside(*first, normal_of(face_towards(axis, -1)));
            if (!first) return {&block};
        }
    }
    std::vector<world::NodeRef> blocks;
    for_each_cell(Int3(0), shape.size - 1, [&](Int3 segment) {
        const world::NodeRef other = beside(*first, segment);
        if (other &&
            (other == &block || shape.later(world.block(*other).variant) == glm::min(segment, 1)))
            blocks.push_back(other);
    });
    return blocks;
}

std::vector<world::World::Replacements> replacements_of(std::vector<Segment> segments,
                                                        const std::string& state) {
    const Segment first = segments.front();
    std::ranges::stable_sort(segments, {},
                             [](const Segment& segment) { return segment.block->step(); });
    std::vector<world::World::Replacements> parts{{first.block->parent(), {}}};
    if (!state.empty()) parts[0].states.push_back({first.block->step(), state});
    for (const auto& [block, cell] : segments) {
        auto part = std::ranges::find(parts, block->parent(),
                                      [](const auto& one) { return one.chunk.get(); });
        if (part == parts.end()) part = parts.insert(part, {block->parent(), {}});
        part->cells.push_back({block->step(), cell});
    }
    return parts;
}

}  // namespace inward::sim
