// One place of a planet's surface while it is worked out, be the planet flat or a globe.
#pragma once

#include <span>

#include "inward/generation/planet/surface.hpp"
#include "rivers.hpp"

namespace inward::generation {

/// In blocks. Every place is read from a little way off, which makes rivers and shores wander.
inline constexpr float most_bend = 3;
inline constexpr int widest_spacing_with_rivers = 8;

/// Heights are in blocks.
struct Draft {
    /// In blocks from the map's corner.
    glm::vec2 place;
    /// From about -1 to 1.
    float grain;
    float ground = 0;
    float slope = 0;
    float temperature = 0;
    float biotemperature = 0;
    float rain = 0;
    /// Of the sea or a lake.
    float still_water = planet_sea_level;
    /// The river whose bank is nearest, and the least height that keeps each river in its bed.
    RiverReach::Nearest river{bank_width, 0};
    float levee = 0;
    /// The greatest height that the valleys around allow.
    float valley = 1e3;
};

/// Fills in the ground, the weather and the lakes, from `place` and `grain`.
void read_maps(const Surface& surface, std::span<Draft> drafts);
void cut_river(const RiverReach& reach, Draft& draft);
std::vector<Tract> finish_drafts(std::span<const Draft> drafts);

}  // namespace inward::generation
