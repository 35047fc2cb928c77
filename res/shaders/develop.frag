// From linear light to the colours of a screen. src/render/film.cpp does the same for the reference.
#include "range.glsl"

uniform sampler2D traced;
uniform sampler2D bloom;
// From a pixel to its place in the bloom: a scale, and then an offset.
uniform vec4 to_bloom;
uniform float exposure;

out vec4 developed;

// Each channel bends on its own, as on film: a dark colour deepens, and a bright one pales.
vec3 tone_mapped(vec3 light) {
    const float KNEE = 0.55;
    light *= 1.12 * (light + 0.05) / (light + 0.075);
    vec3 over = max(light - KNEE, 0.0);
    return min(min(light, KNEE) + over / (1.0 + over / 0.52) + 0.01 * (over.r + over.g + over.b), 1.0);
}

vec3 to_srgb(vec3 light) {
    return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, light * 12.92, lessThan(light, vec3(0.0031308)));
}

void main() {
    vec4 light = texelFetch(traced, ivec2(gl_FragCoord.xy), 0);
    vec3 glare = textureLod(bloom, gl_FragCoord.xy * to_bloom.xy + to_bloom.zw, 0.0).rgb;
    developed = vec4(to_srgb(tone_mapped(light.rgb * exposure + glare)), packed_range(light.a));
}
