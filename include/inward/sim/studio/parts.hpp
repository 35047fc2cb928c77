// A part is a parcel with a name and a scale. Both are kept in the state of its own block.
#pragma once

#include "inward/sim/builder.hpp"
#include "inward/sim/studio/pieces.hpp"

namespace inward::sim {

inline constexpr int max_spread = 3;
inline constexpr std::size_t max_part_name_bytes = 200;

struct PartNote {
    /// The default, unless the state has one.
    static PartNote in(std::string_view state);

    std::string name{};
    /// How many levels inside it its own blocks are.
    int levels = 1;
    /// Putting it down spreads the blocks so many levels inside it over the hand's level. With 0
    /// it is one block.
    int spread = 0;
};

PartNote note_of(world::World& world, content::Item item);
content::Item with_note(world::World& world, Parcel parcel, const PartNote& note);
/// Its name, or else what it is or is made of.
std::string title_of(world::World& world, content::Item item);

/// An Error if the hand holds no parcel, or one that cannot be changed.
content::Item part_in_hand(const Character& character);
void replace_in_hand(Character& character, content::Item item);

/// From the block that is aimed at to the least corner of a spread part of that size. It lies
/// ahead of the player, so that it does not close them in.
Int3 corner_ahead(Int3 size, const Pose& pose, Orientation axes);

/// Gives a colour to the blocks of one kind, or with none to all that take one.
struct Recolouring {
    Cell operator()(Cell cell) const;

    const content::Catalog& catalog;
    std::uint32_t rgb = 0;
    std::optional<Cell> kind;
};

/// A kind with no colour stands for all of its colours.
bool is_of_kind(Cell cell, Cell kind, const content::Catalog& catalog);
/// The block that a colour is put down as.
Cell paint_of(std::uint32_t rgb, const content::Catalog& catalog);
/// As 0xRRGGBB.
std::uint32_t rgb_of(Cell cell, const content::Catalog& catalog);

}  // namespace inward::sim
