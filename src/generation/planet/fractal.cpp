#include "fractal.hpp"

namespace inward::generation {
namespace {

/// Where a row or a column lies among an octave's lattice lines.
struct AmongLines {
    AmongLines(int cell, int size, int waves, float shift) {
        const float place = (static_cast<float>(cell) + 0.5F) * static_cast<float>(waves) /
                                static_cast<float>(size) +
                            shift;
        line = whole_below(place);
        beyond = place - static_cast<float>(line);
        weight = beyond * beyond * beyond * (10 + beyond * (6 * beyond - 15));
    }

    int line;
    float beyond;
    float weight;
};

void add_octave(Map& map, Random random, int waves, float strength) {
    Map slopes_x(waves);
    Map slopes_y(waves);
    // Without these the noise would be zero all over its lattice.
    Map levels(waves);
    for (int point = 0; point < levels.cells(); ++point) {
        slopes_x[point] = draw_between(random, -strength, strength);
        slopes_y[point] = draw_between(random, -strength, strength);
        levels[point] = draw_between(random, -strength, strength) * 0.3F;
    }
    const float shift_x = draw_between(random, 0, 1);
    const float shift_y = draw_between(random, 0, 1);
    std::vector<AmongLines> columns;
    columns.reserve(map.size);
    for (int x = 0; x < map.size; ++x) columns.emplace_back(x, map.size, waves, shift_x);

    std::vector<float> slope(waves + 2);
    std::vector<float> level(waves + 2);
    for (int y = 0; y < map.size; ++y) {
        const AmongLines row(y, map.size, waves, shift_y);
        for (int line = 0; line < waves + 2; ++line) {
            const int above = levels.cell_at(line, row.line);
            const int below = levels.cell_at(line, row.line + 1);
            slope[line] = mix_of(slopes_x[above], slopes_x[below], row.weight);
            level[line] = mix_of(levels[above] + slopes_y[above] * row.beyond,
                                 levels[below] + slopes_y[below] * (row.beyond - 1), row.weight);
        }
        float* value = &map[y * map.size];
        for (const auto& [line, beyond, weight] : columns) {
            *value++ += mix_of(level[line] + slope[line] * beyond,
                               level[line + 1] + slope[line + 1] * (beyond - 1), weight);
        }
    }
}

}  // namespace

Map fractal(Random& random, int size, int waves, float gain, int most_octaves) {
    constexpr float deviation_of_an_octave = 0.23F;
    Random seeds(random.bits());
    Map map(size);
    float strength = std::sqrt(1 - gain * gain) / deviation_of_an_octave;
    for (int octave = 0; octave < most_octaves && 2 * waves <= size; ++octave) {
        add_octave(map, Random(seeds.bits()), waves, strength);
        // Not quite double, so that no two lattices line up.
        waves = 2 * waves - (waves > 2 ? 1 : -1);
        strength *= gain;
    }
    return map;
}

}  // namespace inward::generation
