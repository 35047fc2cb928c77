// A ray to the sun or the moon. src/render/reference_ray.cpp casts its own by the same rules.

#ifdef FINE
const float SHADOW_SPENT = 0.04;
const int MOST_OCCLUDERS = 48;
#else
const float SHADOW_SPENT = 0.25;
const int MOST_OCCLUDERS = 4;
#endif

// Shadows from far off are paler, as if the eye had grown used to them. Or else no sun would reach
// into any block, since there is always a larger one in its way.
float paleness(float way) {
    float far = log2(farther(way / frame.shadow_reach.x, 1.0)) / log2(frame.shadow_reach.y / frame.shadow_reach.x);
    return smoothstep(0.0, 1.0, far);
}

// Inside something leafy, its far walls let in enough sun for nearer things to cast shadows.
float through_leaves(float way) {
    return 0.25 + 1.25 * frame.enclosed * smoothstep(0.7, 2.5, way);
}

uniform sampler2D figure_heights;

// The share of the key light that gets past the figures.
float sun_past_figures(vec3 point) {
    vec3 own = frame.to_sun * point;
    own.xy += wobble().xy * (0.015 + 0.004 * length(own.xy));
    float kept = textureLod(figure_heights, 0.5 + 0.5 * place_in_shadow_map(own), 0.0).x;
    float way = (kept - 0.5) * SHADOW_MAP_DEPTH - own.z;
    return way > 0.0 ? smoothstep(0.1 * frame.shadow_reach.x, frame.shadow_reach.x + 8.0, way) : 1.0;
}

// The share of the key light that gets to a point. `daylight` is the share of the sky's that does.
vec3 sunlight_at(vec3 point, int slot, float opens_at, float daylight, bool wanted) {
    float start = farther(length(point), NEAR);
    aim(point, start, normalize(frame.key + SUN_WIDTH * wobble()));
    spread = SHADOW_SPREAD;
    spread_from = start;
    farthest = start + frame.shadow_reach.y;
    Ray ray = ray_from(start, slot, opens_at);

    float left = 1.0;
    vec3 leaked = vec3(0.0);
    int count = 0;
    if (wanted) do {
        int inner;
        float fade;
        int number = next_closed(ray, false, inner, fade);
        if (number == OUTSIDE) break;
        Look look = look_of(number == AIR ? ray.medium : number);
        choose_detail(ray);
        enough_cover = 1.0 - SHADOW_SPENT / left;
        float range = ray.range;
        float exit;
        Swatch met = meet_closed(number, look, ray.grid, ray.medium, range, exit);
        ray.range = just_past(exit);
        count += look.relief ? 0 : 1;

        float stopped = look.liquid && look.medium ? 0.0 : left * met.cover;
        float through = look.medium ? 0.7 : material_met(look, ray).translucency * through_leaves(range - start);
        vec3 tint = tint_through(met.reflected);
        leaked += stopped * mix((0.45 + 0.55 * tint) * through, vec3(1.0),
                farther(paleness(range - start), veil_over(look, ray)));
        left -= stopped;
    } while (may_step() && left > SHADOW_SPENT && count < MOST_OCCLUDERS);
    // What is left of a spent ray would most likely fare as the rest did.
    float outdoors = smoothstep(0.1, 0.6, daylight);
    leaked *= outdoors;
    // One that is given up among nearly empty blocks may have a roof still to come.
    return (left > SHADOW_SPENT ? left * (count < MOST_OCCLUDERS ? 1.0 : outdoors) + leaked
                                : leaked / (1.0 - left)) * sun_between_clouds(point);
}
