// A closed cell of a landscape, as pillars. include/inward/tree/bricks/relief_tile.hpp has their form.
uniform usamplerBuffer reliefs;

const float HEIGHT_UNITS = 2048.0;

// Where a ray has met a pillar.
struct Pillar {
    ivec2 words;
    // The ray's height, as a share of the pillar's.
    float share;
    int face;
    bool on_top;
};

// Moves `range` on to the first place under a relief whose pillars point to the face `up`. False if there is none.
bool walk_relief(int slot, int up, Grid grid, vec3 cell, float side, inout float range, float exit,
                 inout Pillar pillar) {
    vec3 upward = vec3(equal(ivec3(up >> 1), ivec3(0, 1, 2)));
    vec3 along_rows = vec3(1.0 - upward.x, 0.0, upward.x);
    vec3 down_rows = 1.0 - upward - along_rows;
    float sense = float(up & 1) * 2.0 - 1.0;
    vec3 own = mirrored * 15.0 + signs * (cell - grid.first_cell);
    int first = (slot * 256 + int(dot(own, along_rows + 16.0 * down_rows))) * 85 + int(side * side * 0.3334);
    vec3 strides = along_rows + side * down_rows;
    Grid inside = divided(grid, cell, side);
    float per_range = sense * dot(signs * heading, upward) * grid.per_cell_size;
    float eye_height = sense * dot(point_in_box(grid, grid.first_cell, 16.0, 0.0), upward) + 8.0 - 8.0 * sense;

    float from = range;
    int face = pillar.face;
    float next;
    float top;
    ivec2 words;
    bool met;
    do {
        vec3 column = floor(point_at(inside, from));
        vec3 at = clamp(mirrored * (side - 1.0) + signs * (column - inside.first_cell), 0.0, side - 1.0);
        words = ivec2(texelFetch(reliefs, first + int(dot(at, strides))).xy);
        top = float(words.y >> 16 & 65535) / HEIGHT_UNITS;
        vec3 exits = exits_from(inside, column, 1) + 1e30 * upward;
        next = farther(from, nearer(nearest(exits), exit));
        met = eye_height + min(per_range * from, per_range * next) < top;
        if (met) break;
        face = next == exits.x ? entered_faces.x : next == exits.y ? entered_faces.y : entered_faces.z;
        from = just_past(next);
    } while (may_step() && from < exit * (1.0 - NUDGE));

    float height = eye_height + per_range * from;
    bool on_top = height >= top;
    range = !met ? range : on_top ? clamp((top - eye_height) / per_range, from, next) : from;
    pillar = Pillar(words, height / top, on_top ? up : face, on_top || face == up);
    return met;
}

// On a globe's edge a look leads on to one or two more, and the ground is what lies under them all.
// `range` becomes where the ray meets that, if it does. `depths` is the colour of a cut.
Swatch walk_reliefs(int number, vec3 depths, Grid grid, vec3 cell, float side, int face, inout float range,
                    float exit, out bool sea) {
    Pillar pillar = Pillar(ivec2(0), 0.0, face, false);
    float reached = range;
    int walked = number;
    int last_to_move = -1;
    // A product, since software OpenGL goes on writing a plain flag after the ray has left the loop.
    float hits = 1.0;
    do {
        ivec4 row = ivec4(texelFetch(looks, walked));
        Pillar found = pillar;
        float before = reached;
        hits *= float(walk_relief((row.y >> 16) - 1, row.y & 7, grid, cell, side, reached, exit, found));
        if (last_to_move < 0 || reached > just_past(before)) {
            pillar = found;
            last_to_move = walked;
        }
        walked = row.w != 0 ? row.w : number;
    } while (may_step() && hits > 0.0 && walked != last_to_move);
    bool met = hits > 0.0;

    int foot = pillar.words.x >> 24 & 255;
    sea = met && pillar.on_top && (foot & 1) != 0;
    if (!met) return NOTHING;
    range = reached;
    vec3 root = pillar.on_top ? vec3(ivec3(pillar.words.x) >> ivec3(0, 8, 16) & 255) / 255.0
                              : vec3(ivec3(pillar.words.y) >> ivec3(0, 5, 11) & ivec3(31, 63, 31)) / vec3(31, 63, 31);
    bool cut = pillar.share * 255.0 < float(foot & 252);
    vec3 colour = cut ? depths : 2.0 * root * root;
    float glow = !cut && (foot & 2) != 0 ? 0.85 : 0.0;
    return Swatch(colour * (1.0 - glow), colour * glow, vec2(pillar.face < 2, pillar.face >> 1 == 1), 1.0);
}
