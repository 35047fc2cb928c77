// A ray's way through the cells of a grid. Space is mirrored so that the ray rises along every axis.
// Its range alone says where it is, in every grid. Ranges only grow, so walks end.

// include/inward/tree/bricks/skips.hpp has what a cell's number means.
const uint LEAST_AIR = 65536u;
const int FIRST_CHUNK = 32768;
const int AIR = 0;
const int OUTSIDE = -1;

// More than rounding can move a range, as a share of it.
const float NUDGE = 2e-6;

// A ray with no steps left is given up, since a card hangs on a loop that never ends. Each loop
// tests at its foot: software OpenGL runs on to there whatever a test at its head has said.
const int MOST_STEPS = 2048;
int steps_left;

// The ray's range is 0 at `source`.
vec3 source;
vec3 direction;
vec3 mirrored;  // 1 along each axis that is.
vec3 signs;
vec3 heading;
vec3 per_heading;
ivec3 entered_faces;
int octant_shift;
// The ray ends here.
float farthest;
// Or here, if a figure is in its way.
const float NO_FIGURE = 1e30;
float figure_range;

// Cells are counted from the anchor.
struct Grid {
    vec3 first_cell;
    vec3 eye;
    float cell_size;
    float per_cell_size;
};

bool may_step() {
    return --steps_left > 0;
}

// The ray passes `point` at `range`. One that starts at a surface counts on from the eye's range to
// there, so that a nudge is still more than rounding.
void aim(vec3 point, float range, vec3 way) {
    direction = way;
    source = point - way * range;
    steps_left = MOST_STEPS;
    mirrored = vec3(lessThan(direction, vec3(0.0)));
    signs = 1.0 - 2.0 * mirrored;
    heading = max(abs(direction), 1e-9);
    per_heading = 1.0 / heading;
    octant_shift = int(dot(mirrored, vec3(4.0, 8.0, 16.0)));
    entered_faces = ivec3(0, 2, 4) + ivec3(mirrored);
}

Grid grid_of(Chunk chunk) {
    float per_cell_size = 1.0 / chunk.cell_size;
    return Grid(-16.0 * mirrored - signs * chunk.anchor, signs * (chunk.eye + source * per_cell_size),
                chunk.cell_size, per_cell_size);
}

// The inside of a cell. `side` is a power of two, so that nothing is rounded.
Grid divided(Grid grid, vec3 cell, float side) {
    return Grid(cell * side, grid.eye * side, grid.cell_size / side, grid.per_cell_size * side);
}

// Ranges are not negative, so they compare as their bits do. Software OpenGL does that much faster.
float nearer(float a, float b) {
    return intBitsToFloat(min(floatBitsToInt(a), floatBitsToInt(b)));
}

float farther(float a, float b) {
    return intBitsToFloat(max(floatBitsToInt(a), floatBitsToInt(b)));
}

float nearest(vec3 ranges) {
    return nearer(ranges.x, nearer(ranges.y, ranges.z));
}

float just_past(float range) {
    return range * (1.0 + NUDGE) + 1e-12;
}

vec3 point_at(Grid grid, float range) {
    return grid.eye + heading * grid.per_cell_size * range;
}

vec3 place_at(float range) {
    return source + direction * range;
}

// Unmirrored, in a box of cells.
vec3 point_in_box(Grid grid, vec3 first, float side, float range) {
    return mirrored * side + signs * (point_at(grid, range) - first);
}

vec3 ranges_to(Grid grid, vec3 planes) {
    return (planes - grid.eye) * (per_heading * grid.cell_size);
}

// The sum is made in integers, or a compiler might round it together with the eye.
vec3 exits_from(Grid grid, vec3 cell, int side) {
    return ranges_to(grid, vec3(ivec3(cell) + side));
}

int entered_face(Grid grid, vec3 cell) {
    vec3 entries = ranges_to(grid, cell);
    int other = entries.y >= entries.z ? entered_faces.y : entered_faces.z;
    return entries.x >= entries.y && entries.x >= entries.z ? entered_faces.x : other;
}

// A cell's index is its dot product with `xyz`, plus `w`.
vec4 strides_of(Grid grid, float side) {
    vec3 strides = vec3(1.0, side * side, side);
    return vec4(strides * signs, dot(strides, mirrored * (side - 1.0) - signs * grid.first_cell));
}

// Goes on to the first cell of a brick that is not the medium, and returns its number.
int pass_through(int medium, usamplerBuffer cells, int slot, Grid grid, inout float range) {
    float exit = nearest(exits_from(grid, grid.first_cell, 16));
    float leaving = nearer(exit * (1.0 - NUDGE), nearer(farthest, figure_range));
    if (range >= leaving || nearest(point_at(grid, range) - grid.first_cell) < 0.0) return OUTSIDE;

    vec4 strides = strides_of(grid, 16.0);
    int first = slot * 4096 + int(strides.w);
    uint passed = medium == AIR ? LEAST_AIR : uint(medium);
    vec3 per_cell = per_heading * (grid.cell_size * (1.0 + NUDGE));
    uint number;
    do {
        vec3 cell = floor(point_at(grid, range));
        number = texelFetch(cells, first + int(dot(cell, strides.xyz))).x;
        if (min(number, LEAST_AIR) != passed) break;
        float skipped = medium == AIR ? float(int(number >> octant_shift) & 15) : 1.0;
        range = farther(just_past(range), nearest((cell + skipped - grid.eye) * per_cell));
    } while (may_step() && range < leaving);
    range = nearer(range, just_past(exit));
    return range >= leaving ? OUTSIDE : number >= LEAST_AIR ? AIR : int(number);
}
