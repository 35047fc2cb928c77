#include "tracing_host.hpp"

#include <algorithm>

#include "inward/generation/algorithms.hpp"
#include "inward/generation/guests.hpp"

namespace inward::tools {
namespace {

/// In the sandbox's instructions.
constexpr std::int64_t work_of_a_chunk = 50'000;
/// A script that fails may have used its whole allowance.
constexpr std::size_t cost_of_a_failure = 40;

}  // namespace

TracedChunk TracingHost::paint(const generation::Surroundings& around, bool traced) {
    TracedChunk painted = paint_in_own_axes(around, traced);
    if (around.orientation.turns()) painted.blocks = around.orientation(painted.blocks);
    return painted;
}

TracedChunk TracingHost::paint_in_own_axes(const generation::Surroundings& around, bool traced) {
    TracedChunk painted;
    try {
        generation::Interior interior = host_.run(around, traced ? &painted.trace : nullptr);
        painted.blocks = std::move(interior.blocks);
        painted.cost += interior.work / work_of_a_chunk;
        painted.constant = traced && interior.same_everywhere && !painted.trace.own_block;
    } catch (const Error& error) {
        painted.failure = error.what();
        painted.cost = cost_of_a_failure;
        return painted;
    }
    const std::span<const content::Guest> guests = generation::guests_of(around, catalog_);
    if (guests.empty()) return painted;
    painted.constant = false;
    const Blocks bare = painted.blocks;
    generation::native_algorithms().guests.select(catalog_.algorithms())(painted.blocks, around,
                                                                         catalog_);
    for (const content::Guest& guest : guests) {
        const auto is_guest = [&](Cell cell) { return cell == guest.block; };
        if (generation::is_drawn(guest, around.seed) &&
            painted.blocks.where(is_guest).rows != bare.where(is_guest).rows)
            painted.seated.push_back(guest.name);
    }
    return painted;
}

}  // namespace inward::tools
