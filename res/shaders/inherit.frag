// The light that the levels above hand down to each corner of each open chunk.
#include "chunks.glsl"
#include "light.glsl"

uniform sampler3D own_light;
uniform int slot_count;

out vec4 inherited;

// No chunk is open further than this below the first.
const int MOST_LEVELS = 16;

// A chunk has 4 by 2 texels: its floor's corners, and then its ceiling's. Chunks lie in rows of 64.
void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    Chunk chunk = chunk_in(min((texel.x >> 2) + (texel.y >> 1) * 64, slot_count - 1));
    vec3 point = vec3(texel.x & 1, texel.x >> 1 & 1, texel.y & 1) * 16.0;
    vec4 light = OPEN_DAYLIGHT;
    int level = 0;
    if (chunk.parent >= 0) do {
        point = chunk.cell + point / 16.0;
        chunk = chunk_in(chunk.parent);
        light = light_within(mix(OPEN_DAYLIGHT, light_in(own_light, chunk.slot, point), chunk.light_share), light);
    } while (chunk.parent >= 0 && chunk.light_share > 0.0 && ++level < MOST_LEVELS);
    inherited = light / PER_UNIT;
}
