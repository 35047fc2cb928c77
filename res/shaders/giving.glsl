// The vertex shader for a fragment shader that includes given.glsl.
#include "screen.glsl"

#ifdef SOFTWARE
uniform Frame frame;
flat out Frame passed;
#endif

void main() {
#ifdef SOFTWARE
    passed = frame;
#endif
    cover_screen();
}
