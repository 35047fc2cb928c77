#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include <glm/mat3x3.hpp>

#include "inward/core/blocks.hpp"
#include "inward/core/grid.hpp"

namespace inward::inline core {

inline constexpr int top_face = face_towards(1, 1);

/// As in `+y`.
std::string_view face_name(int face);
std::optional<int> parse_face(std::string_view name);

/// One of the 48 ways in which a cube can lie, mirrored ones too. It is a function from a block's
/// own axes to those around it, and the default changes nothing.
class Orientation {
public:
    static constexpr int count = 48;

    constexpr Orientation() = default;
    /// From 0 to `count` - 1. Saves hold these numbers.
    constexpr explicit Orientation(int number) : number_(static_cast<std::uint8_t>(number)) {}
    /// The shortest turn that takes one face to another.
    static Orientation between(int from, int to);
    static Orientation upright(int up) { return between(top_face, up); }

    auto operator<=>(const Orientation&) const = default;
    int number() const { return number_; }
    bool turns() const { return number_ != 0; }

    /// Where one of its own axes or faces comes to lie.
    int axis(int own) const { return orders[number_ / 8][own]; }
    int face(int own) const { return 2 * axis(axis_of(own)) + (own % 2 ^ reverses(axis_of(own))); }
    int up() const { return face(top_face); }

    template <class Number>
    glm::vec<3, Number> operator()(glm::vec<3, Number> way) const {
        glm::vec<3, Number> turned(0);
        for (int own = 0; own < 3; ++own)
            turned[axis(own)] = reverses(own) != 0 ? 0 - way[own] : way[own];
        return turned;
    }
    /// These three turn about the middle of a chunk, or of a cube with that many cells a side.
    Step operator()(Step step) const { return turns() ? Step(cell(step.xyz())) : step; }
    Int3 cell(Int3 own, int side = chunk_side) const {
        return ((*this)(2 * own - (side - 1)) + (side - 1)) / 2;
    }
    Vec3 point(Vec3 own, double side = chunk_side) const {
        return turns() ? (*this)(own - side / 2) + side / 2 : own;
    }
    Blocks operator()(const Blocks& blocks) const;
    glm::dmat3 matrix() const;

    /// First `inner`, and then this.
    Orientation operator*(Orientation inner) const;
    Orientation inverse() const;

private:
    static constexpr std::array<std::array<std::uint8_t, 3>, 6> orders{
        {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

    /// By the faces that its own +x, +y and +z come to.
    static Orientation with_faces(std::array<int, 3> faces);
    int reverses(int own) const { return number_ >> own & 1; }

    std::uint8_t number_ = 0;
};

}  // namespace inward::inline core
