// Clouds and ripples. src/render/lighting.cpp does the same for the reference picture.

// It tiles. Its channels are clouds, caustics, and the slope of ripples along x and z.
uniform sampler2D noise;

float broad_cloud(vec2 at) {
    return 0.75 * textureLod(noise, at, 0.0).r;
}

// The way to the layer of clouds, in widths of the noise. It is negative if they lie behind.
float way_to_clouds(vec3 point, vec3 way, out vec2 at) {
    float far = (frame.clouds.z - point.y * frame.clouds.w) / (abs(way.y) < 1e-4 ? 1e-4 : way.y);
    at = frame.clouds.xy + point.xz * frame.clouds.w + way.xz * far;
    return far;
}

// Their colour and their cover.
vec4 clouds_along(vec3 point, vec3 way) {
    vec2 at;
    float far = way_to_clouds(point, way, at);
    float broad = broad_cloud(at);
    float density = broad + 0.25 * textureLod(noise, 5.0 * at, 0.0).r;
    float lit = 0.75 + 6.0 * (density - 0.125 - broad_cloud(at + 0.01 * frame.key.xz)) -
                (way.y > 0.0 ? 3.0 * (density - 0.56) : -0.2);
    float cover = smoothstep(0.54, 0.63, density) * frame.cloudiness / (1.0 + 2.0 * far * far * far);
    return vec4(mix(frame.cloud_shade, frame.cloud_light, clamp(lit, 0.0, 1.0)), far > 0.0 ? cover : 0.0);
}

float sun_between_clouds(vec3 point) {
    vec2 at;
    float far = way_to_clouds(point, frame.key, at);
    return 1.0 - (far > 0.0 ? 0.6 * frame.cloudiness * smoothstep(0.41, 0.53, broad_cloud(at)) : 0.0);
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
    vec2 slope = ripples_at(point.xz).ba * (0.3 / (1.0 + length(point) / 40.0));
    return vec3(slope.x, 0.0, slope.y);
}

// What ripples make of the sunlight under them. Its mean is about 1.
float caustics_at(vec3 point) {
    float focus = 1.0 + 1.3 * ripples_at(point.xz - frame.key.xz * (point.y / max(frame.key.y, 0.2))).g;
    return max(focus, 0.0) * max(focus, 0.0) * 0.9;
}
