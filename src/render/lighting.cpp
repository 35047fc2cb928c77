#include "lighting.hpp"

#include <cmath>

#include "noise.hpp"

namespace inward::render {
namespace {

// In body heights. Walls are near in enclosed air, and would keep out all the sun.
const glm::vec2 open_shadow_reach(40, 4000);
const glm::vec2 enclosed_shadow_reach(2, 32);

// In a globe's blocks: the height of its air, and the way through the thickest that hides half.
constexpr double rim_height = 400;
constexpr double rim_clearness = 1300;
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

glm::vec3 rounded_up(glm::vec3 from_middle) {
    return glm::normalize(from_middle * from_middle * from_middle);
}

float broad_cloud(glm::vec2 at) {
    return 0.75F * WeatherNoise::get().at(at).r;
}

}  // namespace

Lighting::Lighting(const Scene& scene)
    : sky(scene.atmosphere, scene.hour),
      level(scene.atmosphere.level),
      farthest(static_cast<float>(scene.atmosphere.farthest)),
      enclosed(scene.atmosphere.in_liquid ? 0 : 1 - scene.atmosphere.open - scene.atmosphere.space),
      clouds(scene.atmosphere, scene.seconds) {
    const Atmosphere& air = scene.atmosphere;
    specks = (1 - air.orbit) *
             std::max(air.space, 1 - glm::smoothstep(0.06F, 0.14F,
                                                     std::max({air.sky.r, air.sky.g, air.sky.b})));
    shadow_reach = open_shadow_reach *
                   glm::pow(enclosed_shadow_reach / open_shadow_reach, glm::vec2(enclosed));

    shadow_reach = glm::min(shadow_reach, glm::vec2(0.25F, 0.5F) * farthest);
    const Atmosphere::Land& land = air.land;
    if (land.air != content::Colour(0)) {
        rim_shape = Vec3(land.radius + planet_sea_level, rim_height, 0) / Clouds::noise_width;
        rim_shape.z =
            land.share * air.orbit * static_cast<float>(Clouds::noise_width / rim_clearness);
        rim_colour = glm::mix(land.air / std::max({land.air.r, land.air.g, land.air.b}),
                              content::Colour(1), 0.03F);
    }
    // To a giant the sea is smooth, as its relief is.
    const double roughness = glm::mix(1.0, glm::smoothstep(0.004, 0.06, land.width), land.share);
    for (std::size_t at = 0; at < ripples.size(); ++at) {
        ripples[at] = glm::dvec4(flat(air.ripples[at].eye), 1 / air.ripples[at].width,
                                 air.ripples[at].share * roughness);
    }
    ripple_drift = static_cast<float>(glm::fract(scene.seconds * ripple_turns_a_second));
    clear_depth = static_cast<float>(
        glm::mix(plain_clear_depth, std::min(tree::clear_depth * land.width, most_clear_depth),
                 land.share * (land.real ? 1.0 : 0.0)));

    const float daylight = std::min(scene.light_at_eye.a * scene.light_at_eye.a, 1.0F);
    const float dark = glm::smoothstep(0.25F, 0.65F, 1 - daylight);
    near_haze = daylight * daylight;
    gloom = 0.4F * dark * dark;
    // Beams show only against the dark.
    dust = sky.key_light * (1 - air.space) *
           (air.in_liquid ? 0 : 0.06F * glm::smoothstep(0.2F, 0.5F, 1 - daylight));
}

content::Colour Lighting::sky_toward(glm::vec3 way) const {
    const float height = glm::dot(way, sky.up);
    const float low = cube(1 - (height > 0 ? height : -0.45F * height));
    const float apart = 1 - glm::dot(way, sky.sun);
    const float halo = 0.03F / (0.03F + apart);
    return glm::mix(sky.zenith, sky.horizon, low) +
           sky.glow * (0.5F * halo * halo + low * 0.45F / (0.45F + apart * (1 + apart)));
}

content::Colour Lighting::lights_toward(glm::vec3 way) const {
    const float disc = std::clamp((glm::dot(way, sky.key) - 0.9992F) * 8000, 0.0F, 1.0F);
    const glm::vec3 point = sky.star_grid * way;
    const glm::uvec3 cell(glm::ivec3(glm::floor(point)));
    std::uint32_t bits = cell.x * 73856093 ^ cell.y * 19349663 ^ cell.z * 83492791;
    bits = (bits ^ bits >> 15) * 2246822519U;
    const float luck = static_cast<float>(bits >> 16) / 65536;
    const glm::vec3 off = glm::fract(point) - 0.5F;
    const float star =
        cube(std::max(luck * 8 - 7, 0.0F)) * cube(std::max(1 - 14 * glm::dot(off, off), 0.0F));
    const float warmth = static_cast<float>(bits >> 8 & 255) * (0.5F / 255);
    return glm::mix(content::Colour(0.7F + warmth, 0.9F, 1.2F - warmth) *
                        (star * sky.starlight.x *
                         std::clamp(5 * (glm::dot(way, sky.up) + sky.starlight.y), 0.0F, 1.0F)),
                    sky.disc, disc);
}

content::Colour Lighting::ambient_on(glm::vec3 normal, tree::Light light, float range) const {
    constexpr float least_daylight = 0.06F;
    normal = normal * level;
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
    return std::clamp(2 * range / farthest - 1, far * far * std::sqrt(far), 1.0F);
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

glm::vec4 Lighting::clouds_along(glm::vec3 point, glm::vec3 way, float& range) const {
    const auto [far, place, at, from_above] = clouds.met_by(point, way);
    range = far / clouds.scale;
    if (far <= 0 || clouds.cover == 0) return glm::vec4(0);
    const float density = broad_cloud(at) + 0.25F * WeatherNoise::get().at(5.0F * at).r;
    const glm::vec4 key(sky.key, 0);
    const glm::vec2 sunward(glm::dot(key, clouds.across), glm::dot(key, clouds.down));
    const float lit =
        std::clamp(0.75F + 6 * (density - 0.125F - broad_cloud(at + 0.01F * sunward)) -
                       (from_above ? -0.2F : 3 * (density - 0.56F)),
                   0.0F, 1.0F);
    const glm::vec3 up = rounded_up(place - clouds.middle());
    const float facing =
        glm::mix(glm::smoothstep(0.7F, 0.9F, glm::dot(up, sky.up)),
                 glm::smoothstep(0.1F, 0.45F, -glm::dot(way, up)), clouds.from_space);
    const float cover = glm::smoothstep(0.54F, 0.63F, density) * facing * clouds.cover /
                        (1 + 2 * cube(far) * (1 - clouds.from_space));
    const float day = std::clamp(1.1F * glm::dot(up, sky.key) + 0.12F, 0.0F, 1.0F);
    const content::Colour in_space =
        sky.key_light * (day * (0.5F + 0.3F * lit)) + 0.5F * sky.sky_light;
    return {glm::mix(glm::mix(sky.cloud_shade, sky.cloud_light, lit), in_space, clouds.from_space),
            cover};
}

float Lighting::sun_between_clouds(glm::vec3 point) const {
    const Clouds::Met met = clouds.met_by(point, sky.key);
    if (met.far <= 0) return 1;
    return 1 - 0.6F * clouds.cover * glm::smoothstep(0.41F, 0.53F, broad_cloud(met.in_noise));
}

content::Colour Lighting::through_rim(content::Colour light, glm::vec3 way, float range) const {
    const glm::vec3 half_spans = (rim_shape.x + rim_shape.y) * glm::abs(reciprocal_of(way));
    const glm::vec3 entries = clouds.middle() * reciprocal_of(way) - half_spans;
    const glm::vec3 exits = entries + 2.0F * half_spans;
    const float entry = std::max({entries.x, entries.y, entries.z, 0.0F});
    const float stride =
        (std::min({exits.x, exits.y, exits.z, range * clouds.scale}) - entry) / rim_steps;
    if (stride <= 0 || rim_shape.z == 0) return light;
    for (int step = rim_steps; step > 0; --step) {
        const glm::vec3 place =
            way * (entry + stride * (static_cast<float>(step) - 0.5F)) - clouds.middle();
        const float height =
            glm::length(glm::max(glm::abs(place) - rim_shape.x, 0.0F)) / rim_shape.y;
        const float depth = cube(std::max(1 - height, 0.0F)) * stride * rim_shape.z;
        const float sun = glm::dot(rounded_up(place), sky.key);
        const content::Colour lit = glm::mix(content::Colour(0.8F, 0.3F, 0.15F), rim_colour,
                                             glm::smoothstep(-0.45F, 0.0F, sun)) *
                                    glm::smoothstep(-0.55F, 0.4F, sun);
        light = glm::mix(light, lit * sky.key_light + 0.06F * rim_colour, depth / (1 + depth));
    }
    return light;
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
    const glm::vec4 noise = ripples_at(flat(point * level));
    return level * glm::vec3(noise.b, 0, noise.a) * (0.3F / (1 + glm::length(point) / 40));
}

float Lighting::caustics_at(glm::vec3 point) const {
    point -= sky.key * (glm::dot(point, sky.up) / std::max(sky.key_height(), 0.2F));
    const float focus = std::max(1 + 1.3F * ripples_at(flat(point * level)).g, 0.0F);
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
