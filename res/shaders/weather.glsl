// Clouds and ripples. src/render/lighting.cpp does the same for the reference picture.

// It tiles. Its channels are clouds, caustics, and the slope of ripples along x and z.
uniform sampler2D noise;

float broad_cloud(vec2 at) {
    return 0.75 * textureLod(noise, at, 0.0).r;
}

// The clouds lie on a box around a globe. Over any other land it is so wide that only its top shows.
struct Clouds {
    // The way to them, in widths of the noise. It is negative if the ray misses them.
    float far;
    vec3 place;
    vec2 in_noise;
    bool from_above;
};

Clouds clouds_met(vec3 point, vec3 way) {
    point *= frame.cloud_scale;
    vec3 per_way = 1.0 / mix(way, vec3(1e-4), lessThan(abs(way), vec3(1e-4)));
    vec3 lows = (frame.cloud_low - point) * per_way;
    vec3 highs = (frame.cloud_high - point) * per_way;
    vec3 entries = min(lows, highs);
    vec3 exits = max(lows, highs);
    float entry = max(entries.x, max(entries.y, entries.z));
    float exit = min(exits.x, min(exits.y, exits.z));
    float far = entry > exit ? -1.0 : entry > 0.0 ? entry : exit;
    vec4 place = vec4(point + way * far, 1.0);
    return Clouds(far, place.xyz, vec2(dot(place, frame.cloud_across), dot(place, frame.cloud_down)), entry > 0.0);
}

// Which way is up at a place near a globe, as if its edges were round.
vec3 rounded_up(vec3 from_middle) {
    return normalize(from_middle * from_middle * from_middle);
}

// Their colour and their cover.
vec4 clouds_along(vec3 point, vec3 way) {
    Clouds met = clouds_met(point, way);
    vec2 at = met.in_noise;
    float broad = broad_cloud(at);
    float density = broad + 0.25 * textureLod(noise, 5.0 * at, 0.0).r;
    vec2 sunward = vec2(dot(frame.key, frame.cloud_across.xyz), dot(frame.key, frame.cloud_down.xyz));
    float lit = 0.75 + 6.0 * (density - 0.125 - broad_cloud(at + 0.01 * sunward)) -
                (met.from_above ? -0.2 : 3.0 * (density - 0.56));
    lit = clamp(lit, 0.0, 1.0);
    float cover = smoothstep(0.54, 0.63, density) * frame.cloudiness /
                  (1.0 + 2.0 * cube(met.far) * (1.0 - frame.from_space));
    vec3 up = rounded_up(met.place - 0.5 * (frame.cloud_low + frame.cloud_high));
    // Past a globe's outline they would look like shreds, and from its ground the next side's like a wall.
    float overhead = smoothstep(0.7, 0.9, dot(up, frame.up));
    cover *= mix(overhead, smoothstep(0.1, 0.45, -dot(way, up)), frame.from_space);
    float day = clamp(1.1 * dot(up, frame.key) + 0.12, 0.0, 1.0);
    vec3 in_space = frame.key_light * (day * (0.5 + 0.3 * lit)) + 0.5 * frame.sky_light;
    return vec4(mix(mix(frame.cloud_shade, frame.cloud_light, lit), in_space, frame.from_space),
                met.far > 0.0 ? cover : 0.0);
}

float sun_between_clouds(vec3 point) {
    Clouds met = clouds_met(point, frame.key);
    return 1.0 - (met.far > 0.0 ? 0.6 * frame.cloudiness * smoothstep(0.41, 0.53, broad_cloud(met.in_noise)) : 0.0);
}

// Two sheets slide over each other.
vec4 ripples_in(vec4 layer, vec2 point) {
    vec2 at = layer.xy + point * layer.z;
    return (textureLod(noise, at + frame.ripple_drift * vec2(2.0, 1.0), 0.0) +
            textureLod(noise, at.yx - frame.ripple_drift * vec2(1.0, 2.0), 0.0).rgab - 1.0) * layer.w;
}

vec4 ripples_at(vec2 point) {
    return ripples_in(frame.fine_ripples, point) + ripples_in(frame.broad_ripples, point);
}

// Far ones are finer than a pixel, and cancel out.
vec3 ripple_slope(vec3 point) {
    vec2 slope = ripples_at(levelled(point).xz).ba * (0.3 / (1.0 + length(point) / 40.0));
    return frame.east * slope.x + cross(frame.east, frame.up) * slope.y;
}

// What ripples make of the sunlight under them. Its mean is about 1.
float caustics_at(vec3 point) {
    point -= frame.key * (dot(point, frame.up) / max(frame.key_height, 0.2));
    float focus = 1.0 + 1.3 * ripples_at(levelled(point).xz).g;
    return max(focus, 0.0) * max(focus, 0.0) * 0.9;
}
