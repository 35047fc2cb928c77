// A closed cell of a landscape, as pillars. include/inward/tree/bricks/relief_tile.hpp has their form.
uniform usamplerBuffer reliefs;

const float HEIGHT_UNITS = 2048.0;

// `range` becomes where the ray meets a pillar, if it does. `depths` is the colour of a cut.
Swatch walk_relief(int slot, vec3 depths, Grid grid, vec3 cell, float side, int face, inout float range,
                   float exit, out bool sea) {
    sea = false;
    vec3 own = mirrored * 15.0 + signs * (cell - grid.first_cell);
    int first = (slot * 256 + int(own.x + 16.0 * own.z)) * 85 + int(side * side * 0.3334);
    Grid inside = divided(grid, cell, side);
    float per_range = signs.y * heading.y * grid.per_cell_size;
    float eye_height = point_in_box(grid, grid.first_cell, 16.0, 0.0).y;

    float from = range;
    float next;
    float top;
    ivec2 words;
    bool met;
    do {
        vec3 column = floor(point_at(inside, from));
        vec3 at = clamp(mirrored * (side - 1.0) + signs * (column - inside.first_cell), 0.0, side - 1.0);
        words = ivec2(texelFetch(reliefs, first + int(at.x + side * at.z)).xy);
        top = float(words.y >> 16 & 65535) / HEIGHT_UNITS;
        vec3 exits = exits_from(inside, column, 1);
        next = farther(from, nearer(nearer(exits.x, exits.z), exit));
        met = eye_height + min(per_range * from, per_range * next) < top;
        if (met) break;
        face = next == exits.x ? entered_faces.x : entered_faces.z;
        from = just_past(next);
    } while (may_step() && from < exit * (1.0 - NUDGE));
    if (!met) return NOTHING;

    float height = eye_height + per_range * from;
    if (height >= top) face = 3;
    range = height >= top ? clamp((top - eye_height) / per_range, from, next) : from;
    vec3 root = face == 3 ? vec3(ivec3(words.x) >> ivec3(0, 8, 16) & 255) / 255.0
                          : vec3(ivec3(words.y) >> ivec3(0, 5, 11) & ivec3(31, 63, 31)) / vec3(31, 63, 31);
    bool cut = height < top * float(words.x >> 24 & 255) / 255.0;
    sea = face == 3 && (words.x >> 24 & 1) != 0;
    return Swatch(cut ? depths : 2.0 * root * root, vec3(0.0), vec2(face < 2, face >> 1 == 1), 1.0);
}
