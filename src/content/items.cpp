#include "inward/content/items.hpp"

#include <algorithm>

namespace inward::content {
namespace {

CraftingGrid in_top_left(CraftingGrid grid) {
    if (!grid[0] && !grid[1]) grid = {grid[2], grid[3], {}, {}};
    if (!grid[0] && !grid[2]) grid = {grid[1], {}, grid[3], {}};
    return grid;
}

}  // namespace

bool Recipe::matches(const CraftingGrid& grid) const {
    if (!shaped) return std::ranges::is_permutation(grid, ingredients);
    const CraftingGrid shape = in_top_left(ingredients);
    return in_top_left(grid) == shape || in_top_left({grid[1], grid[0], grid[3], grid[2]}) == shape;
}

std::vector<Stack> Recipe::cost() const {
    std::vector<Stack> stacks;
    for (const Item item : ingredients) {
        if (item && std::ranges::count(stacks, item, &Stack::item) == 0)
            stacks.push_back({item, static_cast<int>(std::ranges::count(ingredients, item))});
    }
    return stacks;
}

}  // namespace inward::content
