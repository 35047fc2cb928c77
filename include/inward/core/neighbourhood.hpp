#pragma once

#include <cstdint>
#include <vector>

#include "inward/core/cell.hpp"
#include "inward/core/grid.hpp"

namespace inward::inline core {

inline constexpr int neighbourhood_radius = 2;

/// The 5×5×5 blocks around one, with that one in the centre.
using Neighbourhood = Around<Cell, neighbourhood_radius>;

/// A neighbourhood in about a tenth of the space. Each level above the player keeps a few.
class PackedNeighbourhood {
public:
    explicit PackedNeighbourhood(const Neighbourhood& cells);

    Cell operator[](Int3 offset) const { return at(Neighbourhood::index(offset)); }
    Neighbourhood unpack() const;

private:
    Cell at(int index) const;

    /// The palette's size, the palette, then 125 indices of 0, 1, 2, 4 or 8 bits.
    std::vector<std::uint8_t> bytes_;
};

}  // namespace inward::inline core
