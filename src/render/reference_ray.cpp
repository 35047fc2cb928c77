#include "reference_ray.hpp"

namespace inward::render {
namespace {

using content::Colour;

constexpr float spent_ray = 0.004F;

const tree::Material& material_in(const RealLevel& level, Cell block, const tree::Faces& faces) {
    return faces.material(tree::is_texel(block.type) ? level.textured : block);
}

/// How much of a swatch a ray sees on faces across each axis.
glm::vec3 shares_of(const tree::Swatch& met, glm::vec3 direction) {
    const glm::vec3 facing(met.facing, std::max(met.cover - met.facing.x - met.facing.y, 0.0F));
    const glm::vec3 shares = (facing + 1e-9F) * (glm::abs(direction) + 0.05F);
    return shares / (shares.x + shares.y + shares.z);
}

}  // namespace

struct ReferenceRay::Seen {
    struct Site {
        Vec3 point{0};
        glm::vec3 normal{0, 1, 0};
    };

    /// `lot` is from 0 to 1, and is so again afterwards.
    void draw_lot(float& lot, float weight, const Site& site, tree::Light light) {
        const float odds = weight / (sunlit_weight + 1e-12F);
        if (lot >= odds) {
            lot = (lot - odds) / (1 - odds + 1e-12F);
            return;
        }
        lot /= odds;
        lit = site;
        daylight = light.a * light.a;
    }

    void offer_mirror(float share, const Site& site, const tree::Material& material, bool ripples) {
        if (share <= most_mirrored) return;
        most_mirrored = share;
        mirror = site;
        gloss = material.gloss;
        rippled = ripples;
    }

    /// All but sunlight, haze and mirrors.
    Colour colour{0};
    /// One ray to the sun decides for all that was seen. Its site is drawn by lot.
    Colour sunlit{0};
    Site lit;
    float daylight = 1;
    float sunlit_weight = 0;
    /// The part of that which lies under a liquid, and the last place where any does.
    float wet_weight = 0;
    Vec3 bed{0};

    Colour mirrored{0};
    Site mirror;
    float most_mirrored = 0;
    float gloss = 0;
    bool rippled = false;

    float left = 1;
    float hazed = 0;
    float faded = 0;
    float range = tree::view_distance;
};

Colour ReferenceRay::cast(Vec3 direction) const {
    constexpr float brightest = 24;
    const RealRay ray(Vec3(0), direction, 0, pixel_angle_, 0);
    const Seen seen = follow(ray);
    return glm::min(
        setting_.lighting.through_rim(light_of(seen, ray, true), ray.direction, seen.range),
        brightest);
}

ReferenceRay::Seen ReferenceRay::follow(RealRay ray) const {
    const tree::Faces& faces = setting_.faces;
    const Lighting& lighting = setting_.lighting;
    Seen seen;
    float lot = chance_.x;
    // The liquid that the ray is in.
    std::optional<Colour> murk;
    Colour tint(1);
    float wet_from = 0;
    float last_range = 0;
    float clear_depth = 1;
    bool bent = false;

    auto meet = [&](const RealLevel& level, Cell block, Orientation turn, std::optional<int> face) {
        const auto range = static_cast<float>(ray.range);
        const glm::vec3 way(ray.direction);
        const Cell before = ray.medium;
        tree::Swatch met = faces.meet(block, face.value_or(0), ray.medium, turn);
        const bool crosses = ray.medium != before;
        const Cell surface = block == air_cell ? before : block;
        const bool liquid = faces.catalog()[surface].matter == content::Matter::liquid;
        const Colour colour = met.reflected / (met.cover + 1e-6F);
        const glm::vec3 shares = shares_of(met, way);
        const Seen::Site site{ray.point(), -glm::sign(way) * shares};

        const float absorbed =
            murk ? seen.left * murk_between(last_range - wet_from, range - wet_from, clear_depth)
                 : 0;
        last_range = range;
        const float share = crosses && !face ? 0 : seen.left - absorbed;
        const tree::Material& material = material_in(level, surface, faces);
        const float fresnel = mirrored_share(material, glm::dot(shares, glm::abs(way)));
        const float mirrored = share * fresnel * (crosses ? 1 : met.cover);
        met = met.tinted(tint) *
              (share * (1 - fresnel) * (liquid && crosses ? met.cover * met.cover : 1));
        const float stopped = met.cover + mirrored + absorbed;
        const float haze = std::max(lighting.haze_at(range), veil_over(level, surface));

        // Murk is lit as level ground would be, and is in the shade if the liquid's surface is.
        const Colour reflected = met.reflected * (1 - haze);
        const Colour scattered =
            murk.value_or(Colour(0)) * (absorbed * tree::depths_brightness * (1 - haze));
        const tree::Light light = level.light_at(site.point, light_share);
        const glm::vec3 normal = glm::mix(site.normal, lighting.sky.up,
                                          scattered.b / (scattered.b + reflected.b + 1e-9F));
        seen.colour += met.emitted * ((1 - haze) / (1 - 0.9F * fresnel)) +
                       (reflected + scattered) * lighting.ambient_on(normal, light, range);
        const glm::vec3 cosines = -glm::sign(way) * lighting.sky.key;
        const Colour sunlit =
            reflected *
            glm::dot(shares, glm::max(cosines, -0.5F * cosines * material.translucency));
        const Colour sunlit_murk = scattered * lighting.sky.key_height();
        seen.sunlit += (sunlit + sunlit_murk) * (0.6F + 0.4F * light.a * light.a);
        const float weight = sunlit.r + sunlit.g + sunlit.b + 1e-4F * (met.cover + mirrored);
        if (murk) {
            seen.wet_weight += weight;
            seen.bed = site.point;
        }
        seen.sunlit_weight += weight + sunlit_murk.r + sunlit_murk.g + sunlit_murk.b;
        seen.draw_lot(lot, weight, site, light);

        seen.mirrored +=
            tint *
            glm::mix(Colour(1), colour / (std::max({colour.r, colour.g, colour.b}) + 1e-6F),
                     material.metal) *
            (mirrored * (1 - haze));
        seen.offer_mirror(mirrored * (1 - haze), site, material,
                          liquid && glm::dot(shares, glm::abs(lighting.sky.up)) > 0.5F);
        seen.hazed += stopped * haze * glm::mix(lighting.near_haze, 1.0F, haze);
        seen.faded += stopped * std::max(haze * 8 - 7, 0.0F);
        seen.left -= stopped;
        if (seen.left < 0.6F) seen.range = std::min(seen.range, range);

        if (crosses) {
            murk = liquid && block != air_cell ? std::optional(colour) : std::nullopt;
            if (murk) tint = tree::tint_through(colour);
            wet_from = range;
            clear_depth = face ? lighting.clear_depth : swimmer_clear_depth;
        }
        return seen.left > spent_ray && (bent || !seen.rippled);
    };
    ray.walk(setting_.top, faces.catalog(), lighting.farthest, meet);
    if (!seen.rippled) return seen;

    const glm::vec3 slope = lighting.ripple_slope(seen.mirror.point);
    seen.mirror.normal += slope;
    bent = true;
    // From just past the surface, so as not to meet it again.
    ray.range *= 1 + 1e-9;
    ray.turn(ray.direction + Vec3(slope) * 0.5);
    if (seen.left > spent_ray) ray.walk(setting_.top, faces.catalog(), lighting.farthest, meet);
    return seen;
}

/// A ray that is not the `first` has come from a mirror, and goes into no other.
Colour ReferenceRay::light_of(const Seen& seen, const RealRay& ray, bool first) const {
    const Lighting& lighting = setting_.lighting;
    const glm::vec3 way(ray.direction);
    const float sky = seen.left > spent_ray ? seen.left : 0;
    const Colour backdrop = lighting.sky_toward(way);
    float cloud_range = 0;
    const glm::vec4 cloud = lighting.clouds_along(ray.point(), way, cloud_range);
    const float before = cloud_range < seen.range ? cloud.a : 0;
    Colour heavens = first ? lighting.lights_toward(way) : Colour(0);
    heavens += (Colour(cloud) - backdrop - heavens) * (cloud.a - before);
    Colour colour = seen.colour + backdrop * (seen.hazed + sky) + heavens * (seen.faded + sky);

    glm::vec3 reflection = glm::reflect(way, glm::normalize(seen.mirror.normal));
    const float rise = glm::dot(reflection, lighting.sky.up);
    if (seen.rippled)
        reflection -=
            lighting.sky.up * (rise + std::copysign(rise, glm::dot(way, lighting.sky.up)));
    const float caustics = seen.wet_weight > 0 ? glm::mix(1.0F, lighting.caustics_at(seen.bed),
                                                          seen.wet_weight / seen.sunlit_weight)
                                               : 1;
    const Colour sunlit =
        (seen.sunlit * caustics + seen.mirrored * lighting.glint_along(reflection, seen.gloss)) *
        lighting.sky.key_light;
    const Vec3 lit = lifted(seen.lit.point, seen.lit.normal);
    if (sunlit != Colour(0)) colour += sunlit * sunlight_at(lit, seen.daylight);

    if (first && seen.most_mirrored > 0.002F) {
        const float rough = 1 - seen.gloss;
        const Vec3 start = lifted(seen.mirror.point, seen.mirror.normal);
        const RealRay onward(
            start, reflection + rough * rough * (glm::vec3(chance_.y, chance_.z, chance_.w) - 0.5F),
            glm::length(start), pixel_angle_, mirror_spread);
        colour += seen.mirrored * light_of(follow(onward), onward, false);
    } else {
        colour += seen.mirrored * lighting.sky_toward(reflection) *
                  std::pow(std::min(seen.daylight, 1.0F), 3.0F);
    }
    colour = glm::mix(colour / (1 - seen.left + sky), Colour(cloud), before);

    constexpr int motes = 3;
    const float dusty = std::min(seen.range, dust_reach);
    Colour dust = first ? lighting.dust * lighting.dust_toward(way, seen.range) : Colour(0);
    for (int mote = 0; mote < motes && dust.g > 0; ++mote) {
        const Vec3 point =
            ray.direction * double{dusty * (static_cast<float>(mote) + chance_.z) / motes};
        const Colour light = sunlight_at(point, 0);
        colour += dust * light;
        dust *= 1.0F - light;
    }
    return colour;
}

Colour ReferenceRay::sunlight_at(Vec3 point, float daylight) const {
    const tree::Faces& faces = setting_.faces;
    const Lighting& lighting = setting_.lighting;
    RealRay ray(point,
                lighting.sky.key + sun_width * (glm::vec3(chance_.y, chance_.z, chance_.w) - 0.5F),
                glm::length(point), pixel_angle_, shadow_spread);
    float left = 1;
    Colour leaked(0);
    auto meet = [&](const RealLevel& level, Cell block, Orientation turn, std::optional<int> face) {
        const Cell before = ray.medium;
        const tree::Swatch met = faces.meet(block, face.value_or(0), ray.medium, turn);
        const bool crosses = ray.medium != before;
        const Cell surface = block == air_cell ? before : block;
        if (crosses && faces.catalog()[surface].matter == content::Matter::liquid) return true;
        const auto way = static_cast<float>(ray.range - ray.first_range);
        const float through = crosses ? 0.7F
                                      : material_in(level, surface, faces).translucency *
                                            lighting.through_leaves(way);
        leaked += left * met.cover *
                  glm::mix((0.45F + 0.55F * tree::tint_through(met.reflected)) * through, Colour(1),
                           std::max(lighting.paleness(way), veil_over(level, surface)));
        left -= left * met.cover;
        return left > spent_ray;
    };
    ray.walk(setting_.top, faces.catalog(), ray.range + lighting.shadow_reach.y, meet);
    return (left + leaked * glm::smoothstep(0.1F, 0.6F, daylight)) *
           lighting.sun_between_clouds(point);
}

Vec3 ReferenceRay::lifted(Vec3 point, glm::vec3 normal) const {
    return point +
           Vec3(glm::normalize(normal)) *
               (glm::length(point) * std::max(double{shadow_lift}, lift_in_pixels * pixel_angle_));
}

float ReferenceRay::veil_over(const RealLevel& level, Cell block) const {
    return level.in_space || setting_.faces.catalog()[block].air_inside() == content::Air::space
               ? 0
               : setting_.air.veil;
}

}  // namespace inward::render
