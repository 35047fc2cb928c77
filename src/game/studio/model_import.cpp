#include "inward/core/text.hpp"
#include "inward/game/studio/models.hpp"

namespace inward::game {
namespace {

using content::Model;

std::optional<Cell> block_named(const content::Catalog& catalog, std::string_view name) {
    try {
        return catalog.parse(name);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// What one of a model's materials is in this world, which may lack the block that a table names.
struct Resolved {
    Resolved(const content::Material& material, const content::BlockNames& names,
             const content::Catalog& catalog) {
        if (const std::optional<Cell> own =
                material.name.empty() ? std::nullopt : block_named(catalog, material.name)) {
            cell = *own;
            return;
        }
        match = names.match(material);
        const std::optional<Cell> named = block_named(catalog, match.block);
        const std::optional<std::uint32_t> colour =
            parse_hex(match.block.substr(match.block.find('#') + 1));
        constexpr std::uint32_t grey = 0x909090;
        cell = named.value_or(Cell{BlockId::texel, colour.value_or(grey)});
        if (!named && !colour) match.unknown = material.name.substr(0, material.name.find('['));
    }

    Cell cell;
    content::BlockMatch match;
};

class ParcelMaker {
public:
    explicit ParcelMaker(world::World& world) : world_(world) {}

    Model::Filling filling_of(Cell cell, Parcel parcel = 0) {
        if (cell == air_cell && parcel == 0) return 0;
        fillings_.push_back({Step(), false, 0, cell, parcel});
        return static_cast<Model::Filling>(fillings_.size() - 1);
    }

    /// A chunk that is all one block which is filled with itself needs no parcel.
    Model::Filling filling_of(const Model::Fillings& cells) {
        const changes::Change& first = fillings_[cells[0]];
        if (first.parcel == 0 && !world_.catalog()[first.cell].has_interior() &&
            std::ranges::count(cells, cells[0]) == chunk_cells)
            return cells[0];
        return filling_of(air_cell, parcel_of(cells));
    }

    Parcel parcel_of(const Model::Fillings& cells) {
        std::vector<changes::Change> changes;
        for (int index = 0; index < chunk_cells; ++index) {
            if (cells[index] != 0) changes.emplace_back(fillings_[cells[index]]).step = Step(index);
        }
        return world_.branches().build(std::move(changes));
    }

private:
    world::World& world_;
    std::vector<changes::Change> fillings_{{}};
};

}  // namespace

content::BlockNames block_names_for(const Game& game) {
    content::BlockNames names;
    const std::filesystem::path built_in = game.resources().folder() / "packs/inward";
    names.add_tables_of({{{"pack.toml", "id = 'inward'"},
                          {"imports.toml", game.resources().text("packs/inward/imports.toml")}},
                         built_in.string()});
    for (const content::Pack& pack : game.catalog().edition(game.catalog().newest_edition())) {
        if (pack.id() != "inward") names.add_tables_of(pack);
    }
    return names;
}

ImportedModel parcel_of_model(Game& game, const Model& model, const std::string& name,
                              bool spread) {
    const content::BlockNames names = block_names_for(game);
    ImportedModel made{{}, model.size(), model.levels()};
    ParcelMaker maker(game.world());
    std::vector<Model::Filling> of_palette{0};
    for (const content::Material& material : model.palette().subspan(1)) {
        const Resolved resolved(material, names, game.catalog());
        if (!resolved.match.unknown.empty()) made.unknown.insert(resolved.match.unknown);
        const Model::Filling block = maker.filling_of(resolved.cell);
        of_palette.push_back(resolved.match.shape.empty() ? block
                                                          : maker.filling_of(content::filled_in(
                                                                resolved.match.shape, block)));
    }
    const Parcel parcel = maker.parcel_of(model.nest(
        of_palette, [&](const Model::Fillings& cells) { return maker.filling_of(cells); },
        game.progress()));
    const int usual_spread = model.life_size ? made.levels : made.levels - 1;
    made.item = sim::with_note(
        game.world(), parcel,
        {name.substr(0, sim::max_part_name_bytes), made.levels, spread ? usual_spread : 0});
    return made;
}

content::Item shelf_of(Game& game, std::span<const content::Item> models, const std::string& name) {
    constexpr int longest_row = 48;
    world::World& world = game.world();
    const Cell plank =
        block_named(game.catalog(), "inward:planks").value_or(Cell{BlockId::texel, 0xb08850});
    sim::Pieces pieces;
    sim::Extent all{Int3(0), Int3(0)};
    Int3 next(0, 1, 0);
    for (const content::Item model : models) {
        const int spread = sim::note_of(world, model).levels - 1;
        const sim::Pieces own = spread > 0
                                    ? sim::spread_out(world, world.branches().of(model), spread)
                                    : sim::Pieces{sim::piece_of(world, model)};
        if (next.x >= longest_row) next = {0, 1, all.high.z + 3};
        sim::Extent extent;
        for (const sim::Piece& piece : own) extent.include(pieces.emplace_back(piece).at += next);
        for_each_cell({next.x, 0, next.z}, {extent.high.x + 1, 0, extent.high.z}, [&](Int3 at) {
            pieces.push_back({at, plank});
        });
        all.include(extent.high + 1);
        next.x = extent.high.x + 2;
    }
    const int levels = sim::levels_to_hold(all.size());
    return sim::with_note(world, sim::gathered(world, std::move(pieces), levels),
                          {name.substr(0, sim::max_part_name_bytes), levels, levels});
}

content::Fragment fragment_of(const Game& game, const Model& model) {
    const content::BlockNames names = block_names_for(game);
    std::vector<Cell> cells{air_cell};
    for (const content::Material& material : model.palette().subspan(1))
        cells.push_back(Resolved(material, names, game.catalog()).cell);
    return {model.size(), [&](Int3 at) { return cells[model[at]]; }};
}

}  // namespace inward::game
