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

Sky::Sky(const Atmosphere& air, double hour) : sun(sun_at(hour)) {
    const float up = glm::degrees(std::asin(sun.y));
    const auto rising = [up](float from, float to) { return glm::smoothstep(from, to, up); };
    const float enclosed = std::max(1 - air.open - air.space, 0.0F);
    const auto by_air = [&](Colour in_the_open, Colour within, Colour in_space) {
        return in_the_open * air.open + within * enclosed + in_space * air.space;
    };

    // The moon is full, and follows the sun by half a day. Shadows turn round while neither shines.
    constexpr float sunset = -1;
    const bool by_day = up > sunset;
    key = by_day ? sun : sun_at(hour + 12);
    // The sun is taken to skim the ground as it sets, and never to shine up through it.
    key.y = std::max(key.y, 0.02F);
    key = glm::normalize(glm::mix(key, sun_at(hour_in_space), air.space));
    const float risen = by_day ? rising(sunset, 2) : 1 - rising(-8, sunset);
    const Colour sunlight = noon_sunlight * transmitted(up);
    key_light =
        by_air(risen * (by_day ? sunlight : moonlight),
               risen * (by_day ? 1.2F * glm::mix(sunlight, noon_sunlight, 0.3F) : moonlight * 3.5F),
               noon_sunlight * 0.8F);
    disc = by_day ? sunlight * (14 * (1 - air.space))
                  : Colour(0.8F, 0.86F, 1) * (0.9F * risen * (1 - air.space));

    // Twilight is sunlight that was scattered higher up, through less air.
    const float day = rising(-13, 11) * rising(-13, 11);
    const float dusk = rising(-11, -1) * (1 - rising(3, 28));
    const Colour reddened = hue_of(transmitted(0.6F * std::max(up, 0.0F) + 3.5F));
    const Colour lit = by_air(glm::mix(open_night, Colour(1), day),
                              glm::mix(enclosed_night, Colour(1), day), Colour(1));
    const Colour tone =
        lit * glm::mix(Colour(1), Colour(0.85F, 0.62F, 0.62F), dusk * (air.open + enclosed / 2));
    const float clear = air.open * (1 - day);
    const float black = 1 - 0.8F * air.space;
    zenith = air.sky * lit * (black * (1 - 0.55F * clear) * (1 - 0.4F * dusk * air.open));
    horizon = air.haze * tone * (black * (0.85F - 0.5F * clear));
    glow = reddened * reddened * ((1.0F * dusk + 0.12F * day) * (air.open + 0.3F * enclosed)) *
           (air.in_liquid ? 0.3F : 1);

    // Shade is cool even in warm air, or a place would be all of one hue.
    const Colour from_above =
        by_air(glm::mix(Colour(1), hue_of(air.sky), 0.5F), Colour(0.84F, 0.92F, 1.08F), Colour(1));
    const Colour from_below = glm::mix(Colour(1), hue_of(air.sky), 0.4F * enclosed);
    sky_light =
        lit * from_above * by_air(Colour(0.5F - 0.12F * dusk), Colour(0.44F), Colour(0.4F)) +
        glow * 0.06F;
    ground_light =
        lit * from_below * by_air(Colour(0.17F, 0.16F, 0.14F), Colour(0.07F), Colour(0.16F)) +
        key_light * (0.02F + 0.08F * key.y);

    cloud_shade = glm::mix(zenith, horizon, 0.6F) * 0.8F + lit * 0.08F;
    cloud_light = cloud_shade * 0.6F + tone * 0.25F +
                  reddened * reddened * (0.55F * rising(-6, 1)) +
                  (by_day ? Colour(0) : key_light * 0.2F);
    sunny_ = air.in_liquid ? 0 : 0.2F + 0.3F * air.open * std::min(2 * key.y, 1.0F);
    // Little sun gets past solid walls, so the sky's light makes up for it.
    sky_gain_ = 1 + (air.in_liquid ? 0 : 1.1F * air.walled);
    sky_light *= sky_gain_;
    ground_light *= sky_gain_;
    const auto turn = static_cast<float>(turn_at(hour));
    stars = {std::cos(turn), std::sin(turn),
             air.in_liquid ? 0 : 1.2F * air.open * (1 - rising(-12, -2))};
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
