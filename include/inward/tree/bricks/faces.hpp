// How each type looks from outside, baked from what is inside it, so that packs need no art.
// Immutable, so any thread may read it.
#pragma once

#include <vector>

#include "inward/generation/generator.hpp"
#include "inward/tree/bricks/swatch.hpp"

namespace inward::tree {

/// A face's texels at column + side * row, along its width and height axes: 16², then the
/// mipmaps of 8², 4², 2² and 1.
using FaceTexture = std::array<PackedSwatch, 256 + 64 + 16 + 4 + 1>;

using CubeTexture = std::array<FaceTexture, face_count>;

struct SampleInterior;

/// The far side of a medium shows less than the near side, and a liquid's hardly at all.
inline constexpr float leaving_share = 0.5F;
inline constexpr float liquid_leaving_share = 0.06F;

/// A liquid takes most of a ray within this many of a landscape's blocks.
inline constexpr float clear_depth = 6;
/// How bright its depths are, against its own colour.
inline constexpr float depths_brightness = 0.3F;
/// The share of a ray that it takes over a way through it, in units of its clear depth.
inline float murk_over(float way) {
    const float clear = 1 / (1 + way);
    return 1 - clear * clear;
}

/// How a surface gives light back, besides its colour. Each is from 0 to 1.
struct Material {
    /// Rough at 0, and a mirror's finish at 1.
    float gloss = 0;
    float metal = 0;
    /// The share of sunlight that gets through it, though no eye sees through.
    float translucency = 0;
};

/// It is a piece of a texture, and has the material of the block that it is on.
inline bool is_texel(BlockId type) {
    return type == BlockId::texel || type == BlockId::mosaic;
}

class Faces {
public:
    enum class Kind {
        /// One colour through and through.
        plain,
        /// Drawn from its interior, holes included.
        detailed,
        /// Clear and nearly all itself, like water. Only its border with something else shows.
        medium,
    };

    explicit Faces(generation::Generator& generator);

    const content::Catalog& catalog() const { return catalog_; }
    Kind kind(Cell cell) const { return of(cell).kind; }
    /// That of a block with a script is the mean of what shows of its inside.
    const Material& material(Cell cell) const { return of(cell).material; }
    /// Before the tint.
    const FaceTexture& texture(Cell cell, int face) const {
        return textures_[static_cast<std::size_t>(cell.type) * face_count + face];
    }

    /// Six for each type, in order.
    std::span<const FaceTexture> textures() const { return textures_; }

    /// A whole face of a block that is too small to open.
    Swatch mean(Cell cell, int face) const;
    /// What a ray meets as it enters such a block. It keeps `medium`, which begins as air.
    Swatch meet(Cell cell, int face, Cell& medium) const;
    /// The same for one that is turned.
    Swatch meet(Cell cell, int face, Cell& medium, Orientation turn) const {
        return meet(cell, turn.inverse().face(face), medium).turned(turn);
    }

private:
    struct Type {
        Kind kind = Kind::plain;
        std::array<Swatch, face_count> means;
        Material material;
    };

    Type mean_of(const SampleInterior& sample) const;
    const Type& of(Cell cell) const { return types_[static_cast<std::size_t>(cell.type)]; }

    const content::Catalog& catalog_;
    std::vector<Type> types_;
    std::vector<FaceTexture> textures_;
};

}  // namespace inward::tree
