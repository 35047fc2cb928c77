// Light spreads breadth first through whatever is not opaque, a row of 48 cells at a time.
//
// Red, green and blue start at the blocks that glow. Daylight starts in every upright gap of 16
// cells or more. Such a gap is a whole block of the level above, whose own flood says how bright it
// is there; this one only carries that light into the smaller spaces.
//
// A flood is a pure function of 3×3×3 chunks, so no order of edits or of loading can matter.
#pragma once

#include "inward/core/orientation.hpp"
#include "inward/tree/light/profile.hpp"

namespace inward::tree {

enum class Channel { red, green, blue, daylight };
inline constexpr int channel_count = 4;

struct Flood {
    /// A byte for each cell of a chunk and each that touches it. Rows are padded for the vector
    /// unit.
    static constexpr int side = chunk_side + 2;
    static constexpr int row_stride = 24;
    static constexpr int layer_stride = row_stride * side;
    using Bytes = std::array<std::uint8_t, std::size_t{layer_stride} * (side + 1)>;

    static constexpr int room_reach = 3;
    static constexpr int most_room = 8 * room_reach * room_reach * room_reach;

    /// Coordinates run from -1 to 16.
    static int index(Int3 cell) {
        return cell.x + 1 + row_stride * (cell.z + 1) + layer_stride * (cell.y + 1);
    }

    explicit Flood(const Profiles& chunks, int up = top_face);

    /// From 0 to `full_light`, and 0 in an opaque cell.
    std::array<Bytes, channel_count> levels{};
    /// 1 where a cell is not opaque.
    Bytes clear{};
    /// How many cells are not opaque in the box that reaches `room_reach` cells from each cell's
    /// highest corner.
    Bytes room{};
};

}  // namespace inward::tree
