// The light that comes to one pixel. A ray goes from the eye, and a second from the surface that it
// met: into the mirror there, or with PHOTO any way at all. Each has a ray to the sun.
#include "frame.glsl"
#include "given.glsl"

#include "chunks.glsl"
#include "walk.glsl"
#include "light.glsl"
#include "closed.glsl"
#include "open.glsl"
#include "detail.glsl"
#include "air.glsl"
#include "weather.glsl"
#include "rim.glsl"
#include "surface.glsl"
#include "seen.glsl"
#include "follow.glsl"
#include "figure_shadows.glsl"
#include "shadow.glsl"
#include "photo.glsl"

uniform usampler2D first_planes;
uniform sampler2D nearest_figures;

// Linear light, and the range of what shows most.
out vec4 traced;

// A fainter mirror shows only the sky, and fainter sunlight against the rest casts no shadow.
#ifdef FINE
const float LEAST_MIRRORED = 0.01;
const float FAINTEST_SUN = 0.0;
#else
const float LEAST_MIRRORED = 0.15;
const float FAINTEST_SUN = 0.25;
#endif
// A ray that is given up with less than this covered takes the rest of it from the sky.
const float LEAST_EVIDENCE = 0.1;
// Under a black sky, what lies behind a few specks is most likely more night.
const float LEAST_EVIDENCE_AT_NIGHT = 0.9;
const int MOTES = 3;
// Brighter specks would take too many rays to even out.
const float BRIGHTEST = 24.0;

// Starts at the quad that the pixel shows, or else at the eye. False if there is only sky.
bool begin(out Ray ray, float to_figure) {
#ifdef FINE
    float opens_at = chance.x;
#else
    // Neighbouring rays that go different ways cost as much as both, so the band is narrow.
    float opens_at = mix(0.2 + 0.25 * chance.x, 0.02 + 0.15 * chance.x, frame.specks);
#endif
    int plane = frame.has_planes * int(texelFetch(first_planes, ivec2(gl_FragCoord.xy), 0).x);
    ray = ray_from(0.0, plane == 0 ? frame.eye_chunk : (plane >> 7) - 1, opens_at);
    vec3 planes = ray.grid.first_cell + mirrored * 16.0 + signs * float(plane & 31);
    vec3 ranges = abs(ranges_to(ray.grid, planes));
    int axis = plane >> 5 & 3;
    float range = axis == 0 ? ranges.x : axis == 1 ? ranges.y : ranges.z;
    ray.range = plane == 0 ? 0.0 : just_past(range);
    // There is only air before the quad, and so before a figure that is nearer.
    bool figure_first = frame.has_planes != 0 && to_figure < (plane == 0 ? NO_FIGURE : range);
    if (figure_first) ray = ray_from(0.97 * to_figure, frame.eye_chunk, opens_at);
    return plane != 0 || frame.has_planes == 0 || figure_first;
}

// Clear of the surface by a pixel or two. What is smaller casts no shadow, and so none pops.
vec3 lifted(Site site) {
    return site.point + normalize(site.normal) * (length(site.point) *
            farther(SHADOW_LIFT, LIFT_IN_PIXELS * pixel_angle));
}

// The share of the ray that is the sky's. If it does not get there, what it has seen stands for the rest.
float sky_share(Seen seen, bool reaches_sky) {
    float evidence = max(LEAST_EVIDENCE, LEAST_EVIDENCE_AT_NIGHT - 2.0 * (frame.zenith.g + frame.horizon.g));
    return max((reaches_sky ? 1.0 : evidence) - seen.covered, 0.0);
}

// All that was seen but for sunlight and mirrors. The sky lies behind it, and clouds before or behind.
// `share` becomes the factor on anything else that is added for this ray.
vec3 shaded_light(Seen seen, bool reaches_sky, vec3 from, vec3 way, bool first, out float share) {
    float sky = sky_share(seen, reaches_sky);
    vec4 cloud = clouds_along(from, way);
    float before = seen.cloud_range < VIEW_DISTANCE ? cloud.a * (1.0 - seen.unclouded / (seen.covered + sky)) : 0.0;
    vec3 backdrop = sky_toward(direction);
    vec3 heavens = first ? lights_toward(direction) : vec3(0.0);
    heavens += (cloud.rgb - backdrop - heavens) * (cloud.a - before);
    share = (1.0 - before) / (seen.covered + sky);
    vec3 air = backdrop * (seen.hazed + sky) + heavens * (seen.faded + sky);
    return cloud.rgb * before + share * (seen.emitted + seen.ambient + air);
}

// Adds as much of `sunlit` as the sun gets to. The first ray to the sun is the surface's. Any others are
// from motes of dust before it, until one is in a beam, so a broad beam is little brighter than a thin one.
void add_sunlight(inout vec3 colour, vec3 sunlit, Seen seen, vec3 from, vec3 way, bool first) {
    vec3 point = lifted(seen.lit);
    // The map is too coarse for a figure to shade itself.
    if (frame.has_figure_shadows != 0 && !seen.shows_figure) sunlit *= sun_past_figures(point);
#ifdef FINE
    int motes = first && frame.dust.g > 0.0 ? MOTES : 0;
#else
    const int motes = 0;
#endif
    int mote = 0;
    do {
        bool wanted = dot(sunlit - FAINTEST_SUN * colour, vec3(1.0)) > 1e-5;
        vec3 light = sunlight_at(point, seen.lit.slot, seen.lit.opens_at, seen.daylight, wanted);
        colour += sunlit * light;
        sunlit = mote == 0 ? frame.dust * dust_toward(way, seen.range) : sunlit * (1.0 - light);
        point = from + way * (nearer(seen.range, DUST_REACH) * (float(mote) + chance.z) / float(MOTES));
        seen.lit.slot = frame.eye_chunk;
        // Only a beam lights dust, and not what leaks through.
        seen.daylight = 0.0;
    } while (++mote <= motes);
}

vec3 reflection_of(vec3 way, Seen seen) {
    vec3 reflection = reflect(way, normalize(seen.mirror.normal));
    // A ripple may not turn it into the surface.
    float rise = dot(reflection, frame.up);
    if (seen.rippled) reflection -= frame.up * (rise + sign(dot(way, frame.up)) * abs(rise));
    return reflection;
}

Ray leave(Site site, vec3 way) {
    vec3 point = lifted(site);
    spread = MIRROR_SPREAD;
    spread_from = farther(length(point), NEAR);
    aim(point, spread_from, way);
    return ray_from(spread_from, site.slot, site.opens_at);
}

void main() {
    vec3 through_pixel = frame.rays * vec3(gl_FragCoord.xy, 1.0);
    begin_pixel(frame.pixel_slope / length(through_pixel));
    aim(vec3(0.0), 0.0, normalize(through_pixel));
#ifdef PHOTO
    aim_through_lens(through_pixel);
#endif
    spread = spread_from = 0.0;
    Ray ray;
    vec4 figure = frame.has_figures != 0 ? texelFetch(nearest_figures, ivec2(gl_FragCoord.xy), 0) : vec4(0.0);
    if (figure.x == 0.0) figure.x = NO_FIGURE;
    bool going = begin(ray, figure.x);

    // A loop, so that the compiler makes only one copy of the walk.
    vec3 colour = vec3(0.0);
    vec3 weight = vec3(1.0);
    int leg = 0;
    do {
        bool first = leg == 0;
        vec3 from = place_at(spread_from);
        vec3 way = direction;
        Seen seen = nothing_seen();
        bool reaches_sky = follow(ray, going, figure, seen);
        figure.x = NO_FIGURE;
        if (first) traced.a = seen.range;
#ifdef PHOTO
        // The light volumes have the lamps' light already, and with no noise.
        if (bounced) seen.emitted = vec3(0.0);
#endif
        float share;
        colour += weight * shaded_light(seen, reaches_sky, from, way, first, share);
        weight *= share;

        vec3 reflection = reflection_of(way, seen);
        vec3 sunlit = seen.sunlit + seen.mirrored * glint_along(reflection, seen.gloss);
        add_sunlight(colour, weight * sunlit * frame.key_light, seen, from, way, first);

        float followed = first ? smoothstep(LEAST_MIRRORED, 1.8 * LEAST_MIRRORED, seen.most_mirrored) : 0.0;
        vec3 carried = seen.mirrored * followed;
        going = followed > 0.0;
        colour += weight * (seen.mirrored - carried) * sky_toward(reflection) * cube(min(seen.daylight, 1.0));
        Site site = seen.mirror;
        way = normalize(reflection + (1.0 - seen.gloss) * (1.0 - seen.gloss) * wobble());
#ifdef PHOTO
        if (first) bounce(seen, weight, colour, going, site, way, carried);
#endif
        weight *= carried;
        ray = leave(site, way);
    } while (++leg < 2 && going);
    traced.rgb = clamp(through_rim(colour, normalize(through_pixel), traced.a), 0.0, BRIGHTEST);
}
