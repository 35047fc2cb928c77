// The sky, and what air and liquids do to light. src/render/lighting.cpp does the same for the
// reference picture.

float cube(float x) {
    return x * x * x;
}

// Toward the east, up and south.
vec3 levelled(vec3 way) {
    return vec3(dot(way, frame.east), dot(way, frame.up), dot(way, cross(frame.east, frame.up)));
}

// Also the colour of the haze that lies that way.
vec3 sky_toward(vec3 way) {
    float height = dot(way, frame.up);
    float low = cube(1.0 - (height > 0.0 ? height : -0.45 * height));
    float apart = 1.0 - dot(way, frame.sun);
    float halo = 0.03 / (0.03 + apart);
    return mix(frame.zenith, frame.horizon, low) + frame.glow *
            (0.5 * halo * halo + low * 0.45 / (0.45 + apart * (1.0 + apart)));
}

uniform mat3 star_grid;
// Their brightness, and how far below the horizon they show.
uniform vec2 starlight;

// The sun or the moon, and the stars. Those lie in the cells of a grid that turns with the night.
vec3 lights_toward(vec3 way) {
    float disc = clamp((dot(way, frame.key) - 0.9992) * 8000.0, 0.0, 1.0);
    vec3 point = star_grid * way;
    ivec3 cell = ivec3(floor(point));
    uint bits = uint(cell.x * 73856093 ^ cell.y * 19349663 ^ cell.z * 83492791);
    bits = (bits ^ bits >> 15) * 2246822519u;
    float luck = float(int(bits >> 16)) * (1.0 / 65536.0);
    vec3 off = fract(point) - 0.5;
    float star = cube(max(luck * 8.0 - 7.0, 0.0)) * cube(max(1.0 - 14.0 * dot(off, off), 0.0));
    float warmth = float(int(bits >> 8) & 255) * (0.5 / 255.0);
    float risen = clamp(5.0 * (dot(way, frame.up) + starlight.y), 0.0, 1.0);
    return mix(vec3(0.7 + warmth, 0.9, 1.2 - warmth) * (star * starlight.x * risen), frame.disc, disc);
}

// For a ray that ends short of VIEW_DISTANCE, haze closes in over the second half of the way.
float haze_at(float range, float end) {
    float thickness = 0.25 + 0.5 * frame.enclosed;
    float far = log2(1.0 + range * thickness) / log2(1.0 + VIEW_DISTANCE * thickness);
    return nearer(farther(far * far * sqrt(far), range / end * 2.0 - 1.0), 1.0);
}

// Dust throws light on forward. It shows little against what is far off, or it would veil a window.
float dust_toward(vec3 way, float range) {
    return nearer(0.3 * range, 1.0) * (1.0 + cube(max(dot(way, frame.key), 0.0))) *
            (1.0 - 0.8 * smoothstep(10.0, 30.0, range));
}

// How far a block is hidden for lying outside the space that the eye is in.
float veil_over(Look look, Ray ray) {
    return ((look.material | ray.material) & OF_SPACE) == 0 ? frame.veil : 0.0;
}

// The share of a ray that a liquid takes between two ranges, counted from where the ray came into it.
float murk_between(float near, float far, float clear_depth) {
    float clear = (near + clear_depth) / (far + clear_depth);
    return 1.0 - clear * clear;
}

vec3 tint_through(vec3 colour) {
    return sqrt(colour / (max(colour.r, max(colour.g, colour.b)) + 1e-6));
}
