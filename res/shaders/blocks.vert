// Four vertices for each packed quad, with no attributes. include/inward/mesh/mesh.hpp has the bits.
uniform usamplerBuffer quads;
uniform samplerBuffer looks;
uniform samplerBuffer places;
uniform vec2 tile_size;

out vec3 position;
centroid out vec2 on_face;  // In cells.
centroid out float openness;
flat out vec3 light;
flat out vec3 tile_and_salt;

// In radians. Quads overlap by this much, which closes the pinholes where their edges meet.
const float OVERLAP = 4e-5;

vec3 light_on(vec3 normal) {
    vec3 sunlight = vec3(0.78, 0.70, 0.56) * max(dot(normal, SUN), 0.0);
    vec3 skylight = mix(vec3(0.62), haze_colour, 0.3) * (0.72 + 0.22 * normal.y - 0.07 * normal.x);
    return sunlight + skylight;
}

void main() {
    uvec2 quad = texelFetch(quads, gl_VertexID >> 2).xy;
    int shape = int(quad.x);
    int face = shape >> 20 & 7;
    int axis = face >> 1;
    float side = float(face & 1);
    vec3 across = axis == 0 ? vec3(0, 0, 1) : vec3(1, 0, 0);
    vec3 above = axis == 1 ? vec3(0, 0, 1) : vec3(0, 1, 0);
    vec3 through = 1.0 - across - above;

    // Split the quad along its lighter diagonal, and wind it to face outward.
    ivec4 shades = ivec4(shape) >> ivec4(23, 25, 27, 29) & 3;
    int turn = gl_VertexID & 3;
    if ((axis == 2) != (side == 1.0)) turn = -turn;
    turn = turn + (shades.x + shades.w > shades.y + shades.z ? 1 : 0) & 3;
    ivec2 corner = ivec2((turn ^ turn >> 1) & 1, turn >> 1);
    openness = 1.0 - 0.22 * float(shape >> (23 + 2 * corner.x + 4 * corner.y) & 3);

    vec3 first = vec3(ivec3(shape, shape >> 8, shape >> 4) & 15);
    vec2 extent = vec2(corner * ((ivec2(shape >> 12, shape >> 16) & 15) + 1));
    vec3 local = first + through * side + across * extent.x + above * extent.y;
    on_face = vec2(dot(local, across), dot(local, above));

    int slot = int(quad.y >> 16);
    vec4 place = texelFetch(places, 2 * slot);
    position = place.xyz + local * place.w;
#ifndef TRANSLUCENT
    vec2 outward = vec2(corner) * 2.0 - 1.0;
    position += (across * outward.x + above * outward.y) * length(position) * OVERLAP;
#endif
    gl_Position = project(position);

    vec4 look = texelFetch(looks, int(quad.y & 0xffffu));
    int tile = int(look.w) * 6 + face;
    float salt = texelFetch(places, 2 * slot + 1).x / 4096.0 + dot(first, through) * 0.37;
    tile_and_salt = vec3(vec2(tile % TILES_ACROSS, tile / TILES_ACROSS) * tile_size, salt);
    light = look.rgb * light_on(through * (side * 2.0 - 1.0));
}
