// A chunk's light as drawing wants it: at the corners of its cells, so that it is smooth.
#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec4.hpp>

#include "inward/tree/light/flood.hpp"

namespace inward::tree {

/// Lamplight, and the share of daylight. Each is the square root of a brightness, which keeps dark
/// steps fine and changes nothing about multiplying them or taking the larger.
using Light = glm::vec4;

inline const Light open_daylight{0, 0, 0, 1};

/// The light at a point of a chunk, from that around its block and the chunk's own there. The
/// outer lamplight gets in as far as daylight does. res/shaders/light.glsl does the same.
inline Light light_within(Light outer, Light own) {
    return glm::max(outer * own.a, Light(own.r, own.g, own.b, 0));
}

class LightVolume {
public:
    static constexpr int side = chunk_side + 1;
    /// The byte that stands for 1. An outer edge catches a little more.
    static constexpr float unit = 224;
    /// At x + 17 * z + 289 * y.
    using Corners = std::array<glm::u8vec4, std::size_t{side} * side * side>;

    /// Dark.
    LightVolume() = default;
    /// `ambient` is the share of daylight that reaches everywhere. Ambient occlusion is included.
    LightVolume(const Flood& flood, float ambient);

    const Corners& corners() const { return corners_; }
    Light at_corner(Int3 corner) const {
        return Light(corners_[corner.x + side * (corner.z + side * corner.y)]) * (1 / unit);
    }
    /// In cells, from 0 to 16.
    Light at(glm::vec3 point) const;

    LightVolume turned(Orientation turn) const;

    bool operator==(const LightVolume&) const = default;

private:
    Corners corners_{};
};

}  // namespace inward::tree
