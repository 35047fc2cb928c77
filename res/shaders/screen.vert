#include "screen.glsl"

void main() {
    cover_screen();
}
