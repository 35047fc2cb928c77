// Commands that read and replace blocks.
#include "commands.hpp"
#include "inward/core/text.hpp"

namespace inward::game {
namespace {

template <class Cells>
Reply names_of(const Cells& cells, const content::Catalog& catalog) {
    Reply names = Reply::array();
    for (const Cell cell : cells) names.push_back(catalog.name(cell));
    return names;
}

Reply list(world::World& world, world::Node& node) {
    const world::SharedChunk chunk = world.load(node);
    std::vector<Cell> cells(chunk_cells);
    for (int index = 0; index < chunk_cells; ++index) cells[index] = (*chunk)[Step(index)];
    return {{"blocks", names_of(cells, world.catalog())}};
}

Reply explain(world::World& world, world::Node& node) {
    world.block(node);
    const generation::Site& site = *node.identity.site;
    const generation::Surroundings around = world.generator().surroundings(site);
    std::vector<Cell> lineage;
    Path origin;
    for (const generation::Site* at = &site; at != nullptr; at = at->parent()) {
        lineage.push_back(at->cell());
        if (at->parent() != nullptr) origin.push_back(at->step());
    }
    std::ranges::reverse(lineage);
    std::ranges::reverse(origin);
    Reply reply{{"seed", to_hex(around.seed)},
                {"lineage", names_of(lineage, world.catalog())},
                {"neighbours", names_of(around.neighbours.values, world.catalog())},
                {"placed", around.placed}};
    if (origin != node.path() || site.seed() != world.generator().seed()) {
        reply["origin"] = {{"seed", std::to_string(static_cast<std::int64_t>(site.seed()))},
                           {"path", format_path(origin)}};
    }
    return reply;
}

}  // namespace

void tell_of_discarded(Game& game, std::size_t edits) {
    if (edits == 0) return;
    game.notices().post(concat("That discarded ", sim::counted_edits(edits),
                               " inside the blocks that were there. Undo brings them back."));
}

void add_block_commands(Console& console, Game& game) {
    const auto node = [&game](const Arguments& arguments) {
        return game.world().reach(arguments.path(0));
    };

    console.add({"blocks", "every name that set accepts", [&](const Arguments&) {
                     return Reply{{"blocks", names_of(game.catalog().placeable(), game.catalog())}};
                 }});
    console.add(
        {"get PATH", "the block at a path", [&, node](const Arguments& arguments) {
             return Reply{{"block", game.catalog().name(game.world().block(*node(arguments)))}};
         }});
    console.add({"list PATH", "the 4,096 blocks inside it", [&, node](const Arguments& arguments) {
                     return list(game.world(), *node(arguments));
                 }});
    console.add(
        {"hash PATH", "a hash of those blocks' names", [&, node](const Arguments& arguments) {
             return Reply{{"hash", to_hex(game.catalog().hash(
                                       *game.world().load(*node(arguments))->blocks))}};
         }});
    console.add(
        {"explain PATH", "its seed, lineage and neighbours", [&, node](const Arguments& arguments) {
             return explain(game.world(), *node(arguments));
         }});

    console.add({"set PATH BLOCK", "replaces a block", [&, node](const Arguments& arguments) {
                     game.simulation().builder().set(*node(arguments),
                                                     game.catalog().parse(arguments[1]));
                     return Reply();
                 }});
    console.add({"fill PATH FROM TO BLOCK", "replaces a box of steps inside a chunk",
                 [&, node](const Arguments& arguments) {
                     const world::NodeRef chunk = node(arguments);
                     const Int3 from = parse_step(arguments[1]).xyz();
                     const Int3 to = parse_step(arguments[2]).xyz();
                     game.world().replace(*chunk, from, to, game.catalog().parse(arguments[3]));
                     return Reply();
                 }});
    console.add({"undo", "takes back the last edit", [&](const Arguments&) {
                     game.simulation().builder().undo();
                     return Reply();
                 }});
    console.add({"redo", "makes it again", [&](const Arguments&) {
                     game.simulation().builder().redo();
                     return Reply();
                 }});
    console.add({"hand coarse|fine", "builds at the working level, or one finer",
                 [&](const Arguments& arguments) {
                     const std::string size = lower_case(arguments[0]);
                     if (size != "coarse" && size != "fine")
                         fail("expected coarse or fine, not ", quote(arguments[0]));
                     game.simulation().builder().set_fine(size == "fine");
                     return Reply();
                 }});
    console.add(
        {"corner", "marks a box's first corner, or fills up to the second", [&](const Arguments&) {
             sim::Builder& builder = game.simulation().builder();
             const int count = builder.mark_corner();
             return builder.has_corner() ? Reply() : Reply{{"filled", count}};
         }});
    console.add({"corner cancel", "forgets the first corner", [&](const Arguments&) {
                     game.simulation().builder().drop_corner();
                     return Reply();
                 }});
}

}  // namespace inward::game
