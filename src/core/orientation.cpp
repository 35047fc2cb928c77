#include "inward/core/orientation.hpp"

#include <algorithm>

#include "inward/core/text.hpp"

namespace inward::inline core {
namespace {

constexpr auto face_names = std::to_array<std::string_view>({"-x", "+x", "-y", "+y", "-z", "+z"});

}  // namespace

std::string_view face_name(int face) {
    return face_names[face];
}

std::optional<int> parse_face(std::string_view name) {
    for (int face = 0; face < face_count; ++face) {
        if (equal_ignoring_case(name, face_names[face])) return face;
    }
    return std::nullopt;
}

Orientation Orientation::with_faces(std::array<int, 3> faces) {
    int number = 8 * (2 * axis_of(faces[0]) + (faces[1] > faces[2] ? 1 : 0));
    for (int own = 0; own < 3; ++own) number += sign_of(faces[own]) < 0 ? 1 << own : 0;
    return Orientation(number);
}

Orientation Orientation::between(int from, int to) {
    std::array faces{1, 3, 5};
    const auto send = [&](int one, int other) {
        faces[axis_of(one)] = sign_of(one) > 0 ? other : opposite(other);
    };
    send(from, to);
    if (to == opposite(from)) {
        const int sideways = (from + 4) % face_count;
        send(sideways, opposite(sideways));
    } else if (to != from) {
        send(to, opposite(from));
    }
    return with_faces(faces);
}

Blocks Orientation::operator()(const Blocks& blocks) const {
    Blocks turned = blocks;
    if (blocks.uniform() || !turns()) return turned;
    const int first = (*this)(Step()).index();
    const auto stride = [&](Step along) { return (*this)(along).index() - first; };
    const Int3 strides(stride({1, 0, 0}), stride({0, 1, 0}), stride({0, 0, 1}));
    const std::span indices = turned.writable_indices();
    const Blocks::Index* next = blocks.indices().data();
    for_each_cell(Int3(0), Int3(chunk_side - 1), [&](Int3 own) {
        indices[first + own.x * strides.x + own.y * strides.y + own.z * strides.z] = *next++;
    });
    return turned;
}

glm::dmat3 Orientation::matrix() const {
    return {(*this)(Vec3(1, 0, 0)), (*this)(Vec3(0, 1, 0)), (*this)(Vec3(0, 0, 1))};
}

Orientation Orientation::operator*(Orientation inner) const {
    return with_faces({face(inner.face(1)), face(inner.face(3)), face(inner.face(5))});
}

Orientation Orientation::inverse() const {
    if (!turns()) return *this;
    std::array<int, 3> faces{};
    for (int own = 0; own < 3; ++own) faces[axis(own)] = 2 * own + 1 - reverses(own);
    return with_faces(faces);
}

}  // namespace inward::inline core
