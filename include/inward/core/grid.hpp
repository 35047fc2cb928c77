// The geometry of one chunk: cells, faces, and loops over boxes of them.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace inward::inline core {

using Int3 = glm::ivec3;
using Vec3 = glm::dvec3;

inline constexpr int chunk_side = 16;
inline constexpr int chunk_cells = chunk_side * chunk_side * chunk_side;

/// One of a chunk's cells, and so one step of a path. Its index is x + 16*z + 256*y.
class Step {
public:
    constexpr Step() = default;
    constexpr explicit Step(int index) : index_(static_cast<std::uint16_t>(index)) {}
    /// Coordinates wrap, so a cell beyond the border gives its step in the chunk that holds it.
    constexpr Step(int x, int y, int z) : Step((x & 15) | (z & 15) << 4 | (y & 15) << 8) {}
    explicit Step(Int3 cell) : Step(cell.x, cell.y, cell.z) {}

    constexpr int index() const { return index_; }
    constexpr int x() const { return index_ & 15; }
    constexpr int y() const { return index_ >> 8; }
    constexpr int z() const { return index_ >> 4 & 15; }
    Int3 xyz() const { return {x(), y(), z()}; }

    auto operator<=>(const Step&) const = default;

private:
    std::uint16_t index_ = 0;
};

/// Which chunk holds a cell, counted in chunks from the one whose coordinates the cell is in.
inline Int3 chunk_of(Int3 cell) {
    return cell >> 4;
}

inline bool inside_chunk(Int3 cell) {
    return chunk_of(cell) == Int3(0);
}

inline Int3 cell_at(Vec3 point) {
    return {glm::floor(point)};
}

inline Vec3 centre_of(Int3 cell) {
    return Vec3(cell) + 0.5;
}

/// Faces are numbered -x, +x, -y, +y, -z, +z.
inline constexpr int face_count = 6;

constexpr int axis_of(int face) {
    return face / 2;
}
constexpr int sign_of(int face) {
    return face % 2 * 2 - 1;
}
constexpr int opposite(int face) {
    return face ^ 1;
}
constexpr int face_towards(int axis, int sign) {
    return axis * 2 + (sign > 0 ? 1 : 0);
}

/// The axes along a face's width and height.
constexpr int width_axis(int face) {
    return axis_of(face) == 0 ? 2 : 0;
}
constexpr int height_axis(int face) {
    return axis_of(face) == 1 ? 2 : 1;
}

inline Int3 normal_of(int face) {
    Int3 normal(0);
    normal[axis_of(face)] = sign_of(face);
    return normal;
}

/// Visits a box of cells, both ends included, in index order.
template <class Visit>
void for_each_cell(Int3 low, Int3 high, Visit&& visit) {
    for (int y = low.y; y <= high.y; ++y) {
        for (int z = low.z; z <= high.z; ++z) {
            for (int x = low.x; x <= high.x; ++x) visit(Int3(x, y, z));
        }
    }
}

/// One value for each offset within `Radius` of a centre, ordered like a chunk's cells.
template <class T, int Radius>
struct Around {
    static constexpr int side = 2 * Radius + 1;
    static constexpr int size = side * side * side;

    static int index(Int3 offset) {
        return offset.x + Radius + side * (offset.z + Radius + side * (offset.y + Radius));
    }
    template <class Visit>
    static void for_each_offset(Visit&& visit) {
        for_each_cell(Int3(-Radius), Int3(Radius), visit);
    }

    T& operator[](Int3 offset) { return values[index(offset)]; }
    const T& operator[](Int3 offset) const { return values[index(offset)]; }

    std::array<T, size> values{};
};

}  // namespace inward::inline core
