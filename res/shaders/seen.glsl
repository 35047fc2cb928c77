// What a ray has seen so far. Light is linear.

// A place for another ray to start from.
struct Site {
    vec3 point;
    vec3 normal;
    int slot;
    // With this, that ray sees the same side of a fade.
    float opens_at;
};

struct Seen {
    // With what lamps light.
    vec3 emitted;
    // Of white light, and as the sky lights it.
    vec3 reflected;
    vec3 ambient;
    // What the sun would add, if nothing is in its way. One ray to the sun, from `lit`, decides for all.
    vec3 sunlit;
    Site lit;
    float daylight;
    // The factor on what shows in the mirror, which is the surface that reflects the most.
    vec3 mirrored;
    Site mirror;
    float most_mirrored;
    float gloss;
    bool rippled;
    // Shares of the ray: what was stopped, what of that is haze, and what lets the sky's lights through.
    float covered;
    float hazed;
    float faded;
    // Of what shows most.
    float range;
    // The range of the clouds, and the share of the ray that was stopped short of them.
    float cloud_range;
    float unclouded;
    bool shows_figure;
#ifdef FINE
    // A site is drawn by lot, in proportion to its sunlight.
    float lot;
    float sunlit_weight;
    // The part of that which lies under a liquid, and the last place where any does.
    float wet_weight;
    vec3 bed;
#else
    // Light is read only once, where the most of the ray was stopped.
    float most_cover;
    float lit_range;
    vec3 mean_normal;
    vec3 murk;
#endif
};

Seen nothing_seen() {
    const vec3 NONE = vec3(0.0);
    float cloud_range = spread_from + clouds_met(place_at(spread_from), direction).far / frame.cloud_scale;
    Site nowhere = Site(NONE, vec3(0.0, 1.0, 0.0), frame.eye_chunk, 0.0);
    return Seen(NONE, NONE, NONE, NONE, nowhere, 1.0, NONE, nowhere, 0.0, 0.0, false, 0.0, 0.0, 0.0,
                VIEW_DISTANCE, cloud_range, 0.0, false,
#ifdef FINE
                chance.y, 0.0, 0.0, NONE
#else
                0.0, 0.0, nowhere.normal, NONE
#endif
    );
}

// Both colours are already dimmed by the haze. A liquid's `murk` is lit as level ground would be,
// and is in the shade if the liquid's surface is.
void see_surface(inout Seen seen, vec3 reflected, vec3 murk, float cover, float sunward, Site site, Ray ray,
                 float range, bool wet) {
    seen.reflected += reflected + murk;
    vec3 normal = mix(site.normal, frame.up, murk.b / (murk.b + reflected.b + 1e-9));
#ifdef FINE
    vec4 light = light_at(ray, range);
    seen.ambient += (reflected + murk) * ambient_on(normal, light, range);
    seen.emitted += (reflected + murk) * lamplight_on(normal, light);
    seen.sunlit += (reflected * sunward + murk * frame.key_height) * sun_in(light);
    float weight = (reflected.r + reflected.g + reflected.b) * sunward + 1e-4 * cover;
    seen.sunlit_weight += weight + (murk.r + murk.g + murk.b) * frame.key_height;
    if (wet) {
        seen.wet_weight += weight;
        seen.bed = site.point;
    }
    float odds = weight / (seen.sunlit_weight + 1e-12);
    bool drawn = seen.lot < odds;
    seen.lot = drawn ? seen.lot / odds : (seen.lot - odds) / (1.0 - odds + 1e-12);
    if (drawn) seen.daylight = light.a * light.a;
#else
    seen.sunlit += reflected * sunward;
    seen.murk += murk;
    bool drawn = cover > seen.most_cover;
    if (drawn) {
        seen.most_cover = cover;
        seen.lit_range = range;
        seen.mean_normal = normal;
    }
#endif
    if (drawn) seen.lit = site;
}

void see_mirror(inout Seen seen, float share, vec3 tint, float gloss, bool rippled, Site site) {
    seen.mirrored += tint * share;
    if (share > seen.most_mirrored) {
        seen.most_mirrored = share;
        seen.mirror = site;
        seen.gloss = gloss;
        seen.rippled = rippled;
    }
}

void see_haze(inout Seen seen, float cover, float haze, float range) {
    seen.hazed += cover * haze * mix(frame.near_haze, 1.0, haze);
    seen.faded += cover * max(haze * 8.0 - 7.0, 0.0);
    seen.covered += cover;
    seen.unclouded += range < seen.cloud_range ? cover : 0.0;
    // Behind a fading block the ray starts again from its front, where there may be nothing.
    if (seen.covered > 0.4 && cover > 0.01) seen.range = nearer(seen.range, range);
}

void finish_seeing(inout Seen seen, Ray ray) {
#ifdef FINE
    seen.sunlit *= mix(1.0, caustics_at(seen.bed), seen.wet_weight / (seen.sunlit_weight + 1e-12));
#else
    move_to(ray, chunk_in(seen.lit.slot));
    vec4 light = light_at(ray, seen.lit_range);
    seen.ambient = seen.reflected * ambient_on(seen.mean_normal, light, seen.lit_range);
    seen.sunlit *= sun_in(light);
    // Stars that are smeared over a cell look brighter than the same light does in sharp specks.
    seen.emitted *= mix(1.0, sqrt(min(seen.covered, 1.0)), frame.specks);
    seen.emitted += seen.reflected * lamplight_on(seen.mean_normal, light);
    // The one site may lie far under the surface, so daylight says whether murk is in the sun.
    seen.ambient += seen.murk * frame.key_light * (0.85 * frame.key_height * smoothstep(0.55, 0.8, light.a));
    seen.daylight = light.a * light.a;
#endif
}
