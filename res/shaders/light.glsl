// Lamplight and the share of daylight, as square roots. include/inward/tree/light/light_volume.hpp says more.

const vec4 OPEN_DAYLIGHT = vec4(0.0, 0.0, 0.0, 1.0);
const float PER_UNIT = 255.0 / 224.0;

vec4 light_within(vec4 outer, vec4 own) {
    return max(outer * own.a, vec4(own.rgb, 0.0));
}

vec3 lamplight_of(vec4 light) {
    vec3 square = light.rgb * light.rgb;
    return square * square * (LAMP_STRENGTH * (1.0 - 0.5 * light.a * light.a));
}

// Volumes of 17 corners each way lie in rows of 16, and in layers of 16 rows.
vec4 light_in(sampler3D volumes, int slot, vec3 point) {
    vec3 first = vec3(slot & 15, slot >> 4 & 15, slot >> 8) * 17.0 + 0.5;
    return textureLod(volumes, (first + point.xzy) / vec3(textureSize(volumes, 0)), 0.0) * PER_UNIT;
}
