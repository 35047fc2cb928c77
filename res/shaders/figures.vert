// The three faces of each figure that are turned to the eye, or with FROM_SUN to the sun.
// src/render/figure_pass.cpp writes the table.
#include "figure_shadows.glsl"

uniform samplerBuffer figures;
// To clip x, y and w, or to the sun's axes.
uniform mat3 view;

out vec3 point;
// In the figure's own blocks.
out vec3 among_cells;
// Its colour, its normal as one number, its glow, and the width of its blocks.
flat out vec4 surface;

void main() {
    int first = gl_VertexID / 18 * 4;
    vec4 centre = texelFetch(figures, first);
    vec4 x = texelFetch(figures, first + 1);
    vec4 y = texelFetch(figures, first + 2);
    mat3 half_sides = mat3(x.xyz, y.xyz, texelFetch(figures, first + 3).xyz);

    int axis = gl_VertexID / 6 % 3;
    int corner = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
    vec3 across = vec3(equal(ivec3(0, 1, 2), ivec3(axis)));
    vec3 normal = normalize(half_sides * across);
#ifdef FROM_SUN
    float side = (view * normal).z > 0.0 ? 1.0 : -1.0;
#else
    float side = dot(normal, centre.xyz) < 0.0 ? 1.0 : -1.0;
#endif
    vec3 own = across * side + across.zxy * float((corner & 1) * 2 - 1) + across.yzx * float((corner & 2) - 1);
    point = centre.xyz + half_sides * own;

    vec3 lengths = vec3(length(half_sides[0]), length(half_sides[1]), length(half_sides[2]));
    among_cells = centre.w > 0.0 ? (own + 1.0) * (1.0 - across) * lengths / centre.w + across * 0.5 : vec3(0.5);
    surface = vec4(x.w, dot(floor(normal * side * 127.0 + 127.5), vec3(1.0, 256.0, 65536.0)), y.w, centre.w);
#ifdef FROM_SUN
    point = view * point;
    gl_Position = vec4(place_in_shadow_map(point), 0.0, 1.0);
#else
    vec3 seen = view * point;
    gl_Position = vec4(seen.xy, NEAR, seen.z);
#endif
}
