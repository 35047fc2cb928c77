#include "clouds.hpp"

namespace inward::render {
namespace {

// In a landscape's blocks, over its floor. A globe's lie lower, or they would stand off it like a
// lid.
constexpr double height_over_flat_land = 340;
constexpr double height_over_a_globe = 235;
/// In a second.
const glm::dvec2 wind(3, 1.2);
/// In widths of the noise.
constexpr double boundless = 1e4;

}  // namespace

Clouds::Clouds(const Atmosphere& air, double seconds) {
    const Atmosphere::Land& land = air.land;
    const bool globe = land.radius > 0;
    const double top = globe ? land.radius + height_over_a_globe : height_over_flat_land;
    const Vec3 one = land.orientation(globe ? (-top - land.eye) / noise_width
                                            : Vec3(-boundless, -4 * boundless, -boundless));
    const Vec3 other =
        land.orientation(globe ? (top - land.eye) / noise_width
                               : Vec3(boundless, (top - land.eye.y) / noise_width, boundless));
    low = glm::min(one, other);
    high = glm::max(one, other);
    scale = static_cast<float>(1 / (land.width * noise_width));

    // Taken at a slant, the noise runs on over a globe's edges with no seam.
    const auto coordinate = [&](Vec3 axis, double blown) {
        axis.y = globe ? 0.8 : 0;
        return glm::vec4(land.orientation(axis),
                         glm::fract((glm::dot(axis, land.eye) - blown * seconds) / noise_width));
    };
    across = coordinate({1, 0, 0}, wind.x);
    down = coordinate({0, 0, 1}, wind.y);

    const Vec3 far = glm::abs(land.eye);
    const double above = (globe ? std::max({far.x, far.y, far.z}) : land.eye.y) - top;
    // They are a sheet, so they thin out as the eye goes through.
    cover = land.share * land.clouds * (air.open + (globe ? air.orbit : 0)) *
            static_cast<float>(glm::smoothstep(0.0, 60.0, std::abs(above))) *
            (above > 0 ? 0.7F : 1);
    from_space = globe ? air.orbit / std::max(air.open + air.orbit, 1e-6F) : 0;
}

Clouds::Met Clouds::met_by(glm::vec3 point, glm::vec3 way) const {
    point *= scale;
    const glm::vec3 lows = (low - point) * reciprocal_of(way);
    const glm::vec3 highs = (high - point) * reciprocal_of(way);
    const glm::vec3 entries = glm::min(lows, highs);
    const glm::vec3 exits = glm::max(lows, highs);
    const float entry = std::max({entries.x, entries.y, entries.z});
    const float exit = std::min({exits.x, exits.y, exits.z});
    const float far = entry > exit ? -1 : entry > 0 ? entry : exit;
    const glm::vec4 place(point + way * far, 1);
    return {far, place, {glm::dot(place, across), glm::dot(place, down)}, entry > 0};
}

}  // namespace inward::render
