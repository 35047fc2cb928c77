#include "range.glsl"

uniform sampler2D developed;
uniform vec2 window;

in vec3 point;
in float across;
out vec4 colour;

void main() {
    float range = unpacked_range(texture(developed, gl_FragCoord.xy / window).a);
    colour = vec4(1.0, 1.0, 1.0, 0.88 * length(point) < range ? 0.75 * (1.0 - across * across) : 0.0);
}
