// What a player can carry, and the recipes that turn some of it into more.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <glm/vec3.hpp>

#include "inward/core/cell.hpp"

namespace inward::content {

inline constexpr int stack_limit = 64;
inline constexpr std::size_t max_things = 4096;
inline constexpr std::size_t max_recipes = 4096;
inline constexpr int crafting_side = 2;
inline constexpr int crafting_cells = crafting_side * crafting_side;

/// An item that is not a block.
struct Thing {
    static constexpr std::size_t most_icon_side = 32;
    /// Nothing; its colour, lighter and darker; and the same for its second colour.
    static constexpr std::string_view icon_letters = ".o+-h^=";

    std::string name;
    std::size_t edition = 0;
    /// Rows from the top, all of one length.
    std::vector<std::string> icon;
    /// In linear light.
    glm::vec3 colour{0.5F};
    glm::vec3 second_colour{0.2F};
    /// It breaks the blocks that name this kind of tool `speed` times as fast.
    std::string tool;
    double speed = 1;
    /// The points of hunger that eating it stills.
    int food = 0;
    /// The points of health that a blow with it takes.
    int damage = 1;
    /// The points that it takes off each blow, while it is in the hotbar.
    int armour = 0;
};

/// A block of any scale, or a thing. Air is no item at all, unless it is a parcel.
struct Item {
    explicit operator bool() const { return *this != Item(); }
    auto operator<=>(const Item&) const = default;
    bool placeable() const { return block != air_cell || parcel != 0; }

    Cell block;
    /// From 1, in one Catalog.
    std::uint16_t thing = 0;
    Parcel parcel = 0;
};

struct Stack {
    bool empty() const { return count == 0; }
    bool operator==(const Stack&) const = default;

    Item item;
    int count = 0;
};

/// Row by row from the top.
using CraftingGrid = std::array<Item, crafting_cells>;

struct Recipe {
    /// A shape fits anywhere in the grid, and mirrored too.
    bool matches(const CraftingGrid& grid) const;
    /// What one making takes, with each item once.
    std::vector<Stack> cost() const;

    std::string name;
    std::size_t edition = 0;
    /// In its file. The recipe book keeps that order.
    std::size_t line = 0;
    CraftingGrid ingredients;
    bool shaped = false;
    Stack result;
};

}  // namespace inward::content
