// The open chunks, by slot, as src/render/chunk_table.cpp writes them. Lengths are in body heights.
uniform usamplerBuffer chunks;

struct Chunk {
    int slot;
    int parent;
    // Its cell in its parent.
    vec3 cell;
    // The eye is at `anchor + eye`, in cells. The anchor is whole, and keeps the rest small and exact.
    vec3 anchor;
    vec3 eye;
    float cell_size;
    float light_share;
    float fade;
    int closed_look;
    // That of any texel in it, and whether it lies in space.
    int material;
};

Chunk chunk_in(int slot) {
    vec4 place = uintBitsToFloat(texelFetch(chunks, 2 * slot));
    ivec4 rest = ivec4(texelFetch(chunks, 2 * slot + 1));
    vec2 shares = vec2(ivec2(rest.z, rest.z >> 16) & 65535) * (1.0 / 32768.0);
    return Chunk(slot, (rest.x & 65535) - 1, vec3(ivec3(rest.x) >> ivec3(16, 24, 20) & 15),
                 vec3(ivec3(rest.y) >> ivec3(0, 5, 10) & 31), place.xyz, place.w, shares.x, shares.y,
                 rest.y >> 16, rest.w);
}
