#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "octave.hpp"

namespace inward::generation {
namespace {

std::uint32_t wrapped(double whole) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::fmod(whole, 0x1p32)));
}

/// Moves the whole part of the offset into the lattice's integers, where nothing is rounded.
void anchor(const MapNoise& noise, NoiseOctave& octave) {
    const glm::dvec2 point = noise.offset * double{octave.scale} * double{noise_frequency};
    if (!std::isfinite(point.x + point.y)) return;
    const bool simplex = noise.kind == MapNoise::Kind::simplex;
    const glm::dvec2 cell = glm::floor(point + (simplex ? (point.x + point.y) * skew<double> : 0));
    const glm::dvec2 corner = cell - (simplex ? (cell.x + cell.y) * unskew<double> : 0);
    octave.lattice = {wrapped(cell.x), wrapped(cell.y)};
    octave.origin = (point - corner) / double{noise_frequency};
}

void load_dots(const MapNoise& noise, const Heightmap& map, int first, int count, NoiseDots& dots) {
    const glm::vec2 offset(noise.full_precision ? glm::dvec2(0) : noise.offset);
    for (int at = 0; at < count;) {
        const int row = (first + at) / map.width();
        const int row_begins = row * map.width() - first;
        const float y = static_cast<float>(row) * noise.stride + offset.y;
        for (const int end = std::min(row_begins + map.width(), count); at < end; ++at) {
            dots.x[at] = static_cast<float>(at - row_begins) * noise.stride + offset.x;
            dots.y[at] = y;
        }
    }
    const auto load = [&](const Heightmap* from, NoiseDots::List& to) {
        if (from == nullptr) return static_cast<void>(std::fill_n(to.begin(), count, 0));
        std::ranges::copy(from->values().subspan(first, count), to.begin());
    };
    load(noise.shift_x, dots.shift_x);
    load(noise.shift_y, dots.shift_y);
    load(&map, dots.values);

    // The spare lanes repeat the last dot, as a vector is quickest when its dots are close.
    dots.count = (count + widest_vector - 1) / widest_vector * widest_vector;
    for (NoiseDots::List* const list :
         {&dots.x, &dots.y, &dots.shift_x, &dots.shift_y, &dots.values})
        std::fill(list->begin() + count, list->begin() + dots.count, (*list)[count - 1]);
}

}  // namespace

void add_noise(const MapNoise& noise, Heightmap& map) {
    NoiseDots dots;
    const int total = map.width() * map.height();
    for (int first = 0; first < total; first += NoiseDots::most) {
        const int count = std::min(total - first, NoiseDots::most);
        load_dots(noise, map, first, count, dots);
        for (int number = 0; number < noise.octaves; ++number) {
            const auto factor = static_cast<float>(1 << number);
            NoiseOctave octave{noise.scale * factor, 1 / factor};
            if (noise.full_precision) anchor(noise, octave);
            add_octave_of_noise(noise, octave, dots);
        }
        std::copy_n(dots.values.begin(), count, &map.values()[first]);
    }
}

}  // namespace inward::generation
