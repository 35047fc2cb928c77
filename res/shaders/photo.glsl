// What only a photograph has: depth of field, and light that bounces.
#ifdef PHOTO
// The range that is sharp, and the lens's radius.
uniform vec2 lens;
uniform vec4 more_phases;

// The share of the light volumes' guess that a real ray takes the place of.
const float BOUNCED = 0.55;
const float TURN = 6.2831853;

bool bounced = false;

vec4 more_chance() {
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    uvec4 bits = (pixel.x * 1664525u ^ pixel.y * 22695477u) * uvec4(2654435761u, 2246822519u, 3266489917u, 668265263u);
    bits = (bits ^ bits >> 15) * 2246822519u;
    return fract(vec4(bits >> 8) / 16777216.0 + more_phases);
}

vec2 in_circle(float turns) {
    return vec2(cos(turns * TURN), sin(turns * TURN));
}

void aim_through_lens(vec3 through_pixel) {
    vec2 draw = more_chance().xy;
    vec2 on_lens = in_circle(draw.x) * sqrt(draw.y) * lens.y;
    vec3 point = normalize(frame.rays[0]) * on_lens.x + normalize(frame.rays[1]) * on_lens.y;
    aim(point, 0.0, normalize(through_pixel * lens.x - point));
}

// The second ray goes into the mirror or bounces, by lot. The rest come as they are for the mirror.
void bounce(Seen seen, vec3 weight, inout vec3 colour, inout bool going, inout Site site, inout vec3 way,
            inout vec3 carried) {
    vec3 diffuse = seen.reflected * BOUNCED;
    float mirroring = carried.r + carried.g + carried.b;
    // Under water it would start in the murk, and see nothing.
    float bouncing = seen.wet_weight > 0.0 ? 0.0 : diffuse.r + diffuse.g + diffuse.b;
    if (bouncing < 1e-4) return;
    colour -= weight * seen.ambient * BOUNCED;
    going = true;
    float odds = mirroring / (mirroring + bouncing);
    if (chance.w < odds) {
        carried /= odds;
        return;
    }
    // A point of a sphere that rests on the surface has the spread of Lambert's cosine law.
    vec2 draw = more_chance().zw;
    float height = 2.0 * draw.y - 1.0;
    bounced = true;
    site = seen.lit;
    way = normalize(normalize(site.normal) * 1.001 + vec3(in_circle(draw.x) * sqrt(1.0 - height * height), height));
    carried = diffuse / (1.0 - odds);
}
#endif
