// What all the pixels of a resolved picture share. They may be more than the rays.
struct Frame {
    mat3 rays;  // From a pixel to its direction.
    // From a pixel to its place among the rays: a scale, and then an offset.
    vec4 to_rays;
    mat3 to_last_pixel;
    vec3 last_eye;
    // 0 if there was no last frame, and else 1.
    float has_history;
    // The same for figures.
    float has_figures;
};
