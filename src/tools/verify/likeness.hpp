// Whether a definition means to generation what it did under other packs.
#pragma once

#include "trial.hpp"

namespace inward {

bool same_textures(const BlockType& was, const BlockType& is);
bool same_shape(const Shape& was, const Shape& is);

bool same_structure(const Structure& was, const Structure& is, const Renumbering& renumber);
/// Whether `is` has one of `was`'s biomes as it was, and in the same habitats.
bool same_biome(const Landscape& was, std::size_t biome, const Landscape& is,
                const Renumbering& renumber);
/// Of the rest of a landscape, and of which biomes and structures it has.
bool same_settings(const Landscape& was, const Landscape& is, const Renumbering& renumber);

}  // namespace inward
