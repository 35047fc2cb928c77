#include "lithosphere.hpp"

#include <utility>

#include "fractal.hpp"

namespace inward::generation {
namespace {

constexpr std::int16_t nowhere = INT16_MIN;
/// For each unit of area, that of a disc of a plate's usual radius.
constexpr float plate_inertia = 0.02F;
/// In millions of years.
constexpr float step_duration = 2;
/// In kilometres. Thicker crust is too light to sink, and none can stand at over the most.
constexpr float too_light_to_sink = 20;
constexpr float most_thickness = 90;

// In map widths beyond a trench: where a slab feeds volcanoes, and where it is gone.
constexpr float trench_width = 0.006F;
constexpr float arc_distance = 0.028F;
constexpr float slab_length = 0.065F;
// Kilometres of crust for each map width that the lower plate travels.
constexpr float arc_growth = 420;
constexpr float fold_growth = 800;

float torus_gap(float from, float to) {
    const float gap = std::abs(from - to);
    return std::min(gap, std::abs(gap - 1));
}

struct Nucleus {
    float squared_distance(float other_x, float other_y) const {
        const float across = torus_gap(x, other_x);
        const float down = torus_gap(y, other_y);
        return across * across + down * down;
    }

    float x;
    float y;
    /// Makes some plates larger than others.
    float head_start;
};

/// Each is the farthest from the others of a few tries.
std::vector<Nucleus> scatter_nuclei(Random& random) {
    std::vector<Nucleus> nuclei;
    while (nuclei.size() < plate_count) {
        Nucleus best{};
        float most_room = -1;
        for (int attempt = 0; attempt < 3; ++attempt) {
            const Nucleus tried{draw_between(random, 0, 1), draw_between(random, 0, 1),
                                draw_between(random, 0, 0.025F)};
            float room = 1;
            for (const Nucleus& other : nuclei)
                room = std::min(room, other.squared_distance(tried.x, tried.y));
            if (room <= most_room) continue;
            most_room = room;
            best = tried;
        }
        nuclei.push_back(best);
    }
    return nuclei;
}

int nearest_nucleus(std::span<const Nucleus> nuclei, float x, float y) {
    int nearest = 0;
    float least = 1;
    for (int plate = 0; plate < plate_count; ++plate) {
        const float distance = nuclei[plate].squared_distance(x, y) - nuclei[plate].head_start;
        if (distance < least) nearest = plate;
        least = std::min(least, distance);
    }
    return nearest;
}

std::array<float, 2> velocity_at(std::array<float, 2> arm, const PlateMotion& motion) {
    return {motion.x - motion.spin * arm[1], motion.y + motion.spin * arm[0]};
}

void push(PlateMotion& force, std::array<float, 2> arm, float x, float y) {
    force.x += x;
    force.y += y;
    force.spin += arm[0] * y - arm[1] * x;
}

}  // namespace

Lithosphere::Lithosphere(const Crust& crust, Random& random) : tops_(crust.age.size) {
    const int size = tops_.size;
    const std::vector<Nucleus> nuclei = scatter_nuclei(random);
    for (const Nucleus& nucleus : nuclei) plates_.push_back({{size, nucleus.x, nucleus.y}});
    const Map bend_x = fractal(random, size, 3, 0.5F, 6);
    const Map bend_y = fractal(random, size, 3, 0.5F, 6);
    constexpr float bend = 0.036F;
    weakness_ = fractal(random, size, 13, 0.7F, 3);
    for (float& weakness : weakness_.values)
        weakness = std::clamp(1 + 0.35F * weakness, 0.2F, 2.0F);
    const auto place = [size](int cell) {
        return (static_cast<float>(cell) + 0.5F) / static_cast<float>(size);
    };
    for (int cell = 0; cell < tops_.cells(); ++cell) {
        const int nearest = nearest_nucleus(nuclei, place(cell % size) + bend * bend_x[cell],
                                            place(cell / size) + bend * bend_y[cell]);
        Plate& plate = plates_[nearest];
        plate.area += 1;
        plate.mean_age += (crust.age[cell] - plate.mean_age) / plate.area;
        tops_[cell] = add_parcel(cell, nearest, crust.thickness[cell], -crust.age[cell]);
    }
}

Lithosphere::ParcelId Lithosphere::add_parcel(int cell, int plate, float thickness, float born) {
    Plate& owner = plates_[plate];
    owner.spots.push_back(owner.pose.spot_of(cell));
    owner.parcels.push_back({thickness, born, 0, weakness_[cell]});
    return ParcelId::of(plate, owner.parcels.size() - 1, odd_);
}

std::array<Lithosphere::Forces, plate_count> Lithosphere::step(
    std::span<const PlateMotion> motions) {
    now_ += step_duration;
    drop_melted_slabs();
    for (int plate = 0; plate < plate_count; ++plate) plates_[plate].pose.advance(motions[plate]);
    lay_out();
    settle_overlaps();
    fill_rifts();

    std::array<Forces, plate_count> forces{};
    trenches_.clear();
    for (std::size_t at = 0; at < overlaps_.size(); ++at) {
        fetch_beyond(at);
        const auto [cell, low] = overlaps_[at];
        const ParcelId high = tops_[cell];
        Plate& under = plates_[low.plate()];
        Plate& over = plates_[high.plate()];
        Parcel& lower = under.parcels[low.place()];
        Parcel& upper = over.parcels[high.place()];
        const std::array lower_arm = under.pose.arm_of(under.spots[low.place()]);
        const std::array upper_arm = over.pose.arm_of(over.spots[high.place()]);
        const std::array going = velocity_at(lower_arm, motions[low.plate()]);
        const std::array coming = velocity_at(upper_arm, motions[high.plate()]);
        const float x = going[0] - coming[0];
        const float y = going[1] - coming[1];
        const float travel = std::sqrt(x * x + y * y);
        if (lower.thickness > too_light_to_sink) {
            push(forces[low.plate()].resistance, lower_arm, -x, -y);
            push(forces[high.plate()].resistance, upper_arm, x, y);
            fold(lower, upper, travel);
        } else {
            push(forces[low.plate()].pull, lower_arm, x, y);
            if (lower.sunk < trench_width) trenches_.emplace_back(cell, travel);
            subduct(lower, upper, travel);
            if (lower.sunk > slab_length) melted_.push_back(low);
        }
    }
    for (int plate = 0; plate < plate_count; ++plate) {
        for (PlateMotion* const force : {&forces[plate].resistance, &forces[plate].pull}) {
            const float area = plates_[plate].area + 1;
            *force = {force->x / area, force->y / area, force->spin / (area * plate_inertia)};
        }
    }
    return forces;
}

/// A continent rides over any sea floor, and a younger plate over an older. What has begun to go
/// under stays under.
float Lithosphere::buoyancy(ParcelId id) const {
    return (parcel(id).thickness > too_light_to_sink ? 1e4F : 0) - plates_[id.plate()].mean_age -
           parcel(id).sunk * 1e5F;
}

/// Their places are kept, so that the others stay in the order of the map.
void Lithosphere::drop_melted_slabs() {
    for (const ParcelId id : melted_) plates_[id.plate()].spots[id.place()].x = nowhere;
    melted_.clear();
}

void Lithosphere::lay_out() {
    const bool odd = odd_ = !odd_;
    overlaps_.clear();
    ParcelId* const tops = tops_.values.data();
    const int rows_ahead = 2 * tops_.size;
    const int last_cell = tops_.cells() - 1;
    for (int plate = 0; plate < plate_count; ++plate) {
        const auto cell_of = plates_[plate].pose.placer();
        std::size_t place = 0;
        for (const PlatePose::Spot spot : plates_[plate].spots) {
            const ParcelId id = ParcelId::of(plate, place++, odd);
            if (spot.x == nowhere) continue;
            const int cell = cell_of(spot);
            // A turned plate's rows cross the map's, which the processor does not foresee.
            __builtin_prefetch(&tops[std::min(cell + rows_ahead, last_cell)], 1);
            if (tops[cell].odd() != odd) {
                tops[cell] = id;
            } else {
                overlaps_.push_back({cell, id});
            }
        }
    }
}

/// A large map's parcels are far from the cache. Finding an upper one takes its cell first.
[[gnu::always_inline]] inline void Lithosphere::fetch_beyond(std::size_t overlap) const {
    constexpr std::size_t ahead = 24;
    if (overlap + 2 * ahead >= overlaps_.size()) return;
    __builtin_prefetch(&tops_.values[overlaps_[overlap + 2 * ahead].cell]);
    const Overlap& next = overlaps_[overlap + ahead];
    for (const ParcelId id : {next.lower, tops_[next.cell]}) {
        __builtin_prefetch(&parcel(id));
        __builtin_prefetch(&plates_[id.plate()].spots[id.place()]);
    }
}

void Lithosphere::settle_overlaps() {
    for (std::size_t at = 0; at < overlaps_.size(); ++at) {
        fetch_beyond(at);
        auto& [cell, lower] = overlaps_[at];
        if (buoyancy(lower) > buoyancy(tops_[cell])) std::swap(lower, tops_[cell]);
    }
}

/// New sea floor sticks to the plate that has just left the cell.
void Lithosphere::fill_rifts() {
    const auto bare = [odd = odd_](ParcelId top) { return top.odd() != odd; };
    const auto begin = tops_.values.begin();
    const auto end = tops_.values.end();
    for (auto top = begin; (top = std::find_if(top, end, bare)) != end;)
        *top = add_parcel(static_cast<int>(top - begin), top->plate(), oceanic_thickness, now_);
}

void Lithosphere::subduct(Parcel& slab, Parcel& upper, float travel) {
    slab.sunk += travel;
    const float melt = slab.sunk < arc_distance
                           ? ease_between(0, arc_distance, slab.sunk)
                           : ease_between(slab_length, arc_distance, slab.sunk);
    upper.thickness +=
        arc_growth * travel * melt * upper.weakness * (1 - upper.thickness / most_thickness);
}

/// Where the upper crust is thick already, the lower goes on further before it is scraped off.
/// So a long collision raises a plateau.
void Lithosphere::fold(Parcel& lower, Parcel& upper, float travel) {
    lower.sunk += travel;
    const float room = std::max(1 - upper.thickness / most_thickness, 0.0F);
    const float scraped = std::min(
        fold_growth * travel * room * upper.weakness * ease_between(-0.004F, 0.012F, lower.sunk),
        lower.thickness - oceanic_thickness);
    lower.thickness -= scraped;
    upper.thickness += scraped;
}

Crust Lithosphere::surface() const {
    const int size = tops_.size;
    Crust crust{Map(size), Map(size), Field<std::uint8_t>(size), Map(size)};
    for (int cell = 0; cell < tops_.cells(); ++cell) {
        crust.thickness[cell] = parcel(tops_[cell]).thickness;
        crust.age[cell] = now_ - parcel(tops_[cell]).born;
        crust.plates[cell] = static_cast<std::uint8_t>(tops_[cell].plate());
    }
    constexpr float brisk_travel = 0.003F;
    for (const auto& [cell, travel] : trenches_)
        crust.trenches[cell] = std::min(travel / brisk_travel, 1.0F);
    return crust;
}

}  // namespace inward::generation
