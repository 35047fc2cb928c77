#include "inward/sim/whereabouts.hpp"

#include <algorithm>
#include <cmath>

#include "inward/core/maths.hpp"
#include "inward/core/text.hpp"

namespace inward::sim {
namespace {

constexpr std::size_t most_crumbs = 4;
constexpr int most_levels_read = 12;

/// A piece of a landscape is no place of its own.
bool worth_naming(Cell cell) {
    return cell != air_cell && cell != realm_cell && cell != void_cell;
}

std::optional<Cell> in_or_on(world::World& world, world::Node& node) {
    const Cell own = world.block(node);
    if (own != air_cell) return worth_naming(own) ? std::optional(own) : std::nullopt;
    for (const Int3 side : {Int3(0, -1, 0), Int3(-1, 0, 0), Int3(1, 0, 0), Int3(0, 0, -1),
                            Int3(0, 0, 1), Int3(0, 1, 0)}) {
        const world::NodeRef beside = node.beside(side);
        if (beside && worth_naming(world.block(*beside))) return world.block(*beside);
    }
    return std::nullopt;
}

}  // namespace

std::string breadcrumb(world::World& world, world::Node& chunk) {
    std::vector<std::string> crumbs;
    const auto add = [&](Cell cell) {
        const content::Place* const land =
            world.catalog()[cell].realm ? world.catalog().place(cell.type) : nullptr;
        std::string name = land != nullptr ? land->title : plain_name(world.catalog()[cell].name);
        if (crumbs.empty() || crumbs.back() != name) crumbs.push_back(std::move(name));
    };
    world::Node* node = &chunk;
    for (int level = 0; node != nullptr && level < most_levels_read && crumbs.size() < most_crumbs;
         ++level, node = node->parent()) {
        if (const std::optional<Cell> cell = in_or_on(world, *node)) add(*cell);
    }
    if (crumbs.empty()) add({world.identify(chunk).enclosing});
    if (node != nullptr) crumbs.emplace_back("…");
    std::ranges::reverse(crumbs);
    return join(crumbs, " › ");
}

std::string block_width(int levels_down) {
    constexpr std::array<std::pair<int, std::string_view>, 8> units{{{3, "km"},
                                                                     {0, "m"},
                                                                     {-2, "cm"},
                                                                     {-3, "mm"},
                                                                     {-6, "µm"},
                                                                     {-9, "nm"},
                                                                     {-12, "pm"},
                                                                     {-15, "fm"}}};
    constexpr double digits_per_level = 1.2041199826559248;
    const double power = -digits_per_level * levels_down;
    for (const auto& [unit_power, unit] : units) {
        if (power >= unit_power && power < 9)
            return concat(std::lround(portable::pow(10, power - unit_power)), ' ', unit);
    }
    return concat("10^", std::lround(power), " m");
}

}  // namespace inward::sim
