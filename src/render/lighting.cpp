#include "lighting.hpp"

#include <cmath>

#include "noise.hpp"

namespace inward::render {
namespace {

// In body heights. Walls are near in enclosed air, and would keep out all the sun.
const glm::vec2 open_shadow_reach(40, 4000);
const glm::vec2 enclosed_shadow_reach(2, 32);

// In a landscape's blocks.
constexpr double cloud_height = 340;
constexpr double cloud_pattern_width = 3200;
/// In a second.
const glm::dvec2 wind(3, 1.2);

constexpr double ripple_turns_a_second = 0.004;
/// In body heights, where no landscape says how deep that is.
constexpr double plain_clear_depth = 4;
constexpr double most_clear_depth = 8;

float cube(float x) {
    return x * x * x;
}

template <class Vector>
auto flat(Vector point) {
    return glm::vec<2, typename Vector::value_type>(point.x, point.z);
}

float broad_cloud(glm::vec2 at) {
    return 0.75F * WeatherNoise::get().at(at).r;
}

}  // namespace

Lighting::Lighting(const Scene& scene)
    : sky(scene.atmosphere, scene.hour),
      enclosed(scene.atmosphere.in_liquid ? 0
                                          : 1 - scene.atmosphere.open - scene.atmosphere.space) {
    const Atmosphere& air = scene.atmosphere;
    specks = std::max(
        air.space, 1 - glm::smoothstep(0.06F, 0.14F, std::max({air.sky.r, air.sky.g, air.sky.b})));
    shadow_reach = open_shadow_reach *
                   glm::pow(enclosed_shadow_reach / open_shadow_reach, glm::vec2(enclosed));

    const Atmosphere::Anchor& land = air.land;
    clouds = glm::dvec4(glm::fract((flat(land.eye) - wind * scene.seconds) / cloud_pattern_width),
                        (cloud_height - land.eye.y) / cloud_pattern_width,
                        1 / (land.width * cloud_pattern_width));
    // They are a sheet, so they thin out as the eye goes through.
    cloudiness =
        land.share * air.open *
        static_cast<float>(glm::smoothstep(0.0, 60.0, std::abs(cloud_height - land.eye.y))) *
        (land.eye.y > cloud_height ? 0.7F : 1);

    // To a giant the sea is smooth, as its relief is.
    const double roughness = glm::mix(1.0, glm::smoothstep(0.004, 0.06, land.width), land.share);
    for (std::size_t at = 0; at < ripples.size(); ++at) {
        ripples[at] = glm::dvec4(flat(air.ripples[at].eye), 1 / air.ripples[at].width,
                                 air.ripples[at].share * roughness);
    }
    ripple_drift = static_cast<float>(glm::fract(scene.seconds * ripple_turns_a_second));
    clear_depth = static_cast<float>(
        glm::mix(plain_clear_depth, std::min(tree::clear_depth * land.width, most_clear_depth),
                 land.share * (air.in_landscape ? 1.0 : 0.0)));

    const float daylight = std::min(scene.light_at_eye.a * scene.light_at_eye.a, 1.0F);
    const float dark = glm::smoothstep(0.25F, 0.65F, 1 - daylight);
    near_haze = daylight * daylight;
    gloom = 0.4F * dark * dark;
    // Beams show only against the dark.
    dust = sky.key_light * (1 - air.space) *
           (air.in_liquid ? 0 : 0.06F * glm::smoothstep(0.2F, 0.5F, 1 - daylight));
}

content::Colour Lighting::sky_toward(glm::vec3 way) const {
    const float low = cube(1 - (way.y > 0 ? way.y : -0.45F * way.y));
    const float apart = 1 - glm::dot(way, sky.sun);
    const float halo = 0.03F / (0.03F + apart);
    return glm::mix(sky.zenith, sky.horizon, low) +
           sky.glow * (0.5F * halo * halo + low * 0.45F / (0.45F + apart * (1 + apart)));
}

content::Colour Lighting::lights_toward(glm::vec3 way) const {
    const float disc = std::clamp((glm::dot(way, sky.key) - 0.9992F) * 8000, 0.0F, 1.0F);
    const glm::vec3 point = glm::vec3(way.x * sky.stars.x + way.y * sky.stars.y,
                                      way.y * sky.stars.x - way.x * sky.stars.y, way.z) *
                            70.0F;
    const glm::uvec3 cell(glm::ivec3(glm::floor(point)));
    std::uint32_t bits = cell.x * 73856093 ^ cell.y * 19349663 ^ cell.z * 83492791;
    bits = (bits ^ bits >> 15) * 2246822519U;
    const float luck = static_cast<float>(bits >> 16) / 65536;
    const glm::vec3 off = glm::fract(point) - 0.5F;
    const float star =
        cube(std::max(luck * 8 - 7, 0.0F)) * cube(std::max(1 - 14 * glm::dot(off, off), 0.0F));
    const float warmth = static_cast<float>(bits >> 8 & 255) * (0.5F / 255);
    return glm::mix(content::Colour(0.7F + warmth, 0.9F, 1.2F - warmth) *
                        (star * sky.stars.z * std::clamp(5 * way.y, 0.0F, 1.0F)),
                    sky.disc, disc);
}

content::Colour Lighting::ambient_on(glm::vec3 normal, tree::Light light, float range) const {
    constexpr float least_daylight = 0.06F;
    const float daylight = light.a * light.a;
    const float dimming = gloom * range * std::max(1 - 1.6F * daylight, 0.0F);
    const content::Colour from_sky =
        glm::mix(sky.ground_light, sky.sky_light, 0.5F + 0.5F * normal.y);
    return (from_sky * (glm::mix(least_daylight, 1.0F, daylight) / (1 + dimming)) +
            tree::lamplight_of(light) * (0.85F + 0.15F * normal.y)) *
           (1 + glm::dot(flat(normal), glm::vec2(0.14F, 0.28F)));
}

float Lighting::glint_along(glm::vec3 way, float gloss) const {
    const float width = 0.4F * (1 - gloss) * (1 - gloss) + 0.0005F;
    const float apart = width + 1 - glm::dot(way, sky.key);
    return 0.15F * width / (apart * apart);
}

float Lighting::haze_at(float range) const {
    const float thickness = 0.25F + 0.5F * enclosed;
    const float far = std::min(
        std::log2(1 + range * thickness) / std::log2(1 + float{tree::view_distance} * thickness),
        1.0F);
    return far * far * std::sqrt(far);
}

float Lighting::through_leaves(float way) const {
    return 0.25F + 1.25F * enclosed * glm::smoothstep(0.7F, 2.5F, way);
}

float Lighting::dust_toward(glm::vec3 way, float range) const {
    return std::min(0.3F * range, 1.0F) * (1 + cube(std::max(glm::dot(way, sky.key), 0.0F))) *
           (1 - 0.8F * glm::smoothstep(10.0F, 30.0F, range));
}

float Lighting::paleness(float way) const {
    return glm::smoothstep(0.0F, 1.0F,
                           std::log2(std::max(way / shadow_reach.x, 1.0F)) /
                               std::log2(shadow_reach.y / shadow_reach.x));
}

float Lighting::way_to_clouds(glm::vec3 point, glm::vec3 way, glm::vec2& at) const {
    const float far = (clouds.z - point.y * clouds.w) / (std::abs(way.y) < 1e-4F ? 1e-4F : way.y);
    at = glm::vec2(clouds) + flat(point) * clouds.w + flat(way) * far;
    return far;
}

glm::vec4 Lighting::clouds_along(glm::vec3 point, glm::vec3 way, float& range) const {
    glm::vec2 at;
    const float far = way_to_clouds(point, way, at);
    range = far / clouds.w;
    const float density = broad_cloud(at) + 0.25F * WeatherNoise::get().at(5.0F * at).r;
    const float lit = 0.75F + 6 * (density - 0.125F - broad_cloud(at + 0.01F * flat(sky.key))) -
                      (way.y > 0 ? 3 * (density - 0.56F) : -0.2F);
    const float cover = glm::smoothstep(0.54F, 0.63F, density) * cloudiness / (1 + 2 * cube(far));
    return {glm::mix(sky.cloud_shade, sky.cloud_light, std::clamp(lit, 0.0F, 1.0F)),
            far > 0 ? cover : 0};
}

float Lighting::sun_between_clouds(glm::vec3 point) const {
    glm::vec2 at;
    if (way_to_clouds(point, sky.key, at) <= 0) return 1;
    return 1 - 0.6F * cloudiness * glm::smoothstep(0.41F, 0.53F, broad_cloud(at));
}

glm::vec4 Lighting::ripples_at(glm::vec2 point) const {
    glm::vec4 sum(0);
    for (const glm::vec4& layer : ripples) {
        const glm::vec2 at = glm::vec2(layer) + point * layer.z;
        const glm::vec4 crossed =
            WeatherNoise::get().at(glm::vec2(at.y, at.x) - ripple_drift * glm::vec2(1, 2));
        sum += (WeatherNoise::get().at(at + ripple_drift * glm::vec2(2, 1)) +
                glm::vec4(crossed.r, crossed.g, crossed.a, crossed.b) - 1.0F) *
               layer.w;
    }
    return sum;
}

glm::vec3 Lighting::ripple_slope(glm::vec3 point) const {
    const glm::vec4 noise = ripples_at(flat(point));
    return glm::vec3(noise.b, 0, noise.a) * (0.3F / (1 + glm::length(point) / 40));
}

float Lighting::caustics_at(glm::vec3 point) const {
    const float focus = std::max(
        1 + 1.3F *
                ripples_at(flat(point) - flat(sky.key) * (point.y / std::max(sky.key.y, 0.2F))).g,
        0.0F);
    return focus * focus * 0.9F;
}

float murk_between(float near, float far, float clear_depth) {
    return tree::murk_over((far - near) / (near + clear_depth));
}

float mirrored_share(const tree::Material& material, float cosine) {
    const float head_on = glm::mix(0.05F * material.gloss, 0.65F, material.metal);
    const float slant = 1 - cosine;
    return head_on + (1 - head_on) * cube(slant) * slant * material.gloss * material.gloss;
}

}  // namespace inward::render
