// A brick is a chunk made ready for rays to walk through. Immutable.
#pragma once

#include <memory>
#include <vector>

#include "inward/generation/orientations.hpp"
#include "inward/generation/realm_view.hpp"
#include "inward/tree/bricks/packed.hpp"
#include "inward/tree/light/light_volume.hpp"

namespace inward::tree {

struct Look;
class Looks;

/// A cell of a brick. res/shaders/walk.glsl reads the same numbers.
using LookId = std::uint16_t;
inline constexpr LookId air_look = 0;
/// From here on, the renderer numbers the blocks that are open.
inline constexpr LookId first_open_chunk = 1 << 15;

struct Brick {
    struct Contents {
        std::array<LookId, chunk_cells> cells{};
        LightVolume light;
    };

    Packed<Contents> contents;
    /// Keeps the numbers in its cells from being given to other looks.
    std::vector<std::shared_ptr<const Look>> looks;
    /// The blocks that are not air, and those of them that touch something clearer.
    CellMask filled;
    CellMask exposed;
    bool has_relief = false;
    /// The block that it is the inside of.
    Cell block{};
};

using SharedBrick = std::shared_ptr<const Brick>;

struct BrickInputs {
    const Blocks& blocks;
    /// The block that the chunk is the inside of.
    Cell block;
    Profiles chunks;
    /// The blocks that a player has put there.
    CellMask placed;
    std::optional<generation::RealmView> realm{};
    /// Of the chunk, and of its blocks.
    Orientation orientation{};
    generation::Orientations orientations{};
};

/// Any thread.
SharedBrick build_brick(const BrickInputs& inputs, Looks& looks);

}  // namespace inward::tree
