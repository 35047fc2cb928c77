// Whether a definition means to generation what it did under other packs.
#pragma once

#include "trial.hpp"

namespace inward::tools {

bool same_textures(const content::BlockType& was, const content::BlockType& is);
bool same_shape(const content::Shape& was, const content::Shape& is);

bool same_structure(const content::Structure& was, const content::Structure& is,
                    const Renumbering& renumber);
/// Whether `is` has one of `was`'s biomes as it was, and in the same habitats.
bool same_biome(const content::Landscape& was, std::size_t biome, const content::Landscape& is,
                const Renumbering& renumber);
/// Of the rest of a landscape, and of which biomes and structures it has.
bool same_settings(const content::Landscape& was, const content::Landscape& is,
                   const Renumbering& renumber);

}  // namespace inward::tools
