#pragma once

#include <vector>

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace inward::render {

/// The picture that clouds and ripples are made of. It tiles, and each channel's mean is a half.
/// They are clouds, caustics, and the slope of ripples along x and z.
class WeatherNoise {
public:
    static constexpr int side = 256;

    static const WeatherNoise& get();

    const std::vector<glm::u8vec4>& texels() const { return texels_; }
    /// As a shader would read it.
    glm::vec4 at(glm::vec2 place) const;

private:
    WeatherNoise();

    std::vector<glm::u8vec4> texels_;
};

}  // namespace inward::render
