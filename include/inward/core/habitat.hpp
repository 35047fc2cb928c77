// The kinds of place on a planet. Its simulation finds them, and a pack gives each a biome.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace inward::inline core {

/// The y of the top block of its seas.
inline constexpr int planet_sea_level = 64;

/// Holdridge's life zones have no names here: they are the numbers below `life_zone_count`.
enum class Habitat : std::uint8_t { sea_floor = 38, frozen_water, river_bed, beach, cliff };

inline constexpr int life_zone_count = static_cast<int>(Habitat::sea_floor);

/// Each belt runs from dry to wet.
inline constexpr auto habitat_names = std::to_array<std::string_view>({
    "polar desert",
    // clang-format off
    "subpolar dry tundra", "subpolar moist tundra", "subpolar wet tundra", "subpolar rain tundra",
    "boreal desert", "boreal dry scrub", "boreal moist forest", "boreal wet forest",
    "boreal rain forest",
    "cool temperate desert", "cool temperate desert scrub", "cool temperate steppe",
    "cool temperate moist forest", "cool temperate wet forest", "cool temperate rain forest",
    "warm temperate desert", "warm temperate desert scrub", "warm temperate thorn steppe",
    "warm temperate dry forest", "warm temperate moist forest", "warm temperate wet forest",
    "warm temperate rain forest",
    "subtropical desert", "subtropical desert scrub", "subtropical thorn woodland",
    "subtropical dry forest", "subtropical moist forest", "subtropical wet forest",
    "subtropical rain forest",
    "tropical desert", "tropical desert scrub", "tropical thorn woodland",
    "tropical very dry forest", "tropical dry forest", "tropical moist forest",
    "tropical wet forest", "tropical rain forest",
    "sea floor", "frozen water", "river bed", "beach", "cliff",
    // clang-format on
});

constexpr std::string_view name_of(Habitat habitat) {
    return habitat_names[static_cast<std::size_t>(habitat)];
}

static_assert(name_of(Habitat::cliff) == "cliff");

}  // namespace inward::inline core
