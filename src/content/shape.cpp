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

Int3 Shape::offset_of(Int3 segment, std::uint32_t variant) const {
    const Axes way = axes(variant);
    return way[0] * segment.x + way[1] * segment.y + way[2] * segment.z;
}

std::uint32_t Shape::variant_of(Int3 segment, std::uint32_t variant) {
    const Int3 later = glm::min(segment, 1);
    return (variant & (rotation_bits | ~orientation_bits)) | (later.x | later.y << 1 | later.z << 2)
                                                                 << first_segment_bit;
}

Int3 Shape::later(std::uint32_t variant) const {
    return glm::min(Int3(variant >> first_segment_bit) >> Int3(0, 1, 2) & 1, size - 1);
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
