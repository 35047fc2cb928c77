// In front of every shader. Positions are relative to the eye, in body heights.

uniform mat3 camera;  // To clip x, y and w.
uniform vec3 sky_colour;
uniform vec3 haze_colour;
uniform float murk;

const float NEAR = 0.01;
const vec3 SUN = vec3(0.48, 0.64, 0.6);

vec4 project(vec3 position) {
    vec3 seen = camera * position;
    return vec4(seen.xy, NEAR, seen.z);
}

vec3 sky_toward(vec3 direction) {
    float height = direction.y > 0.0 ? direction.y : -0.45 * direction.y;
    float clear = 1.0 - height;
    return mix(sky_colour, haze_colour, clear * clear * clear);
}

// Grows with the logarithm of distance, so that each level outward is paler than the last.
float haze_at(float range) {
    float far = min(log2(1.0 + range / 4.0) / log2(1.0 + VIEW_DISTANCE / 4.0), 1.0);
    return 1.0 - (1.0 - far * far * sqrt(far)) * exp2(-murk * range);
}

vec3 to_display(vec3 light) {
    return pow(light, vec3(1.0 / 2.2));
}
