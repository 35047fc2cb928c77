// The CPU ray caster. It goes through a block's holes and stops on its grains, as the eye does.
#pragma once

#include <optional>

#include "inward/world/vicinity.hpp"

namespace inward::sim {

struct Ray {
    /// In blocks.
    Vec3 origin{0};
    /// Of length one.
    Vec3 direction{0};
    double length = 0;
};

struct RayHit {
    Int3 block() const { return chunk_of(grain); }

    Int3 grain{0};
    /// Of the faces that the ray came in by. Zero if it began inside.
    Int3 grain_normal{0};
    Int3 block_normal{0};
    double distance = 0;
};

enum class RayStop {
    /// At the first grain that is neither air nor liquid.
    surface,
    /// At the first that is not air.
    surface_or_water,
    /// At a surface, or deep inside a block that the ray would pass clean through. Failing both,
    /// where it entered the first block that it crossed.
    surface_or_core,
};

/// It also stops at what has been built so many levels `finer` than grains.
std::optional<RayHit> cast_ray(world::Vicinity& vicinity, const Ray& ray,
                               RayStop stop = RayStop::surface, int finer = 0);

/// How many grains lie between one and the nearest face of its block, from 0 to 7.
int depth_in_block(Int3 grain);
inline constexpr int core_depth = 4;

}  // namespace inward::sim
