// Four vertices for each packed quad, with no attributes. include/inward/render/mesh/mesh.hpp has the bits.
#include "chunks.glsl"

uniform usamplerBuffer quads;
uniform mat3 to_clip;

// The chunk's slot plus one, the axis, and the plane along it.
flat out uint plane;

// In radians. Quads overlap by this much, which closes the pinholes where their edges meet.
const float OVERLAP = 1e-4;

void main() {
    ivec2 quad = ivec2(texelFetch(quads, gl_VertexID >> 2).xy);
    int face = quad.x >> 20;
    int axis = face >> 1;
    vec3 across = axis == 0 ? vec3(0, 0, 1) : vec3(1, 0, 0);
    vec3 above = axis == 1 ? vec3(0, 0, 1) : vec3(0, 1, 0);
    vec3 through = 1.0 - across - above;

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    vec2 extent = corner * vec2((ivec2(quad.x >> 12, quad.x >> 16) & 15) + 1);
    vec3 local = vec3(ivec3(quad.x, quad.x >> 8, quad.x >> 4) & 15) + through * float(face & 1) + across * extent.x +
            above * extent.y;
    plane = uint((quad.y + 1) << 7 | axis << 5 | int(dot(local, through)));

    Chunk chunk = chunk_in(quad.y);
    vec3 position = (local - chunk.anchor - chunk.eye) * chunk.cell_size;
    vec2 outward = corner * 2.0 - 1.0;
    position += (across * outward.x + above * outward.y) * length(position) * OVERLAP;
    // Depth is a constant over the distance, which a float keeps exact at every scale.
    vec3 seen = to_clip * position;
    gl_Position = vec4(seen.xy, NEAR, seen.z);
}
