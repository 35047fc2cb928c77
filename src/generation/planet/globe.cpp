#include "inward/generation/planet/globe.hpp"

#include <numbers>

#include "inward/core/maths.hpp"
#include "inward/generation/planet/field.hpp"

namespace inward::generation {
namespace {

// Of 35°. With the poles so far off the middle of their sides, every side has day and night.
constexpr double sine_of_tilt = 0.573576436351046;
constexpr double cosine_of_tilt = 0.819152044288992;

/// Nearly tan(45° × place), which gives equal lengths on a side nearly equal angles.
template <class Number>
Number evened(Number place) {
    return place * (Number(0.785) + Number(0.215) * place * place);
}

double unevened(double tangent) {
    double place = tangent;
    for (int round = 0; round < 24; ++round) place -= 0.8 * (evened(place) - tangent);
    return place;
}

/// Toward longitude 90°, the north pole, and longitude 0. It is its own inverse.
template <class Number>
glm::vec<3, Number> geographic(glm::vec<3, Number> way) {
    return {way.x, way.y * Number(sine_of_tilt) - way.z * Number(cosine_of_tilt),
            -way.y * Number(cosine_of_tilt) - way.z * Number(sine_of_tilt)};
}

/// From -0.5 to 0.5 of a turn, and within two millionths of one.
float turn_toward(float x, float y) {
    const float wide = std::abs(x);
    const float high = std::abs(y);
    const float ratio = std::min(wide, high) / std::max({wide, high, 1e-9F});
    const float square = ratio * ratio;
    float turn =
        ratio *
        (0.159134F +
         square * (-0.052569F + square * (0.028673F + square * (-0.013552F + square * 0.003314F))));
    if (high > wide) turn = 0.25F - turn;
    if (x < 0) turn = 0.5F - turn;
    return y < 0 ? -turn : turn;
}

}  // namespace

int Globe::side_of(Vec3 place) {
    const Vec3 far = glm::abs(place);
    const int axis = far.y >= std::max(far.x, far.z) ? 1 : far.z >= far.x ? 2 : 0;
    return face_towards(axis, place[axis] >= 0 ? 1 : -1);
}

int Globe::side_at(int x) {
    return wrap_around((x - across(x)) / width + top_face, face_count);
}

Int3 Globe::to_landscape(Int3 low, int size, int side) const {
    const Int3 doubled_middle = Orientation::upright(side).inverse()(2 * low + size);
    return (doubled_middle - size) / 2 + Int3(middle_of(side), -floor_, 0);
}

Int3 Globe::from_landscape(Int3 corner, int size) const {
    const Int3 own(across(corner.x), corner.y + floor_, corner.z);
    return (Orientation::upright(side_at(corner.x))(2 * own + size) - size) / 2;
}

bool Globe::reaches(Int3 corner, int size) const {
    const Int3 doubled_middle = 2 * Int3(across(corner.x), corner.y + floor_, corner.z) + size;
    return doubled_middle.y >= std::max(std::abs(doubled_middle.x), std::abs(doubled_middle.z));
}

Coordinates Globe::coordinates_of(Vec3 place) {
    constexpr double degrees = 180 / std::numbers::pi;
    place /= std::max({std::abs(place.x), std::abs(place.y), std::abs(place.z), 1e-9});
    const Vec3 way = geographic(Vec3(evened(place.x), evened(place.y), evened(place.z)));
    return {portable::atan2(way.y, std::sqrt(way.x * way.x + way.z * way.z)) * degrees,
            portable::atan2(way.x, -way.z) * degrees};
}

glm::ivec2 Globe::column_at(Coordinates coordinates, int y) const {
    const double level = portable::cos_degrees(coordinates.latitude);
    const Vec3 way = geographic(Vec3(portable::sin_degrees(coordinates.longitude) * level,
                                     portable::sin_degrees(coordinates.latitude),
                                     -portable::cos_degrees(coordinates.longitude) * level));
    const int side = side_of(way);
    const Vec3 own = Orientation::upright(side).inverse()(way);
    const Int3 block = cell_at(Vec3(unevened(own.x / own.y), 0, unevened(own.z / own.y)) *
                               static_cast<double>(floor_ + y));
    return {middle_of(side) + block.x, block.z};
}

/// The rows are Braun's stereographic ones, which stretch the land less than even rows would.
glm::vec2 Globe::on_map(Orientation side, glm::vec2 place) {
    const glm::vec3 way = geographic(side(glm::vec3(evened(place.x), 1, evened(place.y))));
    const float level = way.x * way.x + way.z * way.z;
    const float half_tangent = way.y / (std::sqrt(level + way.y * way.y) + std::sqrt(level));
    return {0.5F + turn_toward(-way.z, way.x), 0.5F - 0.5F * half_tangent};
}

bool bears_things(const content::Landscape& landscape, Int3 soil) {
    constexpr int margin = 3;
    const content::GlobeSettings* const settings = landscape.globe();
    return settings == nullptr || Globe(*settings).reaches(soil - Int3(0, margin, 0), 1);
}

}  // namespace inward::generation
