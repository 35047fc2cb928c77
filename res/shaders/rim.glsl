// A globe's air, as it is seen from space. src/render/lighting.cpp does the same for the reference picture.

// In widths of the clouds' noise: from the globe's middle to its sea, and on to the top of its air. Then the
// optical depth of that width at the sea, which is 0 if the rim does not show.
uniform vec3 rim_shape;
uniform vec3 rim_colour;

// What reaches the eye of the light from so far along a ray.
vec3 through_rim(vec3 light, vec3 way, float range) {
    vec3 middle = 0.5 * (frame.cloud_low + frame.cloud_high);
    vec3 per_way = 1.0 / mix(way, vec3(1e-4), lessThan(abs(way), vec3(1e-4)));
    vec3 half_spans = (rim_shape.x + rim_shape.y) * abs(per_way);
    vec3 entries = middle * per_way - half_spans;
    vec3 exits = middle * per_way + half_spans;
    float entry = max(max(entries.x, entries.y), max(entries.z, 0.0));
    float stride = (min(min(exits.x, exits.y), min(exits.z, range * frame.cloud_scale)) - entry) / RIM_STEPS;
    if (stride <= 0.0 || rim_shape.z == 0.0) return light;

    float steps = RIM_STEPS;
    do {
        vec3 place = way * (entry + stride * (steps - 0.5)) - middle;
        float height = length(max(abs(place) - rim_shape.x, 0.0)) / rim_shape.y;
        float depth = cube(max(1.0 - height, 0.0)) * stride * rim_shape.z;
        float sun = dot(rounded_up(place), frame.key);
        vec3 lit = mix(vec3(0.8, 0.3, 0.15), rim_colour, smoothstep(-0.45, 0.0, sun)) * smoothstep(-0.55, 0.4, sun);
        light = mix(light, lit * frame.key_light + 0.06 * rim_colour, depth / (1.0 + depth));
    } while (--steps > 0.0);
    return light;
}
