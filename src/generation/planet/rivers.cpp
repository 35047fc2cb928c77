#include "rivers.hpp"

namespace inward::generation {
namespace {

constexpr float least_discharge = 1.1e-4F;
constexpr float most_half_width = 7;

/// In cells, by the short way round.
glm::vec2 offset_between(int from, int to, int size) {
    const auto along = [size](int gap) {
        return static_cast<float>(wrap_around(gap + 1, size) - 1);
    };
    return {along(to % size - from % size), along(to / size - from / size)};
}

/// Where a river passes a cell, from its middle. Cutting the corners keeps it from following the
/// grid.
glm::vec2 course_through(const Drainage& drainage, int cell) {
    if (drainage.is_sea(cell)) return glm::vec2(0);
    const int size = drainage.lakes.size;
    return (offset_between(cell, drainage.receivers[cell], size) +
            offset_between(cell, drainage.main_sources[cell], size)) *
           0.25F;
}

float water_level_at(const Planet& planet, int cell) {
    return block_height_of(std::max({planet.heights[cell], planet.drainage.lakes[cell], 0.0F}));
}

}  // namespace

RiverReach::Nearest RiverReach::nearest_to(glm::vec2 place) const {
    const glm::vec2 along = ends[1] - ends[0];
    const glm::vec2 from_start = place - ends[0];
    const float share = std::clamp((from_start.x * along.x + from_start.y * along.y) /
                                       (along.x * along.x + along.y * along.y + 1e-3F),
                                   0.0F, 1.0F);
    const glm::vec2 away = from_start - along * share;
    const float half_width = mix_of(half_widths[0], half_widths[1], share);
    return {std::sqrt(away.x * away.x + away.y * away.y) - half_width,
            mix_of(levels[0], levels[1], share)};
}

// A river's width goes with the root of its discharge (Leopold and Maddock, 1953).
float river_half_width(const Planet& planet, int cell) {
    const float discharge = planet.drainage.discharge[cell];
    if (discharge < least_discharge || planet.drainage.is_sea(cell)) return 0;
    return std::min(0.35F + 56 * std::sqrt(discharge), most_half_width);
}

std::vector<RiverReach> rivers_near(const Surface& surface, glm::vec2 low, glm::vec2 high) {
    const Planet& planet = surface.planet;
    const Drainage& drainage = planet.drainage;
    const float cell_width = surface.blocks_per_cell();
    const auto line_at = [&](float blocks) { return whole_below(blocks / cell_width); };
    const float margin = bank_width + most_half_width + cell_width;
    std::vector<RiverReach> reaches;
    for (int y = line_at(low.y - margin) - 1; y <= line_at(high.y + margin) + 1; ++y) {
        for (int x = line_at(low.x - margin) - 1; x <= line_at(high.x + margin) + 1; ++x) {
            const int cell = planet.heights.cell_at(x, y);
            const int next = drainage.receivers[cell];
            const float half_width = river_half_width(planet, cell);
            if (half_width == 0 || (drainage.lakes[cell] > 0 && drainage.lakes[next] > 0)) continue;
            const glm::vec2 middle = glm::vec2(x, y) + 0.5F;
            const glm::vec2 onward = offset_between(cell, next, planet.heights.size);
            // A stream keeps its own width up to the river that it joins.
            const float widened =
                std::clamp(river_half_width(planet, next), half_width, half_width * 1.3F);
            reaches.push_back({{(middle + course_through(drainage, cell)) * cell_width,
                                (middle + onward + course_through(drainage, next)) * cell_width},
                               {half_width, widened},
                               {water_level_at(planet, cell), water_level_at(planet, next)}});
        }
    }
    return reaches;
}

}  // namespace inward::generation
