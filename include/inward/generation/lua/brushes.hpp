// The native bulk operations that interiors are built from. Saves rest on their exact output.
#pragma once

#include <optional>

#include "inward/content/catalog.hpp"
#include "inward/core/blocks.hpp"
#include "inward/core/random.hpp"
#include "inward/generation/lua/surroundings.hpp"

namespace inward::generation::brush {

/// What a brush puts down and, if it is choosy, the one block that it may replace.
struct Paint {
    Cell block;
    std::optional<Cell> only;
};

/// Shapes are clipped to the chunk. A cell's centre has whole coordinates.
void box(Blocks& blocks, Int3 corner, Int3 opposite_corner, const Paint& paint);
/// Every cell within `radius` of a segment: a sphere, if its ends are equal.
void line(Blocks& blocks, Vec3 from, Vec3 to, double radius, const Paint& paint);

void scatter(Blocks& blocks, double chance, Random& random, const Paint& paint);
/// The cells where the noise lies in [low, high).
void noise(Blocks& blocks, const SeamlessNoise& field, double low, double high, const Paint& paint);

/// The cells directly above `ground`, each with the given chance.
void sprout(Blocks& blocks, Cell ground, double chance, Random& random, const Paint& paint);
/// The top `depth` cells beneath each cell of `cover`. The layer above the chunk counts as `above`.
void coat(Blocks& blocks, Cell cover, Cell above, int depth, const Paint& paint);

/// Corridors two cells wide that join 4×4×4 rooms, with one way between any two. Rooms span the
/// cells 4n+1 and 4n+2 along each axis.
void maze(Blocks& blocks, Random& random, const Paint& paint);

inline constexpr int deepest_erosion = 12;

/// Wears the block away where it touches air or liquid, which takes the place of what is lost.
/// The depth follows the noise from `least` to `most` cells, so it runs on into the next block.
void erode(Blocks& blocks, const Neighbourhood& neighbours, const content::Catalog& catalog,
           const SeamlessNoise& field, double least, double most);

}  // namespace inward::generation::brush
