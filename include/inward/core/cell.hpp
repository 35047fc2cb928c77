#pragma once

#include <compare>
#include <cstdint>

namespace inward::inline core {

/// A block type's number in one Catalog. Numbers never reach a hash or a file; names do.
enum class BlockId : std::uint16_t {
    air,
    outside,     ///< `core:void`, which lies around the root.
    error,       ///< What a failing script leaves.
    texel,       ///< A piece of a texture, of one colour.
    mosaic,      ///< A piece of a texture that has finer texels inside.
    realm,       ///< A piece of a landscape, above the level of its blocks.
    struct_air,  ///< In a fragment, clears what was there.
    obstacle,    ///< Unseen, and in the way.
    part,        ///< A piece of a sculpture, with a surface in it.
    glowing_part,
    spark,  ///< A texel that glows.
    first_from_packs,
};

inline bool is_part(BlockId type) {
    return type == BlockId::part || type == BlockId::glowing_part;
}

/// What one cell of a chunk holds.
struct Cell {
    BlockId type = BlockId::air;
    std::uint32_t variant = 0;

    auto operator<=>(const Cell&) const = default;
};

/// A block that was picked up with all that is in it, by its number in one save. 0 is none.
using Parcel = std::uint32_t;

inline constexpr Cell air_cell{BlockId::air};
inline constexpr Cell void_cell{BlockId::outside};
inline constexpr Cell error_cell{BlockId::error};
inline constexpr Cell realm_cell{BlockId::realm};
inline constexpr Cell struct_air_cell{BlockId::struct_air};

}  // namespace inward::inline core
