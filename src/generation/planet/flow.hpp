// Where water runs: a priority flood from the sea (Barnes, Lehman and Mulla, 2014).
#pragma once

#include "inward/generation/planet/field.hpp"

namespace inward::generation {

using Mask = Field<std::uint8_t>;

/// The cells that `belongs` accepts and that touch `first` by way of each other. Marks them `seen`.
template <class Belongs>
std::vector<int> region_of(int first, Mask& seen, Belongs&& belongs) {
    std::vector<int> region{first};
    seen[first] = 1;
    for (std::size_t done = 0; done < region.size(); ++done) {
        for (const int next : seen.around(region[done])) {
            if (seen[next] != 0 || !belongs(next)) continue;
            seen[next] = 1;
            region.push_back(next);
        }
    }
    return region;
}

/// What lies below zero, but for small hollows. With no such cells, the lowest one.
Mask find_sea(const Map& heights);

/// From a tenth of a metre to a few. On a plain, a river winds through the least of them.
Map winding_rises(int size, std::uint64_t seed);

struct Flow {
    /// Each cell is filled to its `rises` above the one that the flood reached it from. With
    /// `waywardness`, from 0 to 1, water sometimes takes a gentler way than the steepest, which
    /// keeps rivers on an even slope from following the grid.
    Flow(const Map& heights, const Mask& sea, const Map& rises, float waywardness,
         std::uint64_t seed);

    /// Each cell's own, and those of all that drain through it.
    Map gathered(Map amounts) const;

    Map filled;
    /// The land, each cell after the one that it drains to.
    std::vector<int> order;
    /// A cell of the sea has itself.
    Field<int> receivers;
    Map lengths;
};

}  // namespace inward::generation
