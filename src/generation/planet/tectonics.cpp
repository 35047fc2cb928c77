#include "fractal.hpp"
#include "inward/core/maths.hpp"
#include "lithosphere.hpp"

namespace inward::generation {
namespace {

/// In map widths a step, and radians a step.
constexpr float least_mantle_speed = 0.0010F;
constexpr float most_mantle_speed = 0.0026F;
constexpr float most_mantle_spin = 0.007F;
// The share of each force that a plate answers in one step.
constexpr float mantle_drag = 0.15F;
constexpr float collision_drag = 1.0F;
constexpr float slab_pull = 0.25F;
/// Of a range's roots, by the next cycle.
constexpr float lasting_share = 0.38F;

/// The flow of the mantle beneath each plate.
std::vector<PlateMotion> convection(Random& random) {
    std::vector<PlateMotion> flows(plate_count);
    for (PlateMotion& flow : flows) {
        const double heading = 360 * random.fraction();
        const float speed = draw_between(random, least_mantle_speed, most_mantle_speed);
        flow = {speed * static_cast<float>(portable::cos_degrees(heading)),
                speed * static_cast<float>(portable::sin_degrees(heading)),
                draw_between(random, -most_mantle_spin, most_mantle_spin)};
    }
    return flows;
}

void answer(PlateMotion& motion, const PlateMotion& mantle, const Lithosphere::Forces& forces) {
    for (const auto part : {&PlateMotion::x, &PlateMotion::y, &PlateMotion::spin}) {
        // A small plate that is mostly overrun would otherwise be thrown about.
        const float most = part == &PlateMotion::spin ? most_mantle_spin : most_mantle_speed;
        const float change = mantle_drag * (mantle.*part - motion.*part) +
                             collision_drag * forces.resistance.*part +
                             slab_pull * forces.pull.*part;
        motion.*part =
            std::clamp(motion.*part + std::clamp(change, -most / 4, most / 4), -2 * most, 2 * most);
    }
}

/// Old ranges wear down, and their rubble builds out the shelves.
void wear_down(Map& thickness) {
    for (float& kilometres : thickness.values) {
        const float roots = kilometres - continental_thickness - 1;
        if (roots > 0) kilometres -= roots * (1 - lasting_share);
    }
    thickness = blurred(thickness, 0.003F * static_cast<float>(thickness.size));
}

}  // namespace

Crust move_plates(Crust crust, std::uint64_t seed, Drift& drift, const Progress& progress) {
    const bool leads = drift.empty();
    Random random(scramble(seed + 1));
    for (int cycle = 0; cycle < tectonic_cycles; ++cycle) {
        if (cycle > 0) wear_down(crust.thickness);
        Lithosphere plates(crust, random);
        const std::vector<PlateMotion> mantle = convection(random);
        std::vector<PlateMotion> motions = mantle;
        for (int step = cycle * steps_per_cycle; step < (cycle + 1) * steps_per_cycle; ++step) {
            if (progress) progress(static_cast<double>(step) / (tectonic_cycles * steps_per_cycle));
            if (leads) drift.push_back(motions);
            const std::array forces = plates.step(drift[step]);
            for (int plate = 0; leads && plate < plate_count; ++plate)
                answer(motions[plate], mantle[plate], forces[plate]);
        }
        crust = plates.surface();
    }
    return crust;
}

}  // namespace inward::generation
