// What all the rays of a picture share. Lengths are in body heights, and places are from the eye.
// include/inward/render/sky.hpp and src/render/lighting.hpp say what the later ones are.
struct Frame {
    mat3 rays;  // From a pixel to its direction.
    // Octaves are chosen by the distance from here, which counts as no less than the range.
    vec3 focus;
    float least_range;
    // The width of a pixel that is shown, one step ahead. Rays may be further apart.
    float pixel_slope;
    float farthest;
    float octave_pixels;
    float octave_blend;
    // They turn each pixel's random numbers from one frame to the next.
    vec4 phases;
    int first_octave;
    int eye_chunk;
    int has_planes;
    int has_figures;
    int has_figure_shadows;
    mat3 to_sun;

    // Up for the body, and the way that is east to it.
    vec3 up;
    vec3 east;
    vec3 sun;
    vec3 key;
    float key_height;
    vec3 key_light;
    vec3 sky_light;
    vec3 ground_light;
    vec3 zenith;
    vec3 horizon;
    vec3 glow;
    vec3 disc;
    vec3 cloud_light;
    vec3 cloud_shade;

    vec3 cloud_low;
    vec3 cloud_high;
    vec4 cloud_across;
    vec4 cloud_down;
    float cloud_scale;
    float cloudiness;
    float from_space;
    vec4 fine_ripples;
    vec4 broad_ripples;
    float ripple_drift;
    float clear_depth;
    float near_haze;
    float gloom;
    vec3 dust;
    float specks;
    float veil;
    float enclosed;
    vec2 shadow_reach;
};
