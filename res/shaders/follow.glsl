// A ray goes front to back, so that whatever is clear or sparse needs no sorting.

// It is given up when this little of it is left, or after this many blocks. One that stops next to
// nothing counts for less, and a relief not at all.
#ifdef FINE
const float SPENT = 0.02;
const float MOST_BLOCKS = 64.0;
const bool BENDS = true;
#else
const float SPENT = 0.3;
const float MOST_BLOCKS = 2.5;
const bool BENDS = false;
#endif

// All that a ray carries from block to block, besides its place and what it has seen.
struct Passage {
    // The colour of the liquid that it is in, with an alpha of 1 if it is in one.
    vec4 murk;
    float wet_from;
    float clear_depth;
    float last_range;
    vec3 tint;
    // On low, what is seen through other blocks has less detail, and haze comes sooner.
    float clearness;
    float blocks_met;
};

// Takes the ray through one closed block. If `fade` is above 0, that share of it then goes into `inner`.
void meet(int number, int inner, float fade, inout Ray ray, inout Passage passage, inout Seen seen) {
    // So small a share would be given up before it had crossed a liquid's surface.
    if (ray.left * fade <= 1.1 * SPENT) fade = 0.0;
    Look look = look_of(number == AIR ? ray.medium : number);
    choose_detail(ray);
    enough_cover = 1.0 - SPENT / ray.left;
#ifndef FINE
    // Specks need more detail than walls do.
    cell_width = farther(cell_width * mix(1.0 / passage.clearness, 0.3, frame.specks), ray.grid.cell_size / 11.0);
#endif
    int medium = ray.medium;
    float range = ray.range;
    float exit;
    Swatch met = meet_closed(number, look, ray.grid, medium, range, exit);
    float thickness = look.medium ? 0.0 : met.cover;
    passage.blocks_met += look.relief || number == ray.medium ? 0.0 : look.medium ? 0.6
                                                                       : nearer(0.08 + 8.0 * thickness, 0.3) + 2.0 * nearer(thickness, 0.35);
    bool crosses = medium != ray.medium;
    vec3 colour = met.reflected / (met.cover + 1e-6);
    vec3 shares = shares_of(met);

    // A liquid dims what lies in it, and tints all beyond. One that the ray starts in has no surface.
    bool wet = passage.murk.a > 0.0;
    float absorbed = ray.left * passage.murk.a *
                     murk_between(passage.last_range - passage.wet_from, range - passage.wet_from, passage.clear_depth);
    vec3 scattered = passage.murk.rgb * (absorbed * DEPTHS_BRIGHTNESS);
    vec3 tint = passage.tint;
    bool starts_in_it = look.medium && range < 1.0001 * spread_from + NEAR;
    // If the block is fading, the share that goes into it has that surface still to cross.
    if (crosses && fade == 0.0) {
        passage.murk = vec4(colour, look.liquid && number != AIR);
        passage.tint = mix(tint, tint_through(colour), passage.murk.a);
        passage.wet_from = passage.last_range = range;
        passage.clear_depth = starts_in_it ? SWIMMER_CLEAR_DEPTH : frame.clear_depth;
    }
    passage.last_range = farther(passage.last_range, range);
    ray.left -= absorbed;
    float closed_share = ray.left * (1.0 - fade);
    float share = starts_in_it ? 0.0 : closed_share;

    // A medium mirrors over all its surface, and most of a liquid's colour lies under that.
    Material material = material_met(look, ray);
    float fresnel = mirrored_share(material, dot(shares, heading));
    float mirroring = share * fresnel * (crosses ? 1.0 : met.cover);
    met = scaled(met, tint, share * (1.0 - fresnel) * (look.liquid && crosses ? met.cover * met.cover : 1.0));
    float stopped = met.cover + mirroring;

    float haze = farther(haze_at(range, farthest), veil_over(look, ray));
    float opens_at = fade > 0.0 ? mix(fade, 1.0, ray.opens_at)
                     : BLENDS_FADES && ray.waiting_slot != OUTSIDE ? ray.waiting_fade * ray.opens_at
                                                                   : ray.opens_at;
    Site site = Site(place_at(range), -signs * shares, ray.slot, opens_at);
    seen.emitted += met.emitted * ((1.0 - haze) / (1.0 - 0.9 * fresnel));
    see_surface(seen, met.reflected * (1.0 - haze), scattered * (1.0 - haze), stopped,
                sunward_share(shares, material.translucency), site, ray, range, wet);
    see_mirror(seen, mirroring * (1.0 - haze), tint * mix(vec3(1.0),
            colour / (max(colour.r, max(colour.g, colour.b)) + 1e-6), material.metal),
               material.gloss, look.liquid && dot(shares, abs(frame.up)) > 0.5, site);
    see_haze(seen, stopped + absorbed, haze, range);
#ifndef FINE
    passage.clearness *= cube(1.0 - thickness);
    farthest = nearer(farthest, farther(VIEW_DISTANCE * cube(passage.clearness), 40.0 + 4.0 * range));
#endif

    if (BLENDS_FADES && fade > 0.0) {
        ray.waiting = closed_share - stopped;
        ray.waiting_range = just_past(exit);
        ray.waiting_slot = ray.slot;
        ray.waiting_medium = medium;
        ray.waiting_fade = fade;
        ray.left -= closed_share;
        enter(ray, chunk_in(inner));
    } else {
        ray.left -= stopped;
        ray.medium = medium;
        ray.range = just_past(exit);
    }
}

// Unless the ray is `going`, there is only sky that way. Returns whether it reaches the sky.
bool follow(Ray ray, bool going, inout Seen seen) {
    Passage passage = Passage(vec4(0.0), 0.0, 1.0, ray.range, vec3(1.0), 1.0, 0.0);
    farthest = frame.farthest;
    bool reaches_sky = !going;
    // It goes straight until it has crossed a rippled surface, and straight again from there.
    bool bent = false;
    do {
        bool bends = false;
        if (going) do {
            int inner;
            float fade;
            int number = next_closed(ray, BLENDS_FADES, inner, fade);
            reaches_sky = number == OUTSIDE;
            going = !reaches_sky;
            if (reaches_sky) break;
            meet(number, inner, fade, ray, passage, seen);
            going = (ray.left > SPENT || ray.waiting > SPENT) && passage.blocks_met < MOST_BLOCKS;
            if (BLENDS_FADES && going && ray.left <= SPENT) skip_fading(ray);
            bends = BENDS && !bent && seen.rippled && fade == 0.0;
        } while (may_step() && going && !bends);

        // Only ripples bend it, so a block under water is still where it is aimed at.
        vec3 slope = ripple_slope(seen.mirror.point) * float(seen.rippled && !bent);
        seen.mirror.normal += slope;
        going = going && bends;
        bent = true;
        if (BENDS && going) {
            aim(place_at(ray.range), ray.range, normalize(direction + slope * 0.5));
            move_to(ray, chunk_in(ray.slot));
        }
    } while (BENDS && going);
    finish_seeing(seen, ray);
    return reaches_sky;
}
