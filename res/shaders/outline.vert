// The edges of the aimed block, each a ribbon of six vertices that faces the eye.
uniform vec3 low;
uniform vec3 high;
uniform mat3 to_clip;
// In radians.
uniform float half_width;

out vec3 point;
// From -1 to 1.
out float across;

void main() {
    int edge = gl_VertexID / 6;
    int corner = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
    ivec3 order = (ivec3(0, 1, 2) + 3 - edge / 4) % 3;
    vec3 along = vec3(equal(order, ivec3(0)));
    vec3 sides = vec3(ivec3(corner & 1 | (edge & 3) << 1) >> order & 1);
    point = mix(low, high, sides);
    across = float(corner & 2) - 1.0;

    // An edge shows if either of its faces does.
    vec3 facing = (1.0 - 2.0 * sides) * point * (1.0 - along);
    bool shows = max(facing.x, max(facing.y, facing.z)) > 0.0;
    vec3 seen = to_clip * (point + normalize(cross(along, point)) * (across * half_width * length(point)));
    gl_Position = shows ? vec4(seen.xy, NEAR, seen.z) : vec4(0.0);
}
