// A square map whose opposite edges meet. North is up, and y runs south.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace inward::generation {

/// Into the range from 0 to `size` - 1.
constexpr int wrap_around(int coordinate, int size) {
    if (coordinate >= 0 && coordinate < size) return coordinate;
    const int rest = coordinate % size;
    return rest < 0 ? rest + size : rest;
}

/// Of the eight ways from a cell, the four across a side come first.
constexpr float length_of_way(int way) {
    return way < 4 ? 1 : 1.4142135F;
}

template <class Value>
struct Field {
    Field() = default;
    explicit Field(int cells_a_side, Value all = {})
        : size(cells_a_side), values(static_cast<std::size_t>(size) * size, all) {}

    bool operator==(const Field&) const = default;

    int cells() const { return size * size; }
    int cell_at(int x, int y) const { return wrap_around(y, size) * size + wrap_around(x, size); }
    Value& operator[](int cell) { return values[cell]; }
    const Value& operator[](int cell) const { return values[cell]; }
    const Value& at(int x, int y) const { return values[cell_at(x, y)]; }

    /// In the order of the eight ways.
    std::array<int, 8> around(int cell) const {
        const int x = cell % size;
        const int west = x == 0 ? size - 1 : -1;
        const int east = x == size - 1 ? 1 - size : 1;
        const int north = cell < size ? cell + cells() - size : cell - size;
        const int south = cell >= cells() - size ? x : cell + size;
        return {cell + west,  cell + east,  north,        south,
                north + west, north + east, south + west, south + east};
    }

    /// The same map, with the cell at (x, y) in its first corner.
    Field rolled(int x, int y) const {
        Field moved(size);
        for (int cell = 0; cell < cells(); ++cell)
            moved[cell] = at(cell % size + x, cell / size + y);
        return moved;
    }

    int size = 0;
    std::vector<Value> values;
};

using Map = Field<float>;

inline float mix_of(float from, float to, float share) {
    return from + (to - from) * share;
}

/// From 0 at `from` to 1 at `to`, level at both ends. Either may be the greater.
inline float ease_between(float from, float to, float value) {
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// Quicker than std::floor on processors that lack an instruction for it.
inline int whole_below(float value) {
    const int whole = static_cast<int>(value);
    return whole - (static_cast<float>(whole) > value ? 1 : 0);
}

/// At a place between the cells, whose coordinates are whole.
float sample_linear(const Map& map, float x, float y);

/// Places that are sampled together, none of them a map's width or more beyond its edge.
struct MapPlaces {
    static constexpr int most = 128;
    using List = std::array<float, most>;

    List linear(const Map& map, float right = 0, float down = 0) const;
    /// Catmull and Rom's.
    List cubic(const Map& map) const;

    int count = 0;
    List x{};
    List y{};
};

/// Close to a Gaussian with that deviation, in cells. It keeps the sum.
Map blurred(const Map& map, float deviation);
Map resampled(const Map& map, int size);
/// The value that this share of the cells lies below.
float quantile(const Map& map, double share);

}  // namespace inward::generation
