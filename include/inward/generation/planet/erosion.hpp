// Water at work on the land. Heights are metres above the sea, and rain is millimetres a year.
#pragma once

#include "inward/core/error.hpp"
#include "inward/generation/planet/field.hpp"

namespace inward::generation {

/// Slopes are those that a player walks, as if the map were this many metres wide.
inline constexpr float eroded_width = 160'000;

/// Where the water and the rock came from and went, in metres over one cell.
struct ErosionLedger {
    double rain = 0;
    double evaporation = 0;
    double water_to_sea = 0;
    double uplift = 0;
    double rock_to_sea = 0;
};

/// The long ages, in which rivers cut valleys while the ranges still rise: the stream power law,
/// solved implicitly (Braun and Willett, 2013).
void cut_valleys(Map& heights, const Map& rain, std::uint64_t seed, ErosionLedger& ledger,
                 const Progress& progress = {});

/// Moves rock down every slope that is too steep to stand.
void slump(Map& heights);

/// The virtual pipe model (Mei, Decaudin and Hu, 2007). Sediment moves with the water's own flux,
/// so none is lost.
class PipeErosion {
public:
    PipeErosion(Map heights, const Map& rain, ErosionLedger& ledger);

    void step();
    /// Lays down what the water still carries.
    Map finish() &&;

    const Map& heights() const { return heights_; }
    const Map& water() const { return water_; }
    const Map& sediment() const { return sediment_; }

private:
    /// A cell of the land or of its shore, and the four beside it.
    struct Plot {
        int cell;
        std::array<int, 4> beside;
        float rain;
    };

    /// What leaves a cell by each side in a step.
    struct Outflow {
        std::array<float, 4> water{};
        /// Sediment in each unit of that.
        float load = 0;
    };

    void pour();
    void carry();
    void dissolve();

    ErosionLedger& ledger_;
    float cell_width_;
    Map heights_;
    Map water_;
    Map sediment_;
    /// What the water could carry in this step.
    Map capacity_;
    Field<Outflow> outflows_;
    std::vector<Plot> land_;
    std::vector<Plot> shore_;
};

}  // namespace inward::generation
