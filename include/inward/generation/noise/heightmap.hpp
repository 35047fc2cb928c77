// A grid of floats, with VoxelCore's arithmetic to the last bit: the native algorithm `heightmaps`.
#pragma once

#include <climits>
#include <span>
#include <vector>

#include "inward/core/interpolation.hpp"

namespace inward::generation {

class Heightmap {
public:
    /// All zeros.
    Heightmap(int width, int height)
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height) {}

    int width() const { return width_; }
    int height() const { return height_; }
    /// Row by row.
    std::span<float> values() { return values_; }
    std::span<const float> values() const { return values_; }
    float at(int x, int y) const { return values_[y * width_ + x]; }
    float& at(int x, int y) { return values_[y * width_ + x]; }

    /// Only the first `kept` dots each way are made.
    Heightmap resized(int width, int height, Interpolation interpolation, int kept = INT_MAX) const;
    /// The area must lie within it.
    Heightmap cropped(int x, int y, int width, int height) const;
    /// Between its dots, whose coordinates are whole.
    float sample(float x, float y, Interpolation interpolation) const;

    /// To the range from 0 to 1, with NaN as 0.
    void clamp();

private:
    int width_;
    int height_;
    std::vector<float> values_;
};

}  // namespace inward::generation
