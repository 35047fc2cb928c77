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

/// The far side of a medium shows less than the near side.
inline constexpr float leaving_share = 0.5F;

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

private:
    struct Type {
        Kind kind = Kind::plain;
        std::array<Swatch, face_count> means;
    };

    const Type& of(Cell cell) const { return types_[static_cast<std::size_t>(cell.type)]; }

    const content::Catalog& catalog_;
    std::vector<Type> types_;
    std::vector<FaceTexture> textures_;
};

}  // namespace inward::tree
