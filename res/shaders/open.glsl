// A ray's way through the open chunks.
uniform usamplerBuffer cells;
uniform sampler3D own_light;
uniform sampler2D inherited_light;

// One fade at a time may be blended. Any other is dithered.
#ifdef FINE
const bool BLENDS_FADES = true;
#else
const bool BLENDS_FADES = false;
#endif

struct Ray {
    float range;
    int slot;
    int parent;
    Grid grid;
    float light_share;
    int material;
    // A chunk that has faded in further than this is entered, unless its fade is blended.
    float opens_at;
    int medium;
    // The share of it that goes on.
    float left;
    // A chunk that is fading in takes its share of the ray. The rest goes through the closed block,
    // and what is left of that waits behind it until the first has come out or is spent.
    float waiting;
    float waiting_range;
    int waiting_slot;
    int waiting_medium;
    float waiting_fade;
};

void move_to(inout Ray ray, Chunk chunk) {
    ray.slot = chunk.slot;
    ray.parent = chunk.parent;
    ray.grid = grid_of(chunk);
    ray.light_share = chunk.light_share;
    ray.material = chunk.material;
}

// After `aim`. The point need not lie in that chunk: the ray finds its own from there.
Ray ray_from(float range, int slot, float opens_at) {
    Chunk chunk = chunk_in(slot);
    return Ray(range, slot, chunk.parent, grid_of(chunk), chunk.light_share, chunk.material, opens_at, AIR,
               1.0, 0.0, 0.0, OUTSIDE, AIR, 0.0);
}

// The two chunks may round the border between them differently.
void enter(inout Ray ray, Chunk chunk) {
    move_to(ray, chunk);
    ray.range = just_past(ray.range);
}

void stop_waiting(inout Ray ray) {
    ray.left += ray.waiting;
    ray.waiting = 0.0;
    ray.waiting_slot = OUTSIDE;
}

// Gives up the fading chunk, and goes on with the share that waited.
void skip_fading(inout Ray ray) {
    move_to(ray, chunk_in(ray.waiting_slot));
    ray.range = ray.waiting_range;
    ray.medium = ray.waiting_medium;
    stop_waiting(ray);
}

float least_fade(Ray ray) {
#ifdef FINE
    return ray.opens_at;
#else
    return nearer(ray.opens_at / mix(ray.left * ray.left, 1.0, frame.specks), 0.999);
#endif
}

// Goes into and out of chunks until it meets a closed block, and returns its look. If it `may_blend`
// and the block is fading, `fade` is above 0 and `inner` is the slot of its inside.
int next_closed(inout Ray ray, bool may_blend, out int inner, out float fade) {
    int met;
    do {
        met = pass_through(ray.medium, cells, ray.slot, ray.grid, ray.range);
        fade = 0.0;
        bool leaving = met == OUTSIDE;
        if (leaving ? ray.parent == OUTSIDE || ray.range >= nearer(farthest, figure_range) : met < FIRST_CHUNK) break;
        Chunk next = chunk_in(leaving ? ray.parent : met - FIRST_CHUNK);
        bool blends = may_blend && ray.waiting_slot == OUTSIDE;
        if (!leaving && next.fade <= (blends ? 0.999 : least_fade(ray))) {
            inner = next.slot;
            fade = blends ? next.fade : 0.0;
            met = next.closed_look;
            break;
        }
        enter(ray, next);
        if (may_blend && next.slot == ray.waiting_slot) stop_waiting(ray);
    } while (may_step());
    return steps_left > 0 ? met : OUTSIDE;
}

Material material_met(Look look, Ray ray) {
    return material_of((look.material & OF_TEXEL) != 0 ? ray.material : look.material);
}

vec4 light_at(Ray ray, float range) {
    vec3 point = clamp(point_in_box(ray.grid, ray.grid.first_cell, 16.0, range), 0.0, 16.0);
    vec4 own = mix(OPEN_DAYLIGHT, light_in(own_light, ray.slot, point), ray.light_share);
    vec2 texel = 1.0 / vec2(textureSize(inherited_light, 0));
    vec2 below = (vec2((ray.slot & 63) << 2, ray.slot >> 6 << 1) + 0.5 + point.xz / 16.0) * texel;
    vec4 outer = mix(textureLod(inherited_light, below, 0.0),
                     textureLod(inherited_light, below + vec2(2.0 * texel.x, 0.0), 0.0), point.y / 16.0);
    return light_within(outer * PER_UNIT, own);
}
