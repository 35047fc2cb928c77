// The figures' shadow map. It is finest at the eye, and reaches as far as any figure does.

// A point is given across the sun's rays, and then toward the sun. This is from -1 to 1.
vec2 place_in_shadow_map(vec3 point) {
    return point.xy / (abs(point.xy) + 7.0);
}

// A height toward the sun is kept as a number from 0 to 1, where 0 is no figure.
const float SHADOW_MAP_DEPTH = 2048.0;
