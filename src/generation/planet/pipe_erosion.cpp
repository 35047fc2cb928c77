#include "inward/generation/planet/erosion.hpp"

namespace inward::generation {
namespace {

/// Gravity times the pipes' section and the square of the time step, over their length and the
/// cell's area. Waves grow without end if it is over a half.
constexpr float conductance = 0.2F;
static_assert(conductance < 0.5F);
constexpr float friction = 0.25F;
/// In cell widths a step, for each millimetre a year.
constexpr float rainfall = 6e-7F;
constexpr float evaporation = 0.03F;
/// Sediment in a unit of water, at a cell a step down a slope of 1.
constexpr float carrying = 1.2F;
constexpr float dissolving = 0.12F;
constexpr float settling = 0.25F;
/// In metres.
constexpr float least_depth = 1e-3F;

constexpr int opposite(int side) {
    return side ^ 1;
}

}  // namespace

PipeErosion::PipeErosion(Map heights, const Map& rain, ErosionLedger& ledger)
    : ledger_(ledger),
      cell_width_(eroded_width / static_cast<float>(heights.size)),
      heights_(std::move(heights)),
      water_(heights_.size),
      sediment_(heights_.size),
      capacity_(heights_.size),
      outflows_(heights_.size) {
    const auto dry = [this](int cell) { return heights_[cell] >= 0; };
    for (int cell = 0; cell < heights_.cells(); ++cell) {
        const std::array around = heights_.around(cell);
        const Plot plot{cell,
                        {around[0], around[1], around[2], around[3]},
                        std::min(rain[cell], 2500.0F) * rainfall * cell_width_};
        if (dry(cell)) {
            land_.push_back(plot);
        } else if (std::ranges::any_of(plot.beside, dry)) {
            shore_.push_back(plot);
        }
    }
}

void PipeErosion::step() {
    pour();
    carry();
    dissolve();
}

void PipeErosion::pour() {
    for (const Plot& plot : land_) {
        const float depth = water_[plot.cell];
        const float level = heights_[plot.cell] + depth;
        Outflow& outflow = outflows_[plot.cell];
        float total = 0;
        for (int side = 0; side < 4; ++side) {
            const int next = plot.beside[side];
            const float head = level - std::max(heights_[next] + water_[next], 0.0F);
            total += outflow.water[side] =
                std::max(outflow.water[side] * (1 - friction) + conductance * head, 0.0F);
        }
        // No more leaves than is there, so water moves at most a cell a step.
        const float share = depth / std::max({total, depth, least_depth});
        for (float& water : outflow.water) water *= share;
        outflow.load = sediment_[plot.cell] / std::max(depth, least_depth);
    }
}

void PipeErosion::carry() {
    for (const Plot& plot : land_) {
        const Outflow& outflow = outflows_[plot.cell];
        std::array<float, 4> net{};
        float water = water_[plot.cell];
        float sediment = sediment_[plot.cell];
        float drop = 0;
        for (int side = 0; side < 4; ++side) {
            const Outflow& other = outflows_[plot.beside[side]];
            const float incoming = other.water[opposite(side)];
            net[side] = incoming - outflow.water[side];
            water += net[side];
            sediment += incoming * other.load - outflow.water[side] * outflow.load;
            drop += outflow.water[side] *
                    (heights_[plot.cell] - std::max(heights_[plot.beside[side]], 0.0F));
        }
        const float depth = std::max((water + water_[plot.cell]) / 2, least_depth);
        const float eastward = (net[0] - net[1]) / (2 * depth);
        const float southward = (net[2] - net[3]) / (2 * depth);
        const float speed = std::min(std::sqrt(eastward * eastward + southward * southward), 1.0F);
        capacity_[plot.cell] = carrying * speed * std::max(drop, 0.0F) / cell_width_;
        water_[plot.cell] = std::max(water, 0.0F);
        sediment_[plot.cell] = std::max(sediment, 0.0F);
    }
    for (const Plot& plot : shore_) {
        for (int side = 0; side < 4; ++side) {
            const Outflow& other = outflows_[plot.beside[side]];
            ledger_.water_to_sea += other.water[opposite(side)];
            ledger_.rock_to_sea += other.water[opposite(side)] * other.load;
        }
    }
}

void PipeErosion::dissolve() {
    double rain = 0;
    double dried = 0;
    for (const Plot& plot : land_) {
        const float want = capacity_[plot.cell] - sediment_[plot.cell];
        const float height = heights_[plot.cell];
        heights_[plot.cell] -= std::min(want * (want > 0 ? dissolving : settling), height / 4);
        // What was really taken, after rounding.
        sediment_[plot.cell] += height - heights_[plot.cell];
        const float vapour = water_[plot.cell] * evaporation;
        water_[plot.cell] += plot.rain - vapour;
        rain += plot.rain;
        dried += vapour;
    }
    ledger_.rain += rain;
    ledger_.evaporation += dried;
}

Map PipeErosion::finish() && {
    for (const Plot& plot : land_) heights_[plot.cell] += sediment_[plot.cell];
    return std::move(heights_);
}

}  // namespace inward::generation
