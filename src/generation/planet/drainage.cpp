#include "inward/generation/planet/drainage.hpp"

#include "flow.hpp"

namespace inward::generation {
namespace {

constexpr int cells_per_least_lake = 30'000;
/// In metres.
constexpr float least_lake_depth = 30;

/// 1 in each, and 0 elsewhere.
Map find_lakes(const Map& heights, const Mask& sea) {
    const Map spills = Flow(heights, sea, Map(heights.size), 0, 0).filled;
    const auto flooded = [&](int cell) { return sea[cell] == 0 && spills[cell] > heights[cell]; };
    Map lakes(heights.size);
    Mask seen(heights.size);
    for (int first = 0; first < heights.cells(); ++first) {
        if (seen[first] != 0 || !flooded(first)) continue;
        const std::vector<int> hollow = region_of(first, seen, flooded);
        const bool deep = std::ranges::any_of(
            hollow, [&](int cell) { return spills[cell] - heights[cell] >= least_lake_depth; });
        if (!deep || std::ssize(hollow) * cells_per_least_lake < heights.cells()) continue;
        for (const int cell : hollow) lakes[cell] = 1;
    }
    return lakes;
}

}  // namespace

Drainage::Drainage(Map& heights, const Map& rain, std::uint64_t seed) {
    const Mask sea = find_sea(heights);
    lakes = find_lakes(heights, sea);
    Map rises = winding_rises(heights.size, seed);
    Map runoff(heights.size);
    for (int cell = 0; cell < heights.cells(); ++cell) {
        rises[cell] = lakes[cell] > 0 ? 0 : metres_per_grey + rises[cell];
        runoff[cell] = sea[cell] != 0 ? 0 : rain[cell] / 1000 / static_cast<float>(heights.cells());
    }
    Flow flow(heights, sea, rises, 0.3F, seed + 1);
    discharge = flow.gathered(std::move(runoff));
    main_sources = Field<int>(heights.size);
    for (int cell = 0; cell < heights.cells(); ++cell) main_sources[cell] = cell;
    for (const int cell : flow.order) {
        (lakes[cell] > 0 ? lakes : heights)[cell] = std::max(flow.filled[cell], metres_per_grey);
        const int next = flow.receivers[cell];
        int& source = main_sources[next];
        if (source == next || discharge[cell] > discharge[source]) source = cell;
    }
    receivers = std::move(flow.receivers);
}

}  // namespace inward::generation
