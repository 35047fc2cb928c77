#include "diamond_square.hpp"

#include <bit>

#include "fractal.hpp"

namespace inward::generation {
namespace {

/// A lattice of level n has points 2^n blocks apart.
constexpr int top_level = 4;

struct Displacements {
    float at(int level, int x, int y) const {
        const int last = (period >> level) - 1;
        return 2 * chance_at(seed + level,
                             static_cast<std::uint64_t>(x & last) << 32 | (y & last)) -
               1;
    }

    std::uint64_t seed;
    int period;
};

/// A box of one level's points, both ends included.
class Lattice {
public:
    Lattice(Displacements shifts, float roughness, int level, glm::ivec2 low, glm::ivec2 high)
        // Whole squares of the level above, and one more all round for the diamonds' tips.
        : low_(level == top_level ? low : (low & ~1) - 2),
          high_(level == top_level ? high : ((high + 1) & ~1) + 2),
          values_(static_cast<std::size_t>(high_.x - low_.x + 1) * (high_.y - low_.y + 1)) {
        if (level == top_level) {
            each(low_, high_, 1, [&](int x, int y) { return shifts.at(level, x, y); });
            return;
        }
        Lattice above(shifts, roughness, level + 1, low_ / 2, high_ / 2);
        strength_ = above.strength_ * roughness;
        each(low_, high_, 2, [&](int x, int y) { return above(x / 2, y / 2); });
        Lattice& at = *this;
        each(low_ + 1, high_, 2, [&](int x, int y) {
            return (at(x - 1, y - 1) + at(x + 1, y - 1) + at(x - 1, y + 1) + at(x + 1, y + 1)) / 4 +
                   strength_ * shifts.at(level, x, y);
        });
        for (const glm::ivec2 first : {glm::ivec2(1, 2), glm::ivec2(2, 1)}) {
            each(low_ + first, high_ - 1, 2, [&](int x, int y) {
                return (at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1)) / 4 +
                       strength_ * 0.75F * shifts.at(level, x, y);
            });
        }
    }

    float& operator()(int x, int y) {
        return values_[(y - low_.y) * (high_.x - low_.x + 1) + x - low_.x];
    }

private:
    template <class Make>
    void each(glm::ivec2 first, glm::ivec2 last, int stride, Make&& make) {
        for (int y = first.y; y <= last.y; y += stride) {
            for (int x = first.x; x <= last.x; x += stride) (*this)(x, y) = make(x, y);
        }
    }

    glm::ivec2 low_;
    glm::ivec2 high_;
    float strength_ = 1;
    std::vector<float> values_;
};

}  // namespace

std::vector<float> diamond_square(std::uint64_t seed, float roughness, int period,
                                  const Dots& dots) {
    std::vector<float> values(dots.count());
    const int level = static_cast<int>(std::bit_width(static_cast<unsigned>(dots.spacing))) - 1;
    if (level > top_level) return values;
    Lattice lattice({seed, period}, roughness, level, dots.first >> level,
                    dots[dots.count() - 1] >> level);
    for (int row = 0, dot = 0; row < dots.side; ++row) {
        const int y = (dots.first.y + row * dots.spacing) >> level;
        for (int column = 0; column < dots.side; ++column)
            values[dot++] = lattice((dots.first.x + column * dots.spacing) >> level, y);
    }
    return values;
}

}  // namespace inward::generation
