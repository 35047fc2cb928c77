// With SHRINK, gathers what is bright in a picture into a small grid. Without, blurs that along one axis.
// src/render/film.cpp does the same for the reference picture.
uniform sampler2D image;

out vec4 bloom;

#ifdef SHRINK
uniform vec2 grid;
// Along each side of a cell. Each read is the mean of four pixels.
uniform int reads;
uniform float exposure;
// The share that blooms of what is not bright.
uniform float glare;

const int MOST_READS = 16;

void main() {
    vec3 sum = vec3(0.0);
    int side = min(reads, MOST_READS);
    int read = 0;
    do {
        vec2 within = (vec2(read % side, read / side) + 0.5) / float(side);
        vec3 light = textureLod(image, (floor(gl_FragCoord.xy) + within) / grid, 0.0).rgb * exposure;
        float peak = max(light.r, max(light.g, light.b));
        sum += light * (glare + 0.5 * smoothstep(0.6, 2.2, peak));
    } while (++read < side * side);
    bloom = vec4(sum / float(side * side), 1.0);
}
#else
uniform vec2 along;

const int REACH = 7;

void main() {
    ivec2 last = textureSize(image, 0) - 1;
    vec4 sum = vec4(0.0);
    for (int away = -REACH; away <= REACH; ++away) {
        ivec2 texel = clamp(ivec2(gl_FragCoord.xy) + ivec2(along) * away, ivec2(0), last);
        float falling = float(REACH + 1 - abs(away));
        sum += vec4(texelFetch(image, texel, 0).rgb, 1.0) * (falling / (2.5 + float(away * away) * 0.35));
    }
    bloom = sum / sum.a;
}
#endif
