#include "flow.hpp"

#include <bit>
#include <queue>

#include "fractal.hpp"

namespace inward::generation {
namespace {

constexpr int cells_per_least_sea = 2000;

/// Sorts by the level, which is not negative, and then by the cell, so there are no ties.
std::uint64_t turn_of(float level, int cell) {
    return std::uint64_t{std::bit_cast<std::uint32_t>(level + 0.0F)} << 32 |
           static_cast<std::uint32_t>(cell);
}

}  // namespace

Mask find_sea(const Map& heights) {
    Mask sea(heights.size);
    Mask seen(heights.size);
    const auto low = [&](int cell) { return heights[cell] < 0; };
    bool found = false;
    for (int first = 0; first < heights.cells(); ++first) {
        if (seen[first] != 0 || !low(first)) continue;
        const std::vector<int> region = region_of(first, seen, low);
        if (std::ssize(region) * cells_per_least_sea < heights.cells()) continue;
        found = true;
        for (const int cell : region) sea[cell] = 1;
    }
    if (!found) sea.values[std::ranges::min_element(heights.values) - heights.values.begin()] = 1;
    return sea;
}

Map winding_rises(int size, std::uint64_t seed) {
    Random random(seed);
    Map rises = fractal(random, size, size / 7, 0.6F, 2);
    for (float& rise : rises.values) rise = 0.1F + std::min(rise * rise, 3.0F);
    return rises;
}

Flow::Flow(const Map& heights, const Mask& sea, const Map& rises, float waywardness,
           std::uint64_t seed)
    : filled(heights), receivers(heights.size), lengths(heights.size, 1) {
    enum : std::uint8_t { dry, drained, waiting };
    Mask states = sea;
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> shore;
    const auto reach = [&](int cell, float from, float length) {
        states[cell] = waiting;
        filled[cell] = std::max(heights[cell], from + rises[cell] * length);
        shore.push(turn_of(filled[cell], cell));
    };
    for (int cell = 0; cell < sea.cells(); ++cell) {
        receivers[cell] = cell;
        if (sea[cell] != 0) {
            filled[cell] = 0;
        } else if (std::ranges::any_of(sea.around(cell),
                                       [&](int next) { return sea[next] != 0; })) {
            reach(cell, 0, 1);
        }
    }
    while (!shore.empty()) {
        const auto cell = static_cast<int>(shore.top() & UINT32_MAX);
        shore.pop();
        states[cell] = drained;
        order.push_back(cell);
        const std::array around = sea.around(cell);
        std::uint64_t whims = scramble(seed + cell);
        float steepest = -1;
        for (int way = 0; way < 8; ++way, whims >>= 8) {
            const int next = around[way];
            if (states[next] == dry) reach(next, filled[cell], length_of_way(way));
            if (states[next] != drained) continue;
            const float slope = (filled[cell] - filled[next]) / length_of_way(way) *
                                (1 - waywardness * static_cast<float>(whims & 255) / 256);
            if (slope <= steepest) continue;
            steepest = slope;
            receivers[cell] = next;
            lengths[cell] = length_of_way(way);
        }
    }
}

Map Flow::gathered(Map amounts) const {
    for (auto cell = order.rbegin(); cell != order.rend(); ++cell)
        amounts[receivers[*cell]] += amounts[*cell];
    return amounts;
}

}  // namespace inward::generation
