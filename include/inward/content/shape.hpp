// What a textured block is, when it is not a plain cube. The model is VoxelCore's, and so is the
// meaning of such a block's variant: three bits of rotation, then a bit for each axis along which
// it is a later segment of a long block.
#pragma once

#include <vector>

#include "inward/content/texture.hpp"
#include "inward/core/cell.hpp"

namespace inward::content {

inline constexpr std::uint32_t rotation_bits = 7;
inline constexpr int first_segment_bit = 3;
inline constexpr std::uint32_t orientation_bits = 63;

struct Shape {
    enum class Model { cube, cross, boxes };
    enum class Turning { none, pane, pipe, stairs };

    /// In cells of the first segment's chunk, both ends included.
    struct Part {
        Int3 low;
        Int3 high;
        FaceTextures textures;
    };

    /// Where the model's x, y and z point in the world.
    using Axes = std::array<Int3, 3>;

    int rotation_count() const;
    /// Whether a variant changes the interior.
    bool oriented() const { return turning != Turning::none || size != Int3(1); }
    Axes axes(std::uint32_t variant) const;
    /// From the first segment of a long block to another, and the variant which that one has.
    Int3 offset_of(Int3 segment, std::uint32_t variant) const;
    static std::uint32_t variant_of(Int3 segment, std::uint32_t variant);
    /// 1 along each axis on which it is a later segment.
    Int3 later(std::uint32_t variant) const;
    /// After one quarter turn of the structure that it is in.
    std::uint32_t turned(std::uint32_t variant) const;

    Model model = Model::cube;
    std::vector<Part> parts;
    Turning turning = Turning::none;
    /// In blocks.
    Int3 size{1};
};

}  // namespace inward::content
