#include "tracer.hpp"

#include "observe.hpp"

namespace inward::tools {
namespace {

Twins holders_of(const Twins& chunk, int sides) {
    return {chunk.was->holder(sides), chunk.is ? chunk.is->holder(sides) : nullptr,
            chunk.depth - 1};
}

}  // namespace

Twins Tracer::twins_at(const ChunkSpot& spot) const {
    return {reach(was_, spot), reach(is_, spot), spot.depth()};
}

bool Tracer::same_inputs(const Twins& chunk) const {
    if (!chunk.is) return !find_cell(is_.catalog(), was_.catalog().name(chunk.was->cell()));
    return chunk.was->lineage_hash() == chunk.is->lineage_hash() &&
           was_.surroundings(*chunk.was).seed == is_.surroundings(*chunk.is).seed;
}

// Each turn moves one level up, to the chunk that holds a block which differs.
Twins Tracer::origin_of(Twins chunk) const {
    while (chunk.depth > 0 && !same_inputs(chunk)) {
        const bool same_lineage = chunk.is && chunk.was->lineage_hash() == chunk.is->lineage_hash();
        chunk = holders_of(chunk, same_lineage ? sides_of_changed_neighbour(chunk) : 0);
    }
    return chunk;
}

int Tracer::sides_of_changed_neighbour(const Twins& chunk) const {
    const Neighbourhood was = was_.surroundings(*chunk.was).neighbours;
    const Neighbourhood is = is_.surroundings(*chunk.is).neighbours;
    int sides = 0;
    Neighbourhood::for_each_offset([&](Int3 offset) {
        if (was_.catalog()[was[offset]].name == is_.catalog()[is[offset]].name &&
            was[offset].variant == is[offset].variant) {
            return;
        }
        sides = generation::sides_of(chunk.was->step().xyz() + chunk.was->orientation()(offset));
    });
    return sides;
}

void Tracer::visit_upward(const Twins& chunk, const std::function<void(const Twins&)>& visit) {
    std::vector<Twins> waiting{chunk};
    while (!waiting.empty()) {
        const Twins at = std::move(waiting.back());
        waiting.pop_back();
        if (!at.was || !at.is || at.was->cell() == void_cell) continue;
        if (!visited_.insert(at.was->key()).second) continue;
        visit(at);
        // Working out a neighbourhood is what links a site to its holders.
        was_.surroundings(*at.was);
        is_.surroundings(*at.is);
        for (int sides = 0; sides < 8; ++sides) waiting.push_back(holders_of(at, sides));
    }
}

}  // namespace inward::tools
