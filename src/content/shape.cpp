#include "inward/content/shape.hpp"

namespace inward::content {

int Shape::rotation_count() const {
    constexpr std::array counts{1, 4, 6, 8};
    return counts[static_cast<int>(turning)];
}

Shape::Axes Shape::axes(std::uint32_t variant) const {
    const Int3 x(1, 0, 0);
    const Int3 y(0, 1, 0);
    const Int3 z(0, 0, 1);
    const auto rotation = static_cast<int>(variant & rotation_bits);
    if (rotation >= rotation_count()) return {x, y, z};
    if (turning == Turning::pipe) {
        const std::array<Axes, 6> pipes{
            {{x, z, -y}, {z, -x, -y}, {-x, -z, -y}, {-z, x, -y}, {x, y, z}, {x, -y, -z}}};
        return pipes[rotation];
    }
    const std::array<Axes, 4> upright{{{x, y, z}, {-z, y, x}, {-x, y, -z}, {z, y, -x}}};
    const Axes& way = upright[rotation % 4];
    return rotation < 4 ? way : Axes{-way[0], -way[1], way[2]};
}

std::uint32_t Shape::turned(std::uint32_t variant) const {
    std::uint32_t rotation = variant & rotation_bits;
    if (turning == Turning::stairs || (turning != Turning::none && rotation < 4))
        rotation = (rotation & 4) | ((rotation + 3) & 3);
    const std::uint32_t segment = variant >> first_segment_bit;
    const std::uint32_t swapped = (segment & 1) << 2 | (segment & 2) | (segment >> 2 & 1);
    return (variant & ~orientation_bits) | swapped << first_segment_bit | rotation;
}

}  // namespace inward::content
