// How a surface gives light back. src/render/lighting.cpp does the same for the reference picture.

const float LEAST_DAYLIGHT = 0.06;

// How much of a swatch the ray sees on faces across each axis. They add up to 1.
vec3 shares_of(Swatch met) {
    vec3 shares = (vec3(met.facing, max(met.cover - met.facing.x - met.facing.y, 0.0)) + 1e-9) * (heading + 0.05);
    return shares / (shares.x + shares.y + shares.z);
}

// Light from all round is taken to lean one way, so that no two sides of a block look the same.
float lean_of(vec3 normal) {
    return 1.0 + dot(levelled(normal).xz, vec2(0.14, 0.28));
}

// To an eye in the dark, dim things are dimmer the further off they are. That gives a cave its depth.
vec3 ambient_on(vec3 normal, vec4 light, float range) {
    float daylight = light.a * light.a;
    float gloom = frame.gloom * range * max(1.0 - 1.6 * daylight, 0.0);
    return mix(frame.ground_light, frame.sky_light, 0.5 + 0.5 * dot(normal, frame.up)) *
           (lean_of(normal) * mix(LEAST_DAYLIGHT, 1.0, daylight) / (1.0 + gloom));
}

vec3 lamplight_on(vec3 normal, vec4 light) {
    return lamplight_of(light) * (lean_of(normal) * (0.85 + 0.15 * dot(normal, frame.up)));
}

// A face that is turned away gets what comes through it.
float sunward_share(vec3 shares, float translucency) {
    vec3 cosines = -signs * frame.key;
    return dot(shares, max(cosines, -0.5 * cosines * translucency));
}

// Corners are a little darker in the sun too.
float sun_in(vec4 light) {
    return 0.6 + 0.4 * light.a * light.a;
}

// Fresnel's, after Schlick's formula, but a little stronger.
float mirrored_share(Material material, float cosine) {
    float head_on = mix(0.05 * material.gloss, 0.65, material.metal);
    float slant = 1.0 - cosine;
    return head_on + (1.0 - head_on) * cube(slant) * slant * material.gloss * material.gloss;
}

float glint_along(vec3 way, float gloss) {
    float width = 0.4 * (1.0 - gloss) * (1.0 - gloss) + 0.0005;
    float apart = width + 1.0 - dot(way, frame.key);
    return 0.15 * width / (apart * apart);
}
