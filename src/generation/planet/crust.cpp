#include "fractal.hpp"
#include "lithosphere.hpp"

namespace inward::generation {
namespace {

constexpr double continental_share = 0.52;
/// Airy's isostasy, for rock of 2.8 tonnes a cubic metre on a mantle of 3.3.
constexpr float metres_per_kilometre_of_crust = 152;
/// Sea floor sinks by the root of its age, until it has cooled through (Parsons and Sclater, 1977).
constexpr float sinking_per_root_of_age = 300;
constexpr float cooled_through = 80;
constexpr float ridge_height = 1700;
constexpr float trench_depth = 3500;

/// In map widths. The hot roots of a range spread, and so it has foothills.
constexpr float root_spread = 0.016F;

void flow_outward(Map& thickness) {
    Map roots(thickness.size);
    for (int cell = 0; cell < roots.cells(); ++cell) {
        roots[cell] = 0.5F * std::max(thickness[cell] - continental_thickness - 2, 0.0F);
        thickness[cell] -= roots[cell];
    }
    roots = blurred(roots, root_spread * static_cast<float>(roots.size));
    for (int cell = 0; cell < roots.cells(); ++cell) thickness[cell] += roots[cell];
}

}  // namespace

Crust first_crust(std::uint64_t seed, int size) {
    Random random(scramble(seed));
    const Map plain = fractal(random, size, 2, 0.64F);
    const Map bend_x = fractal(random, size, 4, 0.5F, 4);
    const Map bend_y = fractal(random, size, 4, 0.5F, 4);
    const Map basins = fractal(random, size, 7, 0.6F, 5);
    const float bend = 0.022F * static_cast<float>(size);
    Map inland(size);
    for (int cell = 0; cell < inland.cells(); ++cell) {
        const int row = cell / size;
        inland[cell] = sample_linear(plain, static_cast<float>(cell % size) + bend * bend_x[cell],
                                     static_cast<float>(row) + bend * bend_y[cell]);
    }
    const float coast = quantile(inland, 1 - continental_share);

    Crust crust{Map(size), Map(size), Field<std::uint8_t>(size), Map(size)};
    for (int cell = 0; cell < inland.cells(); ++cell) {
        const float beyond = inland[cell] - coast;
        const float continent =
            continental_thickness + 0.6F * basins[cell] + 1.5F * std::min(beyond, 1.0F) - 1;
        crust.thickness[cell] =
            mix_of(oceanic_thickness, continent, ease_between(-0.3F, 0.05F, beyond));
        crust.age[cell] = std::max(60 + 25 * beyond + 10 * basins[cell], 0.0F);
    }
    return crust;
}

Map Crust::heights() const {
    const auto cells_per_width = static_cast<float>(thickness.size);
    const Map ages = blurred(age, 0.003F * cells_per_width);
    const Map deeps = blurred(trenches, 0.003F * cells_per_width);
    Map heights = blurred(thickness, 0.003F * cells_per_width);
    flow_outward(heights);
    for (int cell = 0; cell < heights.cells(); ++cell) {
        const float oceanic =
            ease_between(continental_thickness - 3, oceanic_thickness, heights[cell]);
        const float warmth = ridge_height - sinking_per_root_of_age *
                                                std::sqrt(std::min(ages[cell], cooled_through));
        heights[cell] = (heights[cell] - continental_thickness) * metres_per_kilometre_of_crust +
                        oceanic * (warmth - trench_depth * deeps[cell]);
    }
    return heights;
}

}  // namespace inward::generation
