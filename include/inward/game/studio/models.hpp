// Other tools' models, into parcels and out of the world.
#pragma once

#include "inward/content/models/model_files.hpp"
#include "inward/game/game.hpp"
#include "inward/sim/studio/box_tools.hpp"

namespace inward::game {

/// The tables of the program's own pack, and then those of the world's.
content::BlockNames block_names_for(const Game& game);

struct ImportedModel {
    content::Item item;
    Int3 size{0};
    int levels = 1;
    /// The blocks that had no match.
    std::set<std::string> unknown{};
};

/// As one parcel, which is not yet in the pack. With `spread` it is put down at the scale that it
/// most likely wants, and otherwise as one block.
ImportedModel parcel_of_model(Game& game, const content::Model& model, const std::string& name,
                              bool spread);
/// Parcels side by side on a plank, with a cell of each a sixteenth of a block.
content::Item shelf_of(Game& game, std::span<const content::Item> models, const std::string& name);

/// Of the blocks of a box, or with `levels` from 1, of those so many levels inside them.
content::Model model_of(Game& game, sim::Plot& plot, sim::Extent box, int levels);
content::Model model_of(Game& game, world::Node& block, int levels);
void write_model(const Game& game, const content::Model& model, const std::filesystem::path& file,
                 Replace replace);

/// For `fragment.place`: one block for each cell, whatever its shape.
content::Fragment fragment_of(const Game& game, const content::Model& model);

}  // namespace inward::game
