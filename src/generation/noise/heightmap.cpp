#include "inward/generation/noise/heightmap.hpp"

#include <algorithm>
#include <array>

namespace inward::generation {
namespace {

/// Catmull-Rom. The mixture of floats and doubles is part of the result.
float spline(const std::array<float, 4>& p, float t) {
    const double cubic = 3.0 * (p[1] - p[2]) + p[3] - p[0];
    const double square = 2.0 * p[0] - 5.0 * p[1] + 4.0 * p[2] - p[3];
    return static_cast<float>(p[1] + 0.5 * t * (p[2] - p[0] + t * (square + t * cubic)));
}

float bilinear(float a, float b, float c, float d, float across, float down) {
    return a + (b - a) * across + (c - a) * down + (d - b - c + a) * across * down;
}

/// A tap before the first dot reads the last one too.
int tap(int index, int count) {
    return index < 0 || index >= count ? count - 1 : index;
}

/// Linear samples at the same xs of any row. Rows between the same dots share their corners.
class LinearRows {
public:
    LinearRows(const Heightmap& map, std::span<const float> xs) : map_(map), xs_(xs) {}

    void write(float y, float* row) {
        const int top = std::min(static_cast<int>(y), map_.height() - 1);
        if (top != top_) gather(top);
        const float down = y - static_cast<float>(top);
        const std::size_t count = xs_.size();
        for (std::size_t at = 0; at < count; ++at) {
            const auto list = [&](std::size_t nth) { return lists_[nth * count + at]; };
            row[at] = bilinear(list(0), list(1), list(2), list(3), list(4), down);
        }
    }

private:
    void gather(int top) {
        top_ = top;
        const int bottom = tap(top + 1, map_.height());
        lists_.resize(5 * xs_.size());
        for (std::size_t at = 0; at < xs_.size(); ++at) {
            const int left = std::min(static_cast<int>(xs_[at]), map_.width() - 1);
            const int right = tap(left + 1, map_.width());
            std::size_t nth = 0;
            for (const float value :
                 {map_.at(left, top), map_.at(right, top), map_.at(left, bottom),
                  map_.at(right, bottom), xs_[at] - static_cast<float>(left)})
                lists_[nth++ * xs_.size() + at] = value;
        }
    }

    const Heightmap& map_;
    std::span<const float> xs_;
    int top_ = -1;
    /// Of each of the four corners, and then of the shares across.
    std::vector<float> lists_;
};

}  // namespace

float Heightmap::sample(float x, float y, Interpolation interpolation) const {
    const int left = std::min(static_cast<int>(x), width_ - 1);
    const int top = std::min(static_cast<int>(y), height_ - 1);
    const float across = x - static_cast<float>(left);
    const float down = y - static_cast<float>(top);
    const auto dot = [&](int dx, int dy) {
        return at(tap(left + dx, width_), tap(top + dy, height_));
    };
    if (interpolation == Interpolation::nearest) return at(left, top);
    if (interpolation == Interpolation::linear)
        return bilinear(at(left, top), dot(1, 0), dot(0, 1), dot(1, 1), across, down);
    const auto row = [&](int dy) {
        return spline({dot(-1, dy), dot(0, dy), dot(1, dy), dot(2, dy)}, across);
    };
    return spline({row(-1), row(0), row(1), row(2)}, down);
}

Heightmap Heightmap::resized(int width, int height, Interpolation interpolation, int kept) const {
    if (width == width_ && height == height_)
        return cropped(0, 0, std::min(width, kept), std::min(height, kept));
    const auto source = [](int at, int now, int before) {
        return static_cast<float>(at) / static_cast<float>(now) * static_cast<float>(before);
    };
    Heightmap map(std::min(width, kept), std::min(height, kept));
    std::vector<float> xs(map.width_);
    for (int x = 0; x < map.width_; ++x) xs[x] = source(x, width, width_);
    LinearRows linear_rows(*this, xs);
    for (int y = 0; y < map.height_; ++y) {
        const float row = source(y, height, height_);
        if (interpolation == Interpolation::linear) {
            linear_rows.write(row, &map.at(0, y));
        } else {
            for (int x = 0; x < map.width_; ++x) map.at(x, y) = sample(xs[x], row, interpolation);
        }
    }
    return map;
}

Heightmap Heightmap::cropped(int x, int y, int width, int height) const {
    Heightmap map(width, height);
    for (int row = 0; row < height; ++row)
        std::copy_n(&values_[(y + row) * width_ + x], width, &map.at(0, row));
    return map;
}

void Heightmap::clamp() {
    for (float& value : values_) value = value > 0 ? std::min(value, 1.0F) : 0;
}

}  // namespace inward::generation
