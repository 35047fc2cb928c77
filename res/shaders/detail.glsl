// How much detail a pixel's rays see.

// Each from 0 to 1, and spread evenly over neighbouring pixels and over frames. The first chooses
// between two sizes of detail.
vec4 chance;
float pixel_angle;
float texel_angle;
float cell_angle;
// A ray that has left a surface at `spread_from` widens so many times as fast as one from the eye.
float spread;
float spread_from;

void begin_pixel(float angle) {
    pixel_angle = angle;
    vec2 pixel = floor(gl_FragCoord.xy);
    // Four times each pair is a step of the R2 sequence, so a still's four rays leave no stripes.
    chance = fract(pixel.x * vec4(0.6887194, 0.4387194, 0.6424601, 0.3575399) +
                   pixel.y * vec4(0.3924601, 0.6424601, 0.1887194, 0.8112806) + frame.phases);
    // Sizes of detail are rounded down, and the dither blends each into the next.
    texel_angle = pixel_angle * exp2(-chance.x);
    cell_angle = pixel_angle * frame.octave_pixels * exp2((0.5 - chance.x) * frame.octave_blend - 0.5);
}

// It goes by the distance from the eye, so a ray that leaves a surface sees the shapes that the eye did.
void choose_detail(Ray ray) {
    float widened = spread * (ray.range - spread_from) + NEAR;
    vec3 point = place_at(ray.range);
    texel_width = (length(point) + widened) * texel_angle;
    cell_width = (farther(distance(point, frame.focus), frame.least_range) + widened) * cell_angle;
}

// In a cube around no way at all.
vec3 wobble() {
    return chance.yzw - 0.5;
}
