#include "inward/sim/whereabouts.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>

#include "inward/core/text.hpp"

namespace inward::sim {
namespace {

constexpr std::size_t most_crumbs = 4;
constexpr int most_levels_read = 12;

/// A piece of a landscape or a sculpture is no place of its own.
bool worth_naming(Cell cell) {
    return cell != air_cell && cell != realm_cell && cell != void_cell && !is_part(cell.type);
}

std::optional<Cell> in_or_on(world::World& world, world::Node& node) {
    const Cell own = world.block(node);
    if (own != air_cell) return worth_naming(own) ? std::optional(own) : std::nullopt;
    for (const Int3 side : {Int3(0, -1, 0), Int3(-1, 0, 0), Int3(1, 0, 0), Int3(0, 0, -1),
                            Int3(0, 0, 1), Int3(0, 1, 0)}) {
        const world::NodeRef beside = node.beside(node.identity.site->orientation()(side));
        if (beside && worth_naming(world.block(*beside))) return world.block(*beside);
    }
    return std::nullopt;
}

}  // namespace

std::string breadcrumb(world::World& world, world::Node& chunk) {
    std::vector<std::string> crumbs;
    const auto add = [&](Cell cell) {
        std::string name = world.catalog().title(cell.type);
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

std::string scale_label(int levels_down) {
    if (levels_down == 0) return "first size";
    constexpr std::array words{"million", "billion", "trillion"};
    constexpr int most_levels_in_words = 12;
    constexpr double digits_per_level = 1.2041199826559248;
    const int levels = std::abs(levels_down);
    const std::string_view way = levels_down > 0 ? " times smaller" : " times larger";
    if (levels > most_levels_in_words)
        return concat("10^", std::lround(digits_per_level * levels), way);
    std::int64_t factor = std::int64_t{1} << 4 * levels;
    if (factor < 1000) return concat(factor, way);
    if (factor < 1'000'000)
        return concat(factor / 1000, ',', std::setw(3), std::setfill('0'), factor % 1000, way);
    std::size_t word = 0;
    for (; factor >= 1'000'000'000; factor /= 1000) ++word;
    return concat((factor + 500'000) / 1'000'000, ' ', words.at(word), way);
}

}  // namespace inward::sim
