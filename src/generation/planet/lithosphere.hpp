// The plates of one cycle. Crust is a list of parcels, each fixed on its plate, so nothing is
// smeared by moving it. Where two lie on one cell, the lower is going under the other.
#pragma once

#include <span>

#include "inward/core/random.hpp"
#include "plate_pose.hpp"

namespace inward::generation {

inline constexpr int plate_count = 9;
/// In kilometres.
inline constexpr float oceanic_thickness = 7;
inline constexpr float continental_thickness = 35;

class Lithosphere {
public:
    /// What the others do to a plate, summed over its contacts and divided by its area.
    struct Forces {
        /// Of continents that are in its way.
        PlateMotion resistance;
        /// Of its own sinking slabs.
        PlateMotion pull;
    };

    /// Breaks the crust into plates.
    Lithosphere(const Crust& crust, Random& random);

    std::array<Forces, plate_count> step(std::span<const PlateMotion> motions);
    /// What lies on top.
    Crust surface() const;

private:
    struct Parcel {
        float thickness;
        /// In millions of years from the start of the cycle.
        float born;
        /// How far it has gone under, in map widths.
        float sunk;
        /// How readily it thickens: about 1.
        float weakness;
    };

    struct Plate {
        PlatePose pose;
        /// Of the crust that it began with.
        float area = 0;
        float mean_age = 0;
        /// Apart from the parcels, since most steps need no more than these.
        std::vector<PlatePose::Spot> spots{};
        std::vector<Parcel> parcels{};
    };

    /// It notes whether it was laid in an odd step. So the map is never cleared: a cell that still
    /// has the last step's parcel is bare.
    struct ParcelId {
        static ParcelId of(int plate, std::size_t place, bool odd) {
            return {static_cast<std::uint32_t>(place << 5 | (odd ? 16 : 0) | plate)};
        }
        int plate() const { return static_cast<int>(bits & 15); }
        bool odd() const { return (bits & 16) != 0; }
        std::size_t place() const { return bits >> 5; }

        std::uint32_t bits;
    };

    struct Overlap {
        int cell;
        ParcelId lower;
    };

    const Parcel& parcel(ParcelId id) const { return plates_[id.plate()].parcels[id.place()]; }
    ParcelId add_parcel(int cell, int plate, float thickness, float born);
    float buoyancy(ParcelId id) const;
    void drop_melted_slabs();
    void lay_out();
    void fetch_beyond(std::size_t overlap) const;
    void settle_overlaps();
    void fill_rifts();
    static void subduct(Parcel& slab, Parcel& upper, float travel);
    static void fold(Parcel& lower, Parcel& upper, float travel);

    float now_ = 0;
    bool odd_ = false;
    std::vector<Plate> plates_;
    Field<ParcelId> tops_;
    Map weakness_;
    std::vector<Overlap> overlaps_;
    std::vector<ParcelId> melted_;
    /// The cells where sea floor went under in the last step, and how fast.
    std::vector<std::pair<int, float>> trenches_;
};

}  // namespace inward::generation
