#include "inward/render/sky.hpp"

#include <cmath>
#include <numbers>

#include <glm/trigonometric.hpp>

#include "inward/tree/bricks/swatch.hpp"

namespace inward::render {
namespace {

using content::Colour;

/// A late spring day halfway to the pole: the sun is up from 5:11 to 18:49, and 57° high at noon.
constexpr double latitude = glm::radians(45.0);
constexpr double declination = glm::radians(12.0);

/// In degrees up.
constexpr float sunset = -1;
/// The sun stands still there.
constexpr double hour_in_space = 10;

/// The optical depth of the air straight up: Rayleigh's scattering, and a little dust.
const Colour optical_depth(0.025F, 0.095F, 0.24F);
const Colour noon_sunlight(1.42F, 1.3F, 1.08F);
const Colour moonlight(0.06F, 0.085F, 0.17F);
/// The factor on the sky's light at night: in the open, and in enclosed air.
const Colour open_night(0.036F, 0.048F, 0.1F);
const Colour enclosed_night(0.24F, 0.28F, 0.38F);

double turn_at(double hour) {
    return (hour - 12) * std::numbers::pi / 12;
}

/// How many times as much air lies that way as straight up. Kasten and Young, 1989.
float air_mass(float degrees_up) {
    degrees_up = std::max(degrees_up, 0.0F);
    return 1 / (std::sin(glm::radians(degrees_up)) +
                0.50572F * std::pow(degrees_up + 6.07995F, -1.6364F));
}

/// What is left of sunlight after the air has scattered some, against what is left at noon.
Colour transmitted(float degrees_up) {
    return glm::exp(-optical_depth * std::max(air_mass(degrees_up) - 1.2F, 0.0F));
}

float luminance(Colour colour) {
    return glm::dot(colour, Colour(0.2126F, 0.7152F, 0.0722F));
}

/// Opposite ways may have been mixed.
glm::vec3 way_of(glm::vec3 mixed, glm::vec3 otherwise) {
    return glm::normalize(mixed + 1e-5F * otherwise);
}

/// Near a globe the sun goes by the clock. On the way out it moves to where the star is, and then
/// stands still.
glm::vec3 sun_in_space(const Atmosphere& air, double hour) {
    const float near = air.orbit / std::max(air.space, 1e-6F);
    const glm::vec3 by_star = glm::mix(air.star.way, air.heavens_in_orbit(sun_at(hour)),
                                       glm::smoothstep(0.6F, 1.0F, near));
    return way_of(
        glm::mix(air.level * sun_at(hour_in_space), by_star, glm::smoothstep(0.0F, 0.4F, near)),
        air.level[1]);
}

Colour hue_of(Colour colour) {
    return (colour + 1e-3F) / (std::max({colour.r, colour.g, colour.b}) + 1e-3F);
}

}  // namespace

glm::vec3 sun_at(double hour) {
    const double turn = turn_at(hour);
    const double outward = std::cos(declination) * std::cos(turn);
    return Vec3(-std::cos(declination) * std::sin(turn),
                std::sin(latitude) * std::sin(declination) + std::cos(latitude) * outward,
                std::sin(latitude) * outward - std::cos(latitude) * std::sin(declination));
}

/// Where the sun stands, and what that does to one air.
struct Sky::Daytime {
    /// From 0 to 1, as the sun climbs between two heights in degrees.
    float rising(float from, float to) const { return glm::smoothstep(from, to, degrees_up); }
    Colour by_air(Colour in_the_open, Colour within, Colour in_space) const {
        return in_the_open * air.open + within * enclosed + in_space * air.space;
    }

    const Atmosphere& air;
    double hour;
    float degrees_up;
    float enclosed = std::max(1 - air.open - air.space, 0.0F);
    bool by_day = degrees_up > sunset;
    float day = rising(-13, 11) * rising(-13, 11);
    float dusk = rising(-11, -1) * (1 - rising(3, 28));
    /// The factor on the sky's light.
    Colour lit = by_air(glm::mix(open_night, Colour(1), day),
                        glm::mix(enclosed_night, Colour(1), day), Colour(1));
};

Sky::Sky(const Atmosphere& air, double hour)
    : up(air.level[1]), sun(way_of(air.heavens * sun_at(hour), up)) {
    const Daytime time{air, hour,
                       glm::degrees(std::asin(std::clamp(glm::dot(sun, up), -1.0F, 1.0F)))};
    place_key(time);
    colour_heavens(time);
    light_shade(time);
}

/// The moon is full, and follows the sun by half a day. Shadows turn round while neither shines.
void Sky::place_key(const Daytime& time) {
    const Atmosphere& air = time.air;
    key = time.by_day ? sun : way_of(air.heavens * sun_at(time.hour + 12), up);
    // The sun is taken to skim the ground as it sets, and never to shine up through it.
    key += up * std::max(0.02F - key_height(), 0.0F);
    const float risen = time.by_day ? time.rising(sunset, 2) : 1 - time.rising(-8, sunset);
    const Colour unfiltered = noon_sunlight * air.star.tint;
    const Colour sunlight = unfiltered * transmitted(time.degrees_up);
    const Colour within =
        time.by_day ? 1.2F * glm::mix(sunlight, unfiltered, 0.3F) : moonlight * 3.5F;
    key_light =
        time.by_air(risen * (time.by_day ? sunlight : moonlight), risen * within, Colour(0)) +
        noon_sunlight * (0.8F * (air.space - air.orbit));
    disc = (time.by_day ? sunlight * 14.0F : Colour(0.8F, 0.86F, 1) * (0.9F * risen)) *
           ((1 - air.space) * (1 - air.overcast));

    // Over a globe's night side, the moon's light goes before the sun's comes.
    const float orbit = time.by_day ? air.orbit : std::max(2 * air.orbit - 1, 0.0F);
    const float stays = time.by_day ? 1 : std::max(1 - 2 * air.orbit, 0.0F);
    const float to_space = time.by_day ? air.space : orbit > 0 ? 1 : air.space - air.orbit;
    key = way_of(glm::mix(key, sun_in_space(air, time.hour), to_space), up);
    key_light = key_light * stays + unfiltered * orbit;
    disc = disc * stays + air.star.tint * air.star.tint * air.star.tint * (14 * orbit * orbit);
}

void Sky::colour_heavens(const Daytime& time) {
    const Atmosphere& air = time.air;
    const Colour tone = time.lit * glm::mix(Colour(1), Colour(0.85F, 0.62F, 0.62F),
                                            time.dusk * (air.open + time.enclosed / 2));
    const float night = air.open * (1 - time.day);
    const float black = 1 - 0.8F * air.space;
    zenith = air.sky * time.lit * (black * (1 - 0.55F * night) * (1 - 0.4F * time.dusk * air.open));
    horizon = air.haze * tone * (black * (0.85F - 0.5F * night));

    // Twilight is sunlight that was scattered higher up, through less air.
    const Colour hue = hue_of(transmitted(0.6F * std::max(time.degrees_up, 0.0F) + 3.5F));
    const Colour twilight = hue * hue;
    glow = twilight * ((time.dusk + 0.12F * time.day) * (air.open + 0.3F * time.enclosed)) *
           (air.in_liquid ? 0.3F : 1);

    cloud_shade = glm::mix(zenith, horizon, 0.6F) * 0.8F + time.lit * 0.08F;
    cloud_light = cloud_shade * 0.6F + tone * 0.25F + twilight * (0.55F * time.rising(-6, 1)) +
                  key_light * (time.by_day ? 0 : 0.2F);
    const auto turn = static_cast<float>(turn_at(time.hour));
    constexpr float cells_of_stars = 70;
    const glm::mat3 turning(std::cos(turn), -std::sin(turn), 0, std::sin(turn), std::cos(turn), 0,
                            0, 0, 1);
    star_grid = turning * glm::mat3(air.heavens_in_orbit.inverse().matrix()) * cells_of_stars;
    const float clear_night = (air.open - air.overcast) * (1 - time.rising(-12, -2));
    starlight = {air.in_liquid ? 0 : 1.2F * (clear_night + air.orbit), 1.2F * air.orbit};
}

void Sky::light_shade(const Daytime& time) {
    const Atmosphere& air = time.air;
    // A globe has a dark side.
    const float in_space = 1 - 0.8F * air.orbit / std::max(air.space, 1e-6F);
    // Shade is cool even in warm air, or a place would be all of one hue.
    const Colour from_above =
        time.by_air(glm::mix(Colour(1), hue_of(air.sky), 0.5F), Colour(0.84F, 0.92F, 1.08F),
                    Colour(1)) *
        time.by_air(Colour(0.5F - 0.12F * time.dusk), Colour(0.44F), Colour(0.4F * in_space));
    const Colour from_below = glm::mix(Colour(1), hue_of(air.sky), 0.4F * time.enclosed) *
                              time.by_air(Colour(0.17F, 0.16F, 0.14F), Colour(0.07F),
                                          Colour(0.16F * std::sqrt(in_space)));
    // Little sun gets past solid walls, so the sky's light makes up for it.
    sky_gain_ = 1 + (air.in_liquid ? 0 : 1.1F * air.walled);
    sky_light = (time.lit * from_above + glow * 0.06F) * sky_gain_;
    ground_light = (time.lit * from_below +
                    key_light * (0.02F + 0.08F * std::max(key_height(), 0.0F) * (1 - air.orbit))) *
                   sky_gain_;
    sunny_ = air.in_liquid ? 0
                           : 0.2F + 0.3F * air.open * std::clamp(2 * key_height(), 0.0F, 1.0F) +
                                 0.45F * air.orbit;
}

float Sky::exposure(tree::Light at_eye) const {
    const float daylight = std::min(at_eye.a * at_eye.a, 1.0F);
    // Where there is less sky, there is far less sun.
    const float sunlit = sunny_ * daylight * daylight;
    const float light = luminance(sky_light * (std::max(daylight, 0.06F) / sky_gain_) +
                                  key_light * sunlit + tree::lamplight_of(at_eye) * 2.0F);
    // The eye does not adapt all the way, so night and caves stay dark.
    constexpr float adaptation = 0.46F;
    return std::clamp(std::pow(0.8F / light, adaptation), 0.55F, 4.0F);
}

}  // namespace inward::render
