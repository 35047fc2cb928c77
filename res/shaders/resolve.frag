// From traced light to the picture on screen.
#include "frame.glsl"
flat in Frame frame;

#include "show.glsl"

uniform sampler2D traced;

layout(location = 0) out vec4 shown;

#ifdef SMOOTH
// Each frame's rays go through another part of their pixels, and add to what the last frames saw.
uniform sampler2D history;
uniform float history_share;
uniform mat3 to_last_pixel;
uniform vec3 last_eye;

layout(location = 1) out vec4 remembered;

// A cubic filter from five linear reads. A linear one would blur a little more with every frame.
vec3 history_at(vec2 pixel) {
    vec2 centre = floor(pixel - 0.5) + 0.5;
    vec2 past = pixel - centre;
    vec2 before = -0.5 * past * (1.0 - past) * (1.0 - past);
    vec2 after = -0.5 * past * past * (1.0 - past);
    vec2 middle = 1.0 - before - after;
    vec2 size = vec2(textureSize(history, 0));
    vec2 between = (centre + past * (0.5 + past * (2.0 - 1.5 * past)) / middle) / size;
    vec2 low = (centre - 1.0) / size;
    vec2 high = (centre + 2.0) / size;
    vec4 sum = vec4(texture(history, between).rgb, 1.0) * middle.x * middle.y +
               vec4(texture(history, vec2(low.x, between.y)).rgb, 1.0) * before.x * middle.y +
               vec4(texture(history, vec2(high.x, between.y)).rgb, 1.0) * after.x * middle.y +
               vec4(texture(history, vec2(between.x, low.y)).rgb, 1.0) * middle.x * before.y +
               vec4(texture(history, vec2(between.x, high.y)).rgb, 1.0) * middle.x * after.y;
    return sum.rgb / sum.a;
}

vec3 smoothed(vec3 now, vec3 direction) {
    ivec2 last = textureSize(traced, 0) - 1;
    vec4 low = vec4(VIEW_DISTANCE);
    vec3 high = vec3(0.0);
    for (int at = 0; at < 9; ++at) {
        vec4 beside = texelFetch(traced, clamp(ivec2(gl_FragCoord.xy) + ivec2(at % 3, at / 3) - 1, ivec2(0), last), 0);
        low = min(low, beside);
        high = max(high, beside.rgb);
    }
    // An edge moves with its nearer side.
    vec3 seen = to_last_pixel * (direction * low.a - last_eye);
    vec2 pixel = seen.xy / seen.z;
    if (history_share == 0.0 || seen.z <= 0.0 || pixel != clamp(pixel, vec2(0.0), vec2(last + 1))) return now;
    // A colour unlike any here now belongs to something that has moved away.
    vec3 before = clamp(history_at(pixel), low.rgb, high);
    // What moves is filtered again in every frame, so it keeps less of its past.
    return mix(now, before, history_share * mix(1.0, 0.75, min(distance(pixel, gl_FragCoord.xy), 1.0)));
}
#endif

void main() {
    vec4 now = texelFetch(traced, ivec2(gl_FragCoord.xy), 0);
    vec3 direction = normalize(frame.rays * vec3(gl_FragCoord.xy, 1.0));
#ifdef SMOOTH
    now.rgb = smoothed(now.rgb, direction);
    remembered = now;
#endif
    shown = on_screen(now.rgb, direction, now.a);
}
