#include "flow.hpp"
#include "inward/generation/planet/erosion.hpp"

namespace inward::generation {
namespace {

constexpr int ages = 12;
/// How far a cell falls toward the next in an age, for each root of the cells that it drains.
constexpr float erodibility = 0.075F;
/// In millimetres a year.
constexpr float usual_rain = 900;
/// The share of what a region has lost that rises again in an age, since the crust floats.
constexpr float rebound = 0.85F;
/// The share of the way to its neighbours' mean that soil creeps in an age.
constexpr float creep = 0.05F;
/// The tangent of the steepest slope that stands.
constexpr float talus = 2;

void raise_again(Map& heights, const Map& before, const Flow& flow, ErosionLedger& ledger) {
    Map lost(heights.size);
    for (const int cell : flow.order) lost[cell] = before[cell] - heights[cell];
    lost = blurred(lost, 0.008F * static_cast<float>(heights.size));
    for (const int cell : flow.order) {
        // Coasts stay where they are.
        const float rise =
            std::clamp(rebound * lost[cell], 0.0F, std::max(before[cell], 0.0F) * 0.3F);
        heights[cell] += rise;
        ledger.uplift += rise;
    }
}

void let_soil_creep(Map& heights, const Flow& flow, const Mask& sea) {
    const Map before = heights;
    for (const int cell : flow.order) {
        const std::array around = sea.around(cell);
        for (int way = 0; way < 4; ++way) {
            if (sea[around[way]] == 0)
                heights[cell] += creep / 4 * (before[around[way]] - before[cell]);
        }
    }
}

}  // namespace

void cut_valleys(Map& heights, const Map& rain, std::uint64_t seed, ErosionLedger& ledger,
                 const Progress& progress) {
    const Map before = heights;
    const Mask sea = find_sea(heights);
    Map runoff(heights.size);
    const Map rises = winding_rises(heights.size, seed);
    // Even a desert has had its wet ages.
    for (int cell = 0; cell < heights.cells(); ++cell)
        runoff[cell] = 0.6F + 0.4F * std::min(rain[cell] / usual_rain, 3.0F);
    for (int age = 0; age < ages; ++age) {
        if (progress) progress(static_cast<double>(age) / ages);
        const Flow flow(heights, sea, rises, 0.6F, seed + 1);
        const Map discharge = flow.gathered(runoff);
        raise_again(heights, before, flow, ledger);
        let_soil_creep(heights, flow, sea);
        for (const int cell : flow.order) {
            const int next = flow.receivers[cell];
            const float floor = sea[next] != 0 ? 0 : std::max(heights[next], 0.0F);
            if (heights[cell] <= floor) continue;
            const float power = erodibility * std::sqrt(discharge[cell]) / flow.lengths[cell];
            const float cut = (heights[cell] - floor) * power / (1 + power);
            heights[cell] -= cut;
            ledger.rock_to_sea += cut;
        }
    }
}

void slump(Map& heights) {
    const float most_drop = talus * eroded_width / static_cast<float>(heights.size);
    const Map before = heights;
    for (int cell = 0; cell < heights.cells(); ++cell) {
        // The sea holds up its own slopes.
        if (before[cell] <= most_drop) continue;
        const std::array around = heights.around(cell);
        for (int way = 0; way < 8; ++way) {
            const float excess =
                before[cell] - std::max(before[around[way]], 0.0F) - most_drop * length_of_way(way);
            if (excess <= 0) continue;
            heights[cell] -= excess / 10;
            heights[around[way]] += excess / 10;
        }
    }
}

}  // namespace inward::generation
