#include "inward/generation/planet/planet.hpp"

#include "fractal.hpp"

namespace inward::generation {
namespace {

constexpr float least_land = 0.31F;
constexpr float most_land = 0.37F;
/// In metres. Rivers cut down to a lower sea, which then drowns their mouths.
constexpr float ice_age_fall = 35;
constexpr int pipe_steps = 40;
constexpr int slumps = 5;

Progress part_of(const Progress& whole, double from, double to) {
    if (!whole) return {};
    return [=](double fraction) { whole(from + (to - from) * fraction); };
}

/// A continent's edge is stretched thin and sags, so the sea comes over it as a shelf.
Map sag_of_margins(const Map& heights) {
    constexpr int small = 64;
    Map continents = resampled(heights, small);
    for (float& height : continents.values) height = ease_between(-2500, -600, height);
    continents = blurred(continents, 0.028F * small);
    for (float& share : continents.values) share = 1100 * (share - 1);
    return resampled(blurred(resampled(continents, 2 * small), 1), heights.size);
}

/// Waves and silt make plains and shelves of what lies near the level of the sea.
float levelled(float height) {
    const float reach = height > 0 ? 1100 : 450;
    return height * (1 - 0.65F * reach * reach / (reach * reach + height * height));
}

/// Adds the faults, folds and hills that are too small for plates to explain, and pours in the sea.
Map heights_of(const Crust& crust, std::uint64_t seed) {
    const int size = crust.age.size;
    Random random(scramble(seed + 3));
    const float land = draw_between(random, least_land, most_land);
    const Map floating = crust.heights();
    const Map sag = sag_of_margins(floating);
    const Map fault_x = fractal(random, size, 15, 0.62F, 5);
    const Map fault_y = fractal(random, size, 15, 0.62F, 5);
    const Map hills = fractal(random, size, 9, 0.76F);
    const Map crests = fractal(random, size, 23, 0.6F, 5);
    const Map rugged = fractal(random, size, 6, 0.5F, 3);
    const float throw_of_faults = 0.005F * static_cast<float>(size);
    Map heights(size);
    for (int cell = 0; cell < heights.cells(); ++cell) {
        const int row = cell / size;
        const float height = sample_linear(
            floating, static_cast<float>(cell % size) + throw_of_faults * fault_x[cell],
            static_cast<float>(row) + throw_of_faults * fault_y[cell]);
        const float ranges =
            std::max(height - 200, 0.0F) + 500 * ease_between(0, 1.6F, rugged[cell]);
        heights[cell] =
            height + sag[cell] +
            hills[cell] * (150 + 80 * ease_between(-500, -2500, height) + 0.07F * ranges) +
            ranges * 0.3F * (1.1F - std::min(std::abs(crests[cell]), 2.0F));
    }
    const float sea = quantile(heights, 1 - land);
    for (float& height : heights.values) height = levelled(height - sea);
    return heights;
}

/// The row or column that has the least land near it.
int emptiest_line(const Map& heights, bool rows) {
    const int size = heights.size;
    std::vector<int> land(size);
    for (int cell = 0; cell < heights.cells(); ++cell)
        land[rows ? cell / size : cell % size] += heights[cell] >= 0 ? 1 : 0;
    std::vector<int> near(size);
    const int reach = size / 10;
    for (int line = 0; line < size; ++line) {
        for (int offset = -reach; offset <= reach; ++offset)
            near[line] += land[wrap_around(line + offset, size)] * (reach + 1 - std::abs(offset));
    }
    return static_cast<int>(std::ranges::min_element(near) - near.begin());
}

struct Sketch {
    explicit Sketch(std::uint64_t seed)
        : heights(heights_of(move_plates(first_crust(seed, sketch_size), seed, drift), seed)),
          left(emptiest_line(heights, false)),
          top(emptiest_line(heights, true)) {}

    /// With its edges out at sea, where they cut the fewest continents.
    template <class Value>
    Field<Value> centred(const Field<Value>& field) const {
        return field.rolled(left * field.size / sketch_size, top * field.size / sketch_size);
    }

    Drift drift;
    Map heights;
    int left;
    int top;
};

Map erode(Map heights, std::uint64_t seed, ErosionLedger& ledger, const Progress& progress) {
    const Map rain = Weather(heights, {}, seed).rain;
    for (float& height : heights.values) height += ice_age_fall;
    cut_valleys(heights, rain, scramble(seed + 4), ledger, part_of(progress, 0, 0.6));
    PipeErosion pipes(std::move(heights), rain, ledger);
    for (int step = 0; step < pipe_steps; ++step) {
        if (progress) progress(0.6 + 0.4 * step / pipe_steps);
        pipes.step();
    }
    heights = std::move(pipes).finish();
    for (int round = 0; round < slumps; ++round) slump(heights);
    for (float& height : heights.values) height -= ice_age_fall;
    return heights;
}

}  // namespace

Greys to_greys(const Map& metres) {
    Greys greys(metres.size);
    for (int cell = 0; cell < greys.cells(); ++cell) {
        const float steps = std::clamp(metres[cell] / metres_per_grey, -32768.0F, 32767.0F);
        greys[cell] = static_cast<std::uint16_t>(sea_level_grey + whole_below(steps));
    }
    return greys;
}

Map to_metres(const Greys& greys) {
    Map metres(greys.size);
    for (int cell = 0; cell < greys.cells(); ++cell)
        metres[cell] = static_cast<float>(greys[cell] - sea_level_grey) * metres_per_grey;
    return metres;
}

Map sketch_land(std::uint64_t seed) {
    const Sketch sketch(seed);
    return sketch.centred(sketch.heights);
}

Greys shape_land(std::uint64_t seed, int size, const Progress& progress, Geology* geology) {
    Sketch sketch(seed);
    Crust crust = first_crust(seed, size);
    if (geology != nullptr) geology->coastline = sketch.centred(heights_of(crust, seed));
    crust = move_plates(std::move(crust), seed, sketch.drift, part_of(progress, 0, plates_moved));
    Map heights = sketch.centred(heights_of(crust, seed));
    if (geology != nullptr) {
        geology->uplands = heights;
        geology->crust = {sketch.centred(crust.thickness), sketch.centred(crust.age),
                          sketch.centred(crust.plates), sketch.centred(crust.trenches)};
    }
    ErosionLedger unread;
    return to_greys(erode(std::move(heights), seed, geology != nullptr ? geology->ledger : unread,
                          part_of(progress, plates_moved, 1)));
}

Planet::Planet(Map land, Latitudes latitudes, std::uint64_t planet_seed, Climate climate)
    : seed(planet_seed),
      heights(std::move(land)),
      weather(heights, latitudes, seed, climate),
      drainage(heights, weather.rain, scramble(seed + 5)) {}

}  // namespace inward::generation
