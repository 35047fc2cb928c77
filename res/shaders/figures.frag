// The nearest figure in a pixel, or with FROM_SUN the highest.
#include "figure_shadows.glsl"

in vec3 point;
in vec3 among_cells;
flat in vec4 surface;

// Its range, its colour and its normal as one number each, and its glow.
out vec4 figure;

// From -1 to 1, for the cell that a point is in.
float shade_of(vec3 at) {
    ivec3 cell = ivec3(floor(at));
    uint bits = uint(cell.x * 73856093 ^ cell.y * 19349663 ^ cell.z * 83492791) + uint(surface.x);
    bits = (bits ^ bits >> 15) * 2246822519u;
    return float(int(bits >> 16)) / 32768.0 - 1.0;
}

void main() {
#ifdef FROM_SUN
    figure = vec4(0.0);
    gl_FragDepth = 0.5 + point.z / SHADOW_MAP_DEPTH;
#else
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    if (surface.w < 0.0 && (pixel.x + pixel.y) % 2 == 0) discard;
    float range = length(point);
    // Each of its blocks has a shade of its own, and from close by so have their grains.
    float closeness = smoothstep(0.04, 0.2, surface.w / range);
    float shade = 0.96 + 0.04 * shade_of(among_cells) + 0.035 * closeness * shade_of(among_cells * 8.0);
    vec3 bytes = min(floor(vec3(ivec3(surface.x) >> ivec3(0, 8, 16) & 255) * shade), 255.0);
    figure = vec4(range, dot(bytes, vec3(1.0, 256.0, 65536.0)), surface.yz);
    gl_FragDepth = NEAR * gl_FragCoord.w;
#endif
}
