uniform sampler2D atlas;
uniform vec2 tile_size;

in vec3 position;
centroid in vec2 on_face;
centroid in float openness;
flat in vec3 light;
flat in vec3 tile_and_salt;

out vec4 colour;

// Makes each block a little lighter or darker than the next, so that a flat wall shows its blocks.
float mottle(vec2 cell) {
    vec2 mixed = fract(cell * vec2(0.7549, 0.5698) + tile_and_salt.z);
    return fract(dot(mixed, mixed.yx + 7.31) * 43.7) - 0.5;
}

void main() {
    float range = length(position);
    vec2 slope_x = dFdx(on_face);
    vec2 slope_y = dFdy(on_face);
    // 0 where a texel is a pixel wide, and 4 where a whole block is.
    float detail = 4.0 + 0.25 * log2(dot(slope_x, slope_x) * dot(slope_y, slope_y)) + 0.4;
    vec2 cell = floor(on_face);
    vec4 texel = textureLod(atlas, tile_and_salt.xy + min(on_face - cell, 0.999) * tile_size + 1e-6, detail);
    vec3 surface = texel.rgb * texel.rgb;

#ifdef TRANSLUCENT
    float opacity = texel.a;
    surface *= light;
#else
    float opacity = 1.0;
    surface *= mix(light * openness, vec3(1.15), texel.a);
    surface *= 1.0 + 0.2 * mottle(cell) * clamp(4.0 - detail, 0.0, 1.0);
#endif

    colour = vec4(to_display(mix(surface, sky_toward(position / range), haze_at(range))), opacity);
#ifdef WRITE_DEPTH
    gl_FragDepth = NEAR * gl_FragCoord.w;
#endif
}
