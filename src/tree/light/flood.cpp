#include "inward/tree/light/flood.hpp"

#include <cstring>

#include "inward/core/bits_as_bytes.hpp"
#include "inward/core/wide.hpp"

namespace inward::tree {
namespace {

constexpr int region_side = 3 * chunk_side;
constexpr int region_rows = region_side * region_side;
/// The first and the last coordinate of the cells whose levels are kept.
constexpr int first_kept = chunk_side - 1;
constexpr int last_kept = 2 * chunk_side;

using Row = std::uint64_t;
/// A bit for each cell of 3×3×3 chunks, as rows along x at z + 48 * y.
using Region = std::array<Row, region_rows>;
/// The kept part of a region.
using Plane = std::array<std::uint32_t, std::size_t{Flood::side} * Flood::side>;

struct Source {
    int row = 0;
    Row cells = 0;
};
using SourcesByLevel = std::array<std::vector<Source>, full_light + 1>;

int region_row(Int3 chunk, int row) {
    return (chunk.z + 1) * chunk_side + row % chunk_side +
           region_side * ((chunk.y + 1) * chunk_side + row / chunk_side);
}

INWARD_WIDE Region clear_cells(const Profiles& chunks) {
    Region clear;
    clear.fill((Row{1} << region_side) - 1);
    Profiles::for_each_offset([&](Int3 offset) {
        if (chunks[offset] == nullptr) return;
        const int shift = (offset.x + 1) * chunk_side;
        for (int y = 0; y < chunk_side; ++y) {
            Row* const rows = &clear[region_row(offset, y * chunk_side)];
            for (int z = 0; z < chunk_side; ++z)
                rows[z] ^= Row{chunks[offset]->opaque.row(y, z)} << shift;
        }
    });
    return clear;
}

/// A gap that reaches the top or the bottom of the region counts as going on.
INWARD_WIDE Region gaps_along_y(const Region& clear) {
    constexpr int margin = chunk_side * region_side;
    std::array<Row, region_rows + 2 * margin> rows;
    rows.fill(~Row{0});
    std::ranges::copy(clear, rows.begin() + margin);
    // Keep the cells with 16 clear ones from there upward, and then grow each back into its run.
    for (int rise = region_side; rise < margin; rise *= 2) {
        for (int at = 0; at + rise < std::ssize(rows); ++at) rows[at] &= rows[at + rise];
    }
    for (int rise = region_side; rise < margin; rise *= 2) {
        for (int at = 0; at + rise < std::ssize(rows); ++at) rows[at] |= rows[at + rise];
    }
    Region gaps;
    std::copy_n(rows.begin() + region_side, region_rows, gaps.begin());
    return gaps;
}

Region with_y_and_z_swapped(const Region& region) {
    Region swapped;
    for (int at = 0; at < region_rows; ++at)
        swapped[at] = region[at % region_side * region_side + at / region_side];
    return swapped;
}

INWARD_WIDE Region gaps_along_x(const Region& clear) {
    Region gaps;
    for (int at = 0; at < region_rows; ++at) {
        Row row = clear[at] | ~Row{0} << region_side;
        for (int shift = 1; shift < chunk_side; shift *= 2) row &= row >> shift;
        for (int shift = 1; shift < chunk_side; shift *= 2) row |= row << shift;
        gaps[at] = (row | ~(clear[at] + 1)) & clear[at];
    }
    return gaps;
}

Region upright_gaps(const Region& clear, int up) {
    if (axis_of(up) == 0) return gaps_along_x(clear);
    if (axis_of(up) == 1) return gaps_along_y(clear);
    return with_y_and_z_swapped(gaps_along_y(with_y_and_z_swapped(clear)));
}

SourcesByLevel lamps_of(const Profiles& chunks, int channel) {
    SourcesByLevel sources;
    Profiles::for_each_offset([&](Int3 offset) {
        if (chunks[offset] == nullptr) return;
        for (const Profile::Lamps& lamps : chunks[offset]->lamps) {
            sources[lamps.levels[channel]].push_back(
                {region_row(offset, lamps.row), Row{lamps.cells} << (offset.x + 1) * chunk_side});
        }
    });
    return sources;
}

/// One step of the search, over the rows from which a light of this level can reach a kept cell.
void spread(const Region& from, const Region& clear, int level, Region& __restrict to) {
    const int low = first_kept - (level - 1);
    const int high = last_kept + (level - 1);
    for (int y = low; y <= high; ++y) {
        for (int at = y * region_side + low; at <= y * region_side + high; ++at) {
            const Row beside = from[at] << 1 | from[at] >> 1 | from[at - 1] | from[at + 1] |
                               from[at - region_side] | from[at + region_side];
            to[at] = from[at] | (beside & clear[at]);
        }
    }
}

Plane kept_part(const Region& region) {
    Plane plane;
    for (int y = 0; y < Flood::side; ++y) {
        for (int z = 0; z < Flood::side; ++z) {
            plane[z + Flood::side * y] = static_cast<std::uint32_t>(
                region[first_kept + z + region_side * (first_kept + y)] >> first_kept);
        }
    }
    return plane;
}

/// Reads planes as the bits of each cell's number, lowest first.
INWARD_WIDE void write_bytes(std::span<const Plane> planes, const Plane& mask,
                             Flood::Bytes& bytes) {
    for (std::size_t row = 0; row < mask.size(); ++row) {
        std::array<std::uint64_t, Flood::row_stride / 8> words{};
        for (std::size_t bit = 0; bit < planes.size(); ++bit) {
            const std::uint32_t cells = planes[bit][row] & mask[row];
            for (std::size_t word = 0; word < words.size(); ++word)
                words[word] |= bits_as_bytes[cells >> 8 * word & 255] << bit;
        }
        std::memcpy(&bytes[row * Flood::row_stride], words.data(), sizeof words);
    }
}

/// `brightest` is at full light.
INWARD_WIDE void flood_channel(const Region& clear, const Region* brightest,
                               const SourcesByLevel& sources, Flood::Bytes& levels) {
    int level = full_light;
    while (brightest == nullptr && level > 0 && sources[level].empty()) --level;
    if (level == 0) return;

    std::array<Region, 2> regions{};
    if (brightest != nullptr) regions[level % 2] = *brightest;
    std::array<Plane, 4> planes{};
    for (const int first = level; level > 0; --level) {
        Region& reached = regions[level % 2];
        if (level != first) spread(regions[1 - level % 2], clear, level, reached);
        for (const Source& source : sources[level]) reached[source.row] |= source.cells;
        // A cell's level is the number of rounds that reach it, and counting flips bit n at every
        // multiple of 2^n.
        const Plane kept = kept_part(reached);
        for (int bit = 0; bit <= std::countr_zero(static_cast<unsigned>(level)); ++bit) {
            for (std::size_t row = 0; row < kept.size(); ++row) planes[bit][row] ^= kept[row];
        }
    }
    write_bytes(planes, kept_part(clear), levels);
}

/// Sums along x by counting bits, and then along z and y.
INWARD_WIDE void count_room(const Region& clear, Flood::Bytes& room) {
    constexpr int box = 2 * Flood::room_reach;
    constexpr int corners = chunk_side + 1;
    constexpr int span = corners + box - 1;
    constexpr int first = chunk_side - Flood::room_reach;
    using Counts = std::array<std::uint8_t, Flood::row_stride>;
    const auto add = [](Counts& sum, const Counts& more) {
        for (std::size_t x = 0; x < sum.size(); ++x) sum[x] += more[x];
    };
    std::array<std::array<Counts, span>, span> counts{};
    for (int y = 0; y < span; ++y) {
        for (int z = 0; z < span; ++z) {
            const Row cells = clear[first + z + region_side * (first + y)] >> first;
            std::array<std::uint64_t, Flood::row_stride / 8> words{};
            for (int shift = 0; shift < box; ++shift) {
                for (std::size_t word = 0; word < words.size(); ++word)
                    words[word] += bits_as_bytes[cells >> (shift + 8 * word) & 255];
            }
            std::memcpy(counts[y][z].data(), words.data(), sizeof words);
            std::fill(counts[y][z].begin() + corners, counts[y][z].end(), 0);
        }
        for (int z = 0; z < corners; ++z) {
            for (int step = 1; step < box; ++step) add(counts[y][z], counts[y][z + step]);
        }
    }
    for (int y = 0; y < corners; ++y) {
        for (int z = 0; z < corners; ++z) {
            for (int step = 1; step < box; ++step) add(counts[y][z], counts[y + step][z]);
            std::ranges::copy(counts[y][z], room.begin() + Flood::index({-1, y - 1, z - 1}));
        }
    }
}

}  // namespace

Flood::Flood(const Profiles& chunks, int up) {
    const Region open = clear_cells(chunks);
    const Plane kept = kept_part(open);
    write_bytes({&kept, 1}, kept, clear);
    count_room(open, room);
    for (int channel = 0; channel < 3; ++channel)
        flood_channel(open, nullptr, lamps_of(chunks, channel), levels[channel]);
    const Region gaps = upright_gaps(open, up);
    flood_channel(open, &gaps, {}, levels[static_cast<int>(Channel::daylight)]);
}

}  // namespace inward::tree
