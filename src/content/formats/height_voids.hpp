// Elevation models mark missing data with a special value, and may be signed. A PNG can say
// neither.
#pragma once

#include <optional>

#include "inward/content/elevation.hpp"

namespace inward::content {

/// Whether the pixels of this grey are mostly cut off by a cliff, far higher than
/// any that the rest has. The greys in `others` count for nothing.
bool stands_apart(const GreyImage& image, int grey, const std::vector<int>& others);

/// The usual marks of missing data that the picture has, where they cannot be heights.
std::vector<int> find_void_greys(const GreyImage& image);

/// Whether its greys are metres, of which those below the sea have wrapped round to the top.
bool looks_signed(const GreyImage& image, const std::vector<int>& voids);

struct FilledVoids {
    std::size_t from_neighbours = 0;
    std::size_t with_sea = 0;
};

/// A wide void that reaches the edge is the sea, and takes the grey `sea`. The others are smoothed
/// over from their rims. Some pixel must not be missing.
FilledVoids fill_voids(GreyImage& image, std::vector<bool> missing, std::uint16_t sea);

}  // namespace inward::content
