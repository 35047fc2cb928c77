#pragma once

#include "inward/generation/terrain/terms.hpp"

namespace inward::generation {

/// The blocks within a line's radius of the block on it that is nearest to them.
class Capsule {
public:
    explicit Capsule(const Placing& line);

    bool holds(Int3 block) const;
    /// A bit for each of 16 blocks along x.
    unsigned row(Int3 first) const;
    /// The least and the greatest y that such rows can have any bit at.
    std::pair<int, int> heights_of_rows(int first_x, int z) const;

private:
    bool holds_point(Vec3 point) const;

    Vec3 from_;
    Vec3 along_;
    float length_squared_;
    int radius_;
};

}  // namespace inward::generation
