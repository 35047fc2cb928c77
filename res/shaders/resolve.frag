// Each frame's rays go through other parts of the picture, and add to what the last frames saw.
// With FINE there is a ray for each pixel, and this is anti-aliasing. Without, it also upscales.
#include "resolve_frame.glsl"
#include "given.glsl"

#include "range.glsl"

uniform sampler2D developed;
uniform sampler2D history;
uniform sampler2D nearest_figures;

out vec4 resolved;

// What this frame's rays say of a pixel.
struct Rays {
    vec3 colour;
    // From 0 to 1, by how near the nearest is.
    float sureness;
    // The bounds of those around.
    vec4 low;
    vec3 high;
};

#ifdef FINE
// The weight of a sure ray against the past, in a picture at rest and in one that moves.
const vec2 WEIGHTS = vec2(0.1, 0.3);
// How far the past of a picture at rest may lie outside the bounds.
const float SLACK = 0.01;

Rays rays_around() {
    ivec2 last = textureSize(developed, 0) - 1;
    vec3 own = texelFetch(developed, ivec2(gl_FragCoord.xy), 0).rgb;
    Rays rays = Rays(own, 1.0, vec4(1.0), vec3(0.0));
    for (int at = 0; at < 9; ++at) {
        vec4 beside = texelFetch(developed, clamp(ivec2(gl_FragCoord.xy) + ivec2(at % 3, at / 3) - 1, ivec2(0),
                last), 0);
        rays.low = min(rays.low, beside);
        rays.high = max(rays.high, beside.rgb);
    }
    return rays;
}

// A cubic filter from five linear reads. A linear one would blur a little more with every frame.
vec3 history_at(vec2 pixel, vec2 size) {
    vec2 centre = floor(pixel - 0.5) + 0.5;
    vec2 past = pixel - centre;
    vec2 before = -0.5 * past * (1.0 - past) * (1.0 - past);
    vec2 after = -0.5 * past * past * (1.0 - past);
    vec2 middle = 1.0 - before - after;
    vec2 between = (centre + past * (0.5 + past * (2.0 - 1.5 * past)) / middle) / size;
    vec2 low = (centre - 1.0) / size;
    vec2 high = (centre + 2.0) / size;
    vec4 sum = vec4(textureLod(history, between, 0.0).rgb, 1.0) * middle.x * middle.y +
               vec4(textureLod(history, vec2(low.x, between.y), 0.0).rgb, 1.0) * before.x * middle.y +
               vec4(textureLod(history, vec2(high.x, between.y), 0.0).rgb, 1.0) * after.x * middle.y +
               vec4(textureLod(history, vec2(between.x, low.y), 0.0).rgb, 1.0) * middle.x * before.y +
               vec4(textureLod(history, vec2(between.x, high.y), 0.0).rgb, 1.0) * middle.x * after.y;
    return sum.rgb / sum.a;
}
#else
const vec2 WEIGHTS = vec2(0.25, 0.75);
const float SLACK = 0.12;

Rays rays_around() {
    vec2 at = gl_FragCoord.xy * frame.to_rays.xy + frame.to_rays.zw - 0.5;
    vec2 first = floor(at);
    vec2 past = at - first;
    ivec2 low = max(ivec2(first), 0);
    ivec2 high = min(ivec2(first) + 1, textureSize(developed, 0) - 1);
    vec4 a = texelFetch(developed, low, 0);
    vec4 b = texelFetch(developed, ivec2(high.x, low.y), 0);
    vec4 c = texelFetch(developed, ivec2(low.x, high.y), 0);
    vec4 d = texelFetch(developed, high, 0);
    // Steeper than linear, so that the nearest ray counts the most.
    vec2 steep = clamp(2.0 * past - 0.5, 0.0, 1.0);
    vec2 near = max(1.0 - min(past, 1.0 - past) / frame.to_rays.xy, 0.0);
    vec3 colour = mix(mix(a.rgb, b.rgb, steep.x), mix(c.rgb, d.rgb, steep.x), steep.y);
    return Rays(colour, 0.06 + 0.94 * near.x * near.y, min(min(a, b), min(c, d)),
                max(max(a.rgb, b.rgb), max(c.rgb, d.rgb)));
}

// Leaning to the nearest pixel blurs less than a linear read.
vec3 history_at(vec2 pixel, vec2 size) {
    vec2 centre = floor(pixel) + 0.5;
    vec2 off = pixel - centre;
    return textureLod(history, (centre + off * (0.5 + abs(off))) / size, 0.0).rgb;
}
#endif

void main() {
    Rays rays = rays_around();
    vec3 direction = normalize(frame.rays * vec3(gl_FragCoord.xy, 1.0));
    // An edge moves with its nearer side.
    float range = unpacked_range(rays.low.a);
    vec3 seen = frame.to_last_pixel * (direction * range - frame.last_eye);
    vec2 pixel = seen.xy / seen.z;
    vec2 size = vec2(textureSize(history, 0));
    bool known = frame.has_history > 0.0 && seen.z > 0.0 && pixel == clamp(pixel, vec2(0.0), size);

    // What moves is filtered again in every frame, so it keeps less of its past. A colour unlike any
    // here now belongs to something that has moved away.
    vec2 moved = abs(pixel - gl_FragCoord.xy);
    float motion = min(moved.x + moved.y, 1.0);
    // While the eye travels, even a pixel that stays may have had something nearer in it.
    float slack = frame.last_eye == vec3(0.0) ? SLACK * (1.0 - 0.8 * motion) : 0.0;
    vec3 before = clamp(history_at(pixel, size), rays.low.rgb - slack, rays.high + slack);
    // A figure moves by itself, so it has no past, and nor has a pixel that it was in. Alpha is 0 there.
    float figure = frame.has_figures * texelFetch(nearest_figures, min(ivec2(gl_FragCoord.xy * frame.to_rays.xy),
            textureSize(nearest_figures, 0) - 1), 0).x;
    bool shows_figure = figure > 0.0 && figure < 1.2 * range;
    float stale = shows_figure ? 0.8 : 1.0 - textureLod(history, pixel / size, 0.0).a;
    float weight = max(rays.sureness * mix(WEIGHTS.x, WEIGHTS.y, motion), stale);
    resolved = vec4(known ? mix(before, rays.colour, weight) : rays.colour, shows_figure ? 0.0 : 1.0);
}
