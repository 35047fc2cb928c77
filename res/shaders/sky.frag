in vec3 ray;
out vec4 colour;

void main() {
    colour = vec4(to_display(sky_toward(normalize(ray))), 1.0);
#ifdef WRITE_DEPTH
    gl_FragDepth = 0.0;
#endif
}
