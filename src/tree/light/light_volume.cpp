#include "inward/tree/light/light_volume.hpp"

#include <cmath>

#include "inward/core/wide.hpp"

namespace inward::tree {
namespace {

using Bytes = Flood::Bytes;

constexpr int cells_at_a_corner = 8;
/// Four times the mean level of a corner's clear cells.
constexpr int fine_levels = 4 * full_light + 1;

/// By the number of clear cells at a corner. Outer edges gain about what inner ones lose, so that
/// a rough block is no darker for being opened. A buried corner has no surface to shade.
constexpr std::array<float, cells_at_a_corner + 1> occlusion{1,     0.48F, 0.62F, 0.8F, 1,
                                                             1.06F, 1.1F,  1.1F,  1};

constexpr float least_with_no_room = 0.3F;

constexpr std::array<int, 3> strides{1, Flood::row_stride, Flood::layer_stride};
constexpr int used_bytes = Flood::layer_stride * Flood::side;

/// Over the eight cells at each corner, which then has the index of the lowest of them.
INWARD_WIDE Bytes corner_sums(Bytes bytes) {
    for (const int stride : strides) {
        for (int at = 0; at < used_bytes; ++at) bytes[at] += bytes[at + stride];
    }
    return bytes;
}

template <class Visit>
void for_each_corner(Visit&& visit) {
    int corner = 0;
    for_each_cell(Int3(-1), Int3(chunk_side - 1),
                  [&](Int3 cell) { visit(corner++, Flood::index(cell)); });
}

/// In 256ths: what turns a corner's sum of levels into four times their mean.
using Factors = std::array<std::uint16_t, used_bytes>;

Factors factors_for(const Bytes& clear_counts) {
    static constexpr std::array<std::uint16_t, cells_at_a_corner + 1> by_count{
        0, 1024, 512, 342, 256, 205, 171, 147, 128};
    Factors factors{};
    for_each_corner([&](int, int at) { factors[at] = by_count[clear_counts[at]]; });
    return factors;
}

/// A buried corner takes the light of its brightest neighbour, for the sake of what shows through
/// the holes of the blocks there.
INWARD_WIDE Bytes mean_levels(const Bytes& levels, const Bytes& clear_counts,
                              const Factors& factors) {
    Bytes means{};
    if (levels == means) return means;
    const Bytes sums = corner_sums(levels);
    for (int at = 0; at < used_bytes; ++at)
        means[at] =
            static_cast<std::uint8_t>(static_cast<std::uint16_t>(sums[at] * factors[at]) >> 8);
    Bytes brightest = means;
    for (const int stride : strides) {
        const Bytes before = brightest;
        for (int at = 0; at < used_bytes; ++at)
            brightest[at] = std::max(before[at], before[at + stride]);
        for (int at = 0; at < used_bytes; ++at)
            brightest[at + stride] = std::max(brightest[at + stride], before[at]);
    }
    for (int at = 0; at < used_bytes; ++at)
        means[at] = clear_counts[at] == 0 ? brightest[at] : means[at];
    return means;
}

/// From a corner's number of clear cells and its mean level to the stored byte.
using Curve = std::array<std::array<std::uint8_t, 64>, cells_at_a_corner + 1>;

template <class Brightness>
Curve make_curve(Brightness&& brightness) {
    Curve curve{};
    for (int level = 0; level < fine_levels; ++level) {
        const float open = brightness(static_cast<float>(level) / (fine_levels - 1));
        for (std::size_t clear = 0; clear < curve.size(); ++clear) {
            curve[clear][level] = static_cast<std::uint8_t>(
                std::lrint(LightVolume::unit * std::sqrt(open * occlusion[clear])));
        }
    }
    return curve;
}

/// In 256ths of the stored byte, by the room around a corner. Half is clear on a flat floor, so
/// this shades the foot of a wall and the corners of a room.
std::array<std::uint16_t, Flood::most_room + 1> make_wide_occlusion() {
    std::array<std::uint16_t, Flood::most_room + 1> factors{};
    for (std::size_t room = 0; room < factors.size(); ++room) {
        const float open = std::min(2 * static_cast<float>(room) / Flood::most_room, 1.0F);
        factors[room] =
            static_cast<std::uint16_t>(256 * std::sqrt(glm::mix(least_with_no_room, 1.0F, open)));
    }
    return factors;
}

}  // namespace

LightVolume::LightVolume(const Flood& flood, float ambient) {
    static const Curve lamplight = make_curve([](float level) { return level * level; });
    // Daylight hardly dims over its first few cells, so a shallow dent is as bright as the face.
    const Curve daylight = make_curve([ambient](float level) {
        return ambient + (1 - ambient) * level * level * (3 - 2 * level);
    });
    static const std::array wide_occlusion = make_wide_occlusion();
    const Bytes clear_counts = corner_sums(flood.clear);
    const Factors factors = factors_for(clear_counts);
    const auto means = [&](int channel) {
        return mean_levels(flood.levels[channel], clear_counts, factors);
    };
    const Bytes red = means(0);
    const Bytes green = means(1);
    const Bytes blue = means(2);
    const Bytes day = means(3);
    for_each_corner([&](int corner, int at) {
        const auto& lamp = lamplight[clear_counts[at]];
        const glm::ivec4 light(lamp[red[at]], lamp[green[at]], lamp[blue[at]],
                               daylight[clear_counts[at]][day[at]]);
        corners_[corner] =
            light * (clear_counts[at] == 0 ? 256 : int{wide_occlusion[flood.room[at]]}) >> 8;
    });
}

Light LightVolume::at(glm::vec3 point) const {
    const Int3 low = glm::clamp(Int3(point), 0, chunk_side - 1);
    const glm::vec3 share = point - glm::vec3(low);
    const auto along_x = [&](int y, int z) {
        return glm::mix(at_corner(low + Int3(0, y, z)), at_corner(low + Int3(1, y, z)), share.x);
    };
    return glm::mix(glm::mix(along_x(0, 0), along_x(0, 1), share.z),
                    glm::mix(along_x(1, 0), along_x(1, 1), share.z), share.y);
}

LightVolume LightVolume::turned(Orientation turn) const {
    LightVolume made;
    const glm::u8vec4* next = corners_.data();
    for_each_cell(Int3(0), Int3(side - 1), [&](Int3 own) {
        const Int3 at = turn.cell(own, side);
        made.corners_[at.x + side * (at.z + side * at.y)] = *next++;
    });
    return made;
}

}  // namespace inward::tree
