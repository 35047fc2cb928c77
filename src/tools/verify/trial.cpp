#include "trial.hpp"

#include <algorithm>

#include "observe.hpp"

namespace inward::tools {

Renumbering::Renumbering(const content::Catalog& was, const content::Catalog& is)
    : was_(was), is_(is) {
    std::map<std::string_view, BlockId> by_name;
    for (const content::BlockType& type : is.types())
        by_name.emplace(type.name, static_cast<BlockId>(by_name.size()));
    for (const content::BlockType& type : was.types()) {
        const auto twin = by_name.find(type.name);
        types_.push_back(twin != by_name.end() ? std::optional(twin->second) : std::nullopt);
    }
}

std::optional<Cell> Renumbering::operator()(Cell cell) const {
    const std::optional<BlockId> type = types_[static_cast<std::size_t>(cell.type)];
    return type ? std::optional(Cell{*type, cell.variant}) : std::nullopt;
}

std::optional<generation::Surroundings> Renumbering::operator()(
    const generation::Site& site, generation::Surroundings around) const {
    const content::Landscape* const old_land =
        around.realm ? was_.landscape_in(around.realm_block(*around.realm).type) : nullptr;
    const auto renumber = [&](Cell& cell) {
        const std::optional<Cell> twin = (*this)(cell);
        cell = twin.value_or(cell);
        return twin.has_value();
    };
    if (!std::ranges::all_of(around.neighbours.values, renumber)) return std::nullopt;
    for (std::optional<Cell>& cell : around.ancestors) {
        if (cell && !renumber(*cell)) return std::nullopt;
    }
    if (around.whole) {
        const std::optional<generation::Surroundings> whole = (*this)(site, *around.whole);
        if (!whole) return std::nullopt;
        around.whole = std::make_shared<generation::Surroundings>(*whole);
    }
    if (!around.realm) {
        // A plain type has given its name to a generator's realm.
        if (!is_[around.block()].realm || around.block() == realm_cell) return around;
        return std::nullopt;
    }

    generation::RealmPlace& place = *around.realm;
    const content::Landscape* const land = is_.landscape_in(around.realm_block(place).type);
    if (land == nullptr) return std::nullopt;
    const auto layout = [](const content::Landscape& of) {
        return std::tuple(of.levels, of.floor, of.globe() != nullptr ? of.globe()->radius : 0);
    };
    if (layout(*land) == layout(*old_land)) return around;
    // Its blocks may now lie another way up.
    if (land->globe() != nullptr || old_land->globe() != nullptr) return std::nullopt;
    // The same path now leads elsewhere in the landscape, or out of it.
    Path path(place.depth);
    const generation::Site* at = &site;
    for (int depth = place.depth; depth-- > 0; at = at->parent())
        path[depth] = at->parent()->own_step(at->step());
    if (place.depth >= land->levels) return std::nullopt;
    place.corner = generation::corner_in_realm(*land, path);
    if (place.depth > 0 && (place.corner.y < 0 || place.corner.y >= content::landscape_height))
        return std::nullopt;
    return around;
}

bool Renumbering::same(const Blocks& was, const Blocks& is) const {
    std::vector<std::optional<Cell>> palette;
    for (const Cell cell : was.palette()) palette.push_back((*this)(cell));
    if (was.uniform() && is.uniform()) return palette[0] == is.palette()[0];
    const std::span<const Cell> theirs = is.palette();
    return std::ranges::equal(was.indices(), is.indices(), [&](Blocks::Index a, Blocks::Index b) {
        return palette[a] == theirs[b];
    });
}

Trial::Trial(generation::Generator& was, content::Catalog other,
             const generation::PlanetOptions& planets)
    : was_(was),
      other_(std::move(other)),
      renumbering_(was.catalog(), other_),
      interiors_(other_, ignore_failure, planets) {}

Trial::Result Trial::run(const generation::Site& site) {
    if (!renumbering_(site.cell())) return {true};
    const std::optional<generation::Surroundings> around =
        renumbering_(site, was_.surroundings(site));
    if (!around) return {};
    Result result;
    try {
        bool same_everywhere = false;
        result.blocks = interiors_.run(*around, same_everywhere);
    } catch (const Error& error) {
        return {false, error.what()};
    }
    result.differs = !renumbering_.same(*was_.generate(site), *result.blocks);
    return result;
}

}  // namespace inward::tools
