// What a ray meets in a closed block. include/inward/tree/bricks/looks.hpp says how those are baked, and
// src/render/look_store.cpp writes the tables.
uniform usamplerBuffer looks;
uniform usamplerBuffer swatches;
uniform usamplerBuffer sample_cells;
uniform sampler3D sample_light;

#ifdef FINE
const float FINEST_SIDE = 16.0;
#else
const float FINEST_SIDE = 8.0;
#endif

// The widths of a face's texel and of an octave's cell that suit this ray at this block.
float texel_width;
float cell_width;
// The cover at which the ray is spent.
float enough_cover;

// Colours and facings are already multiplied by the cover.
struct Swatch {
    vec3 reflected;
    vec3 emitted;
    // The parts whose faces lie across x and across y.
    vec2 facing;
    float cover;
};
const Swatch NOTHING = Swatch(vec3(0.0), vec3(0.0), vec2(0.0), 0.0);

#include "relief.glsl"

struct Look {
    vec3 tint;
    // The first swatch of its faces.
    int faces;
    bool medium;
    bool liquid;
    bool glows;
    bool relief;
    int slot;  // Of its sample or its relief, or -1.
    int material;
};

struct Material {
    float gloss;
    float metal;
    float translucency;
};
// Flags that are packed with one.
const int OF_TEXEL = 1 << 24;
const int OF_SPACE = 1 << 25;
// A relief's sea.
const int WATER = 242;

Material material_of(int bytes) {
    vec3 shares = vec3(ivec3(bytes) >> ivec3(0, 8, 16) & 255) * (1.0 / 255.0);
    return Material(shares.x, shares.y, shares.z);
}

Look look_of(int number) {
    ivec4 row = ivec4(texelFetch(looks, number));
    vec3 root = vec3(ivec3(row.x) >> ivec3(0, 10, 20) & 1023) * (1.0 / 512.0);
    int bits = row.y;
    return Look(root * root, row.w, (bits & 4096) != 0, (bits & 8192) != 0, (bits & 16384) != 0,
                (bits & 32768) != 0, (bits >> 16) - 1, row.z);
}

// A share of one.
Swatch swatch_at(int index, float share) {
    ivec2 words = ivec2(texelFetch(swatches, index).xy);
    vec4 reflected = vec4(ivec4(words.x) >> ivec4(0, 8, 16, 24) & 255);
    vec3 emitted = vec3(ivec3(words.y) >> ivec3(0, 8, 16) & 255);
    vec2 facing = vec2(ivec2(words.y) >> ivec2(24, 28) & 15);
    float cover = reflected.a * (share / 255.0);
    float scale = cover * (2.0 / (255.0 * 255.0));
    return Swatch(reflected.rgb * reflected.rgb * scale, emitted * emitted * (2.0 * scale),
                  facing * (cover * (1.0 / 15.0)), cover);
}

Swatch scaled(Swatch swatch, vec3 tint, float share) {
    return Swatch(swatch.reflected * tint * share, swatch.emitted * tint * share, swatch.facing * share,
                  swatch.cover * share);
}

// `depth` is the sum of ranges by cover.
void add(inout Swatch sum, inout float depth, Swatch more, float range) {
    sum = Swatch(sum.reflected + more.reflected, sum.emitted + more.emitted, sum.facing + more.facing,
                 sum.cover + more.cover);
    depth += more.cover * range;
}

// Rounds down to a power of two from 1 to `most`.
float whole_parts(float parts, float most) {
    return farther(nearer(intBitsToFloat(floatBitsToInt(parts) & 0x7f800000), most), 1.0);
}

// The index of the swatch where the ray comes to a block with no sample.
int texel_met(Look look, Grid grid, vec3 cell, int face, float range) {
    float side = whole_parts(grid.cell_size / texel_width, 16.0);
    ivec3 at = clamp(ivec3(point_in_box(grid, cell, 1.0, range) * side), 0, int(side) - 1);
    int finer_texels = int((1025.0 - 4.0 * side * side) / 3.0);
    return look.faces + face * 341 + finer_texels + (face < 2 ? at.z : at.x) +
           int(side) * (face >> 1 == 1 ? at.z : at.y);
}

// Adds up the cells of an octave. Each has six swatches, from `first` on.
Swatch walk_octave(int first, Grid grid, float side, int face, float range, float exit, inout float depth) {
    Swatch sum = NOTHING;
    vec4 strides = strides_of(grid, side) * 6.0;
    first += int(strides.w);
    do {
        vec3 cell = floor(point_at(grid, range));
        add(sum, depth, swatch_at(first + int(dot(cell, strides.xyz)) + face, 1.0 - sum.cover), range);
        vec3 exits = exits_from(grid, cell, 1);
        float next = nearest(exits);
        face = next == exits.x ? entered_faces.x : next == exits.y ? entered_faces.y : entered_faces.z;
        range = just_past(farther(range, next));
    } while (may_step() && sum.cover < enough_cover && range < exit * (1.0 - NUDGE));
    return sum;
}

// The share of a face that counts. `look` is that of `number`, or of the medium if that is air.
float cross_face(int number, Look look, inout int medium) {
    if (look.medium) medium = number;
    return number != AIR ? 1.0 : look.liquid ? LIQUID_LEAVING_SHARE : LEAVING_SHARE;
}

Swatch walk_sample(Look look, int medium, Grid grid, float range, inout float depth) {
    Swatch sum = NOTHING;
    do {
        int number = pass_through(medium, sample_cells, look.slot, grid, range);
        if (number == OUTSIDE) break;
        Look inner = look_of(number == AIR ? medium : number);
        vec3 cell = floor(point_at(grid, range));
        int texel = texel_met(inner, grid, cell, entered_face(grid, cell), range);
        float share = cross_face(number, inner, medium) * (1.0 - sum.cover);
        add(sum, depth, scaled(swatch_at(texel, share), inner.tint, 1.0), range);
        range = just_past(farther(range, nearest(exits_from(grid, cell, 1))));
    } while (may_step() && sum.cover < enough_cover);
    vec3 point = point_in_box(grid, grid.first_cell, 16.0, depth / max(sum.cover, 1e-6));
    vec4 light = light_in(sample_light, look.slot, clamp(point, 0.0, 16.0));
    // A block that glows has its lamplight from the level above already.
    if (!look.glows) sum.emitted += sum.reflected * lamplight_of(light);
    sum.reflected *= light.a * light.a;
    return sum;
}

// The ray comes to the block at `range`, which then becomes where most of it is met. A relief's look
// becomes a liquid's where that is its sea.
Swatch meet_closed(int number, inout Look look, Grid grid, inout int medium, inout float range, out float exit) {
    vec3 cell = floor(point_at(grid, range));
    exit = farther(range, nearest(exits_from(grid, cell, 1)));
    if (number == medium) return NOTHING;

    int face = entered_face(grid, cell);
    bool sampled = look.slot >= 0;
    float side = sampled ? whole_parts(grid.cell_size / cell_width, FINEST_SIDE) : 1.0;
#ifdef RELIEFS
    if (look.relief) {
        Swatch pillar = walk_reliefs(number, look.tint, grid, cell, nearer(side, 8.0), face, range, exit, look.liquid);
        look.material = look.liquid ? WATER : 0;
        return pillar;
    }
#endif
    // A face's texel serves as an octave of one cell.
    int first = sampled ? frame.first_octave + (look.slot * 585 + int(side * side * side * 0.1429)) * 6
                        : texel_met(look, grid, cell, face, range) - face;
    Grid inside = divided(grid, cell, side);
    float depth = 0.0;
    Swatch sum;
#ifdef FINE
    if (side == 16.0) sum = walk_sample(look, medium, inside, range, depth);
    else
#endif
    sum = walk_octave(first, inside, side, face, range, exit, depth);
    range = farther(range, depth / (sum.cover + 1e-9));
    return scaled(sum, look.tint, sampled ? 1.0 : cross_face(number, look, medium));
}
