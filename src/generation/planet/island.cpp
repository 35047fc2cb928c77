#include "inward/generation/planet/island.hpp"

namespace inward::generation {

Map as_island(std::span<const float> heights, int width, int most_size) {
    const int height = static_cast<int>(heights.size()) / width;
    const int rim = std::max(width, height) / 14;
    Map map(std::max(width, height) + 2 * rim);
    Map land(map.size);
    for (int cell = 0; cell < map.cells(); ++cell) {
        const int x = cell % map.size - (map.size - width) / 2;
        const int y = cell / map.size - (map.size - height) / 2;
        const int nearest_x = std::clamp(x, 0, width - 1);
        const int nearest_y = std::clamp(y, 0, height - 1);
        const float beyond = std::sqrt(static_cast<float>((x - nearest_x) * (x - nearest_x) +
                                                          (y - nearest_y) * (y - nearest_y)));
        map[cell] = mix_of(heights[nearest_y * width + nearest_x], -300,
                           ease_between(0, static_cast<float>(rim), beyond));
        land[cell] = map[cell] > 0 ? 1 : 0;
    }
    // Most elevation models have a flat sea, so it is given a floor that falls away from the coast.
    land = resampled(blurred(resampled(land, 128), 3), map.size);
    for (int cell = 0; cell < map.cells(); ++cell) {
        if (map[cell] <= 0)
            map[cell] = std::min(map[cell], -20 - 1500 * ease_between(0.5F, 0, land[cell]));
    }
    return resampled(map, std::min(map.size, most_size));
}

}  // namespace inward::generation
