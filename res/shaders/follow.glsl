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
    // A figure may stand in the same block, before what the ray would meet there.
    met = scaled(met, vec3(1.0), range < figure_range ? 1.0 : 0.0);
    range = nearer(range, figure_range);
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

// All that is left of the ray ends at its pixel's figure, which figures.frag has written.
void meet_figure(vec4 figure, Ray ray, Passage passage, inout Seen seen) {
    vec3 root = vec3(ivec3(figure.y) >> ivec3(0, 8, 16) & 255) * (1.0 / 255.0);
    vec3 normal = vec3(ivec3(figure.z) >> ivec3(0, 8, 16) & 255) * (1.0 / 127.0) - 1.0;
    float left = ray.left + ray.waiting;
    float absorbed = left * passage.murk.a *
                     murk_between(passage.last_range - passage.wet_from, figure.x - passage.wet_from, passage.clear_depth);
    float haze = haze_at(figure.x, frame.farthest);
    vec3 colour = root * root * passage.tint * ((left - absorbed) * (1.0 - haze));
    seen.emitted += colour * (figure.w * 3.0);
    see_surface(seen, colour, passage.murk.rgb * (absorbed * DEPTHS_BRIGHTNESS * (1.0 - haze)), left - absorbed,
                max(dot(normal, frame.key), 0.0), Site(place_at(figure.x), normal, ray.slot, ray.opens_at), ray,
                figure.x, passage.murk.a > 0.0);
    see_haze(seen, left, haze, figure.x);
}

// Unless the ray is `going`, there is only sky that way. Returns whether it reaches the sky.
bool follow(Ray ray, bool going, vec4 figure, inout Seen seen) {
    Passage passage = Passage(vec4(0.0), 0.0, 1.0, ray.range, vec3(1.0), 1.0, 0.0);
    farthest = frame.farthest;
    figure_range = figure.x;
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
    seen.shows_figure = reaches_sky && figure.x < NO_FIGURE;
    if (seen.shows_figure) meet_figure(figure, ray, passage, seen);
    figure_range = NO_FIGURE;
    finish_seeing(seen, ray);
    return reaches_sky;
}
