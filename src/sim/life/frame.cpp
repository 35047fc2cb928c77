#include "inward/sim/life/frame.hpp"

namespace inward::sim {

Frame::Frame(world::World& world, const world::NodeRef& eye_chunk)
    : eye_chunk_(eye_chunk),
      horizon_(world.focus(*eye_chunk)),
      eye_(on_horizon(*eye_chunk).value_or(ChunkPlace())) {}

std::optional<ChunkPlace> Frame::on_horizon(const world::Node& chunk) const {
    constexpr int most_levels = world::outer_levels + 4;
    int levels = chunk.depth() - horizon_[Int3(0)]->depth();
    if (levels < 0 || levels > most_levels) return std::nullopt;
    ChunkPlace place;
    const world::Node* top = &chunk;
    for (; levels > 0; --levels, top = top->parent())
        place = {Vec3(top->step().xyz()) + place.corner / double{chunk_side},
                 place.scale / chunk_side};
    const auto index = static_cast<int>(
        std::ranges::find(horizon_.values, top, &world::NodeRef::get) - horizon_.values.begin());
    if (index == world::Horizon::size) return std::nullopt;
    place.corner += Vec3((Int3(index % 3, index / 9, index / 3 % 3) - 1) * chunk_side);
    return place;
}

std::optional<ChunkPlace> Frame::locate(const world::Node& chunk) const {
    const std::optional<ChunkPlace> place = on_horizon(chunk);
    if (!place) return std::nullopt;
    return ChunkPlace{(place->corner - eye_.corner) / eye_.scale, place->scale / eye_.scale};
}

}  // namespace inward::sim
