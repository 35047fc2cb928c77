#include "capsule.hpp"

#include <algorithm>
#include <cmath>

#include "inward/core/wide.hpp"

namespace inward::generation {
namespace {

/// As std::round, but loops can vectorise it.
double nearest_whole(double value) {
    return static_cast<int>(value + std::copysign(0.5, value));
}

template <class Holds>
INWARD_WIDE unsigned bits_along_x(Vec3 start, const Holds& holds) {
    static constexpr std::array<double, chunk_side> bit_values{
        1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    std::array<double, chunk_side> bits{};
    for (int x = 0; x < chunk_side; ++x) bits[x] = holds(start + Vec3(x, 0, 0)) ? bit_values[x] : 0;
    unsigned all = 0;
    for (const double bit : bits) all |= static_cast<int>(bit);
    return all;
}

}  // namespace

Capsule::Capsule(const Placing& line)
    : from_(line.from),
      along_(Vec3(line.to) - from_),
      length_squared_(static_cast<float>(glm::dot(along_, along_))),
      radius_(line.radius) {}

bool Capsule::holds_point(Vec3 point) const {
    const Vec3 from_start = point - from_;
    const float far =
        static_cast<float>(glm::dot(from_start, along_)) / std::max(length_squared_, 1.0F);
    const glm::vec3 nearest = glm::vec3(along_) * std::min(std::max(far, 0.0F), 1.0F);
    const Vec3 away = from_start - Vec3(nearest_whole(nearest.x), nearest_whole(nearest.y),
                                        nearest_whole(nearest.z));
    return glm::dot(away, away) <= radius_ * radius_;
}

bool Capsule::holds(Int3 block) const {
    return holds_point(block);
}

unsigned Capsule::row(Int3 first) const {
    return bits_along_x(first, [own = *this](Vec3 point) { return own.holds_point(point); });
}

std::pair<int, int> Capsule::heights_of_rows(int first_x, int z) const {
    // Rounding, to floats and then to a block, moves the nearest point less than this on any axis.
    const double slack = 0.51 + 1e-6 * std::sqrt(length_squared_);
    double begins = 0;
    double ends = 1;
    double gap_squared = 0;
    // Keeps the part of the line that is near enough along one axis.
    const auto clip = [&](int axis, double low, double high) {
        low -= from_[axis] + slack;
        high -= from_[axis] - slack;
        const double gap =
            std::max({low - std::max(along_[axis], 0.0), std::min(along_[axis], 0.0) - high, 0.0});
        gap_squared += gap * gap;
        if (along_[axis] == 0) return;
        const double one = (low - radius_) / along_[axis];
        const double other = (high + radius_) / along_[axis];
        begins = std::max(begins, std::min(one, other));
        ends = std::min(ends, std::max(one, other));
    };
    clip(0, first_x, first_x + chunk_side - 1);
    clip(2, z, z);
    if (begins > ends || gap_squared > radius_ * radius_) return {0, -1};
    const double reach = std::sqrt(radius_ * radius_ - gap_squared) + slack;
    const double low = from_.y + std::min(begins * along_.y, ends * along_.y) - reach;
    const double high = from_.y + std::max(begins * along_.y, ends * along_.y) + reach;
    return {static_cast<int>(std::ceil(low)), static_cast<int>(std::floor(high))};
}

}  // namespace inward::generation
