#include "inward/game/studio/models.hpp"
#include "inward/generation/sculpture/part.hpp"

namespace inward::game {
namespace {

class ModelFiller {
public:
    ModelFiller(Game& game, Int3 size) : model(glm::i64vec3(size)), world_(game.world()) {}

    void add(Int3 at, Cell cell, const world::Branch& outer, Step step) {
        if (cell == air_cell)
            cell = world_.branches().main_block(world_.branches().child(outer, step));
        cell = generation::stand_in_for_part(cell, step);
        const auto [entry, is_new] = indices_.try_emplace(cell);
        if (is_new && cell != air_cell) entry->second = model.index_of(material_of(cell));
        model.set(at, entry->second);
    }

    /// What is so many levels inside a block, with its least corner at `corner`.
    void add_inside(world::Node& block, int levels, Int3 corner, Orientation axes,
                    const Progress& progress) {
        sim::for_each_within(
            world_, world_.branch(block), levels,
            [&](Int3 at, Cell cell, const world::Branch& outer, Step step) {
                add(corner + axes.inverse().cell(at, 1 << 4 * levels), cell, outer, step);
            },
            progress);
    }

    content::Model model;

private:
    content::Material material_of(Cell cell) const {
        using Finish = content::Material::Finish;
        const content::Catalog& catalog = world_.catalog();
        const content::BlockType& type = catalog[cell];
        // A door is no more see-through than a wall is, but for its holes.
        const bool clear = type.translucent() && (type.fluid() || !type.has_interior() ||
                                                  type.roughness.value_or(1) < 0.1F);
        const std::uint32_t rgb = sim::rgb_of(cell, catalog);
        const Finish finish = type.glow > 0.2F ? Finish::glowing
                              : clear          ? Finish::clear
                                               : Finish::plain;
        const bool named = cell.type >= BlockId::first_from_packs;
        return {named ? catalog.name(cell) : content::block_of_colour(rgb, finish), rgb, finish};
    }

    world::World& world_;
    std::map<Cell, content::Model::Index> indices_;
};

}  // namespace

content::Model model_of(Game& game, world::Node& block, int levels) {
    ModelFiller filler(game, Int3(1 << 4 * levels));
    filler.add_inside(block, levels, Int3(0), game.world().upright_at(block), game.progress());
    return std::move(filler.model);
}

content::Model model_of(Game& game, sim::Plot& plot, sim::Extent box, int levels) {
    const int side = 1 << 4 * levels;
    ModelFiller filler(game, box.size() * side);
    world::World& world = game.world();
    for_each_cell(box.low, box.high, [&](Int3 at) {
        if (game.progress()) game.progress()(1.0 * (at.y - box.low.y) / box.size().y);
        const world::NodeRef block = plot.node(at);
        const world::SharedChunk chunk = world.load(*block->parent());
        const Cell cell = (*chunk->apparent)[block->step()];
        if (cell == air_cell && !chunk->marked[block->step()]) return;
        if (levels > 0)
            return filler.add_inside(*block, levels, (at - box.low) * side, plot.axes(), {});
        filler.add(at - box.low, cell, world.branch(*block->parent()), block->step());
    });
    return std::move(filler.model);
}

void write_model(const Game& game, const content::Model& model, const std::filesystem::path& file,
                 Replace replace) {
    write_output(file, content::encode_model(model, file, block_names_for(game)), replace);
}

}  // namespace inward::game
