out vec4 colour;

void main() {
    colour = vec4(1.0, 1.0, 1.0, 0.7);
#ifdef WRITE_DEPTH
    gl_FragDepth = NEAR * gl_FragCoord.w;
#endif
}
