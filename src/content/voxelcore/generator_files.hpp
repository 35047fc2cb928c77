// Reads `generators/NAME.toml`, and the folders `generators/NAME.files` of all the packs.
#pragma once

#include "inward/content/catalog.hpp"

namespace inward::content {

/// In lower case, without the pack's id.
std::vector<std::string> generator_names(const Pack& pack);

/// The block that holds a generator's landscape.
BlockType read_realm_type(const Pack& pack, const std::string& name);

/// `pack` is its place in the catalog, which must have all of that edition's types.
Landscape read_landscape(const Catalog& catalog, std::size_t edition, std::size_t pack,
                         const std::string& name);

}  // namespace inward::content
