// Reads a pack's data files.
#pragma once

#include <vector>

#include "inward/content/catalog.hpp"

namespace inward::content {

/// From `blocks.toml`, by name.
std::vector<BlockType> read_block_types(const Pack& pack, TextureLoader& textures);

/// From `items.toml`.
std::vector<Thing> read_things(const Pack& pack);

/// From `recipes.toml`. The catalog already holds every item.
std::vector<Recipe> read_recipes(const Pack& pack, const Catalog& catalog);

/// From `guests.toml`, `places.toml` and `worlds.toml`. The catalog already holds every block type.
std::vector<Guest> read_guests(const Pack& pack, const Catalog& catalog, std::size_t set);
std::vector<Place> read_places(const Pack& pack, const Catalog& catalog);
std::vector<WorldType> read_world_types(const Pack& pack, const Catalog& catalog);

}  // namespace inward::content
