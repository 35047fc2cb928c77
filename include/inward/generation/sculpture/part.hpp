// A part is a cell that a sculpture's surface passes through. Its variant says how it looks until
// it is opened: the top byte is a rough shape, and the rest is a colour.
#pragma once

#include "inward/core/blocks.hpp"

namespace inward::generation {

/// `corners` has a bit for each that is filled, by `corner_index`. With none, `cover` is the share
/// of the cell that things too thin for that hide.
Cell part_cell(std::uint8_t corners, float cover, std::uint32_t rgb, bool glows);

/// The same shape in white.
inline Cell untinted_part(Cell part) {
    return {part.type, part.variant | 0xffffff};
}

/// Its rough shape is all or nothing, so little of a surface is likely to show in it.
inline bool is_plain_part(Cell cell) {
    return is_part(cell.type) && (cell.variant >> 24 == 0 || cell.variant >> 24 == 0xff);
}

/// It has none of its corners filled, so it is nearly all air.
bool is_slight_part(Cell cell);

/// That rough shape, in blocks. It is also all that is in a part with no sculpture around it.
Blocks part_likeness(Cell part);
/// Air or a plain block, for a part that is too small to show its shape. Other cells stay.
Cell stand_in_for_part(Cell cell, Step step);

}  // namespace inward::generation
