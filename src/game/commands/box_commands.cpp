// Commands for a box of blocks, which is given by two opposite corners.
#include "commands.hpp"
#include "inward/game/studio/models.hpp"
#include "studio_arguments.hpp"

namespace inward::game {
namespace {

constexpr int farthest_move = 4096;
constexpr int most_repeats = 256;

Int3 offset_in(const Arguments& arguments) {
    const auto along = [&](std::size_t at) {
        return arguments.whole(at, -farthest_move, farthest_move);
    };
    return {along(2), along(3), along(4)};
}

sim::BoxTools tools_for(Game& game, const Arguments& arguments) {
    return {game.world(), *game.world().reach(arguments.path(0)),
            *game.world().reach(arguments.path(1)), arguments.replace()};
}

Reply export_box(Game& game, const Arguments& arguments) {
    sim::BoxTools tools = tools_for(game, arguments);
    const int levels = arguments.size() > 3 ? arguments.whole(3, 1, content::max_model_levels) : 1;
    content::expect_model_format(arguments[2]);
    const content::Model model = model_of(game, tools.plot(), tools.box(), levels - 1);
    write_model(game, model, arguments[2], arguments.replace());
    return {{"file", arguments[2]}, {"size", reply_of(model.size())}};
}

}  // namespace

void add_box_commands(Console& console, Game& game) {
    using Tools = sim::BoxTools;
    const auto add = [&](std::string_view name, std::string_view rest, const char* summary,
                         std::function<void(Tools&, const Arguments&)> use) {
        console.add({concat("box ", name, " PATH PATH", rest), summary,
                     [&game, use = std::move(use)](const Arguments& arguments) {
                         expect_creative(game);
                         Tools tools = tools_for(game, arguments);
                         use(tools, arguments);
                         return Reply{
                             {"from", format_path(tools.plot().node(tools.box().low)->path())},
                             {"to", format_path(tools.plot().node(tools.box().high)->path())},
                             {"size", reply_of(tools.box().size())}};
                     }});
    };
    const auto taking = [&game](content::Item (Tools::*take)()) {
        return [&game, take](Tools& tools, const Arguments&) {
            game.simulation().builder().expect_free_slot();
            game.simulation().builder().receive((tools.*take)());
        };
    };
    const auto held = [&game] { return game.character().inventory.held().item; };
    const auto drawing = [held](Tools::Figure figure) {
        return [held, figure](Tools& tools, const Arguments&) { tools.draw(figure, held()); };
    };
    add("copy", "", "takes a copy of a box in hand, with all that is inside its blocks",
        taking(&Tools::copy));
    add("cut", "", "the same, and leaves air", taking(&Tools::cut));
    add("move", " X Y Z [--replace]", "moves it by so many blocks",
        [](Tools& tools, const Arguments& arguments) { tools.move(offset_in(arguments)); });
    add("repeat", " X Y Z [N] [--replace]", "makes more of it, each so far from the last",
        [](Tools& tools, const Arguments& arguments) {
            tools.repeat(offset_in(arguments),
                         arguments.size() > 5 ? arguments.whole(5, 1, most_repeats) : 1);
        });
    add("turn", " x|y|z QUARTERS [--replace]", "turns it about its middle",
        [](Tools& tools, const Arguments& arguments) { tools.turn(turn_in(arguments, 2)); });
    add("mirror", " x|y|z [--replace]", "mirrors it along an axis",
        [](Tools& tools, const Arguments& arguments) {
            tools.turn(sim::mirroring(axis_in(arguments[2])));
        });
    add("shrink", "", "shrinks it into the block at its least corner",
        [](Tools& tools, const Arguments&) { tools.shrink(); });
    add("spread", " [--replace]", "spreads a box of one block out over its level",
        [](Tools& tools, const Arguments&) { tools.spread(); });
    add("fill", " [--replace]", "fills it with what is in hand", drawing(Tools::Figure::box));
    add("line", " [--replace]", "the same from corner to corner", drawing(Tools::Figure::line));
    add("sphere", " [--replace]", "the same for the ball that fits in it",
        drawing(Tools::Figure::sphere));
    add("replace", " BLOCK [--replace]", "the same for its blocks of one kind",
        [&game, held](Tools& tools, const Arguments& arguments) {
            tools.replace(game.catalog().parse(arguments[2]), held());
        });
    add("recolour", " COLOUR [BLOCK]",
        "colours its blocks of one kind, or all that take a colour, at any depth",
        [&game](Tools& tools, const Arguments& arguments) {
            tools.recolour(recolouring_in(arguments, 2, game.catalog()));
        });
    console.add(
        {"box export PATH PATH FILE [LEVELS] [--replace]", "writes it as .vox, .schem or .glb",
         [&](const Arguments& arguments) { return export_box(game, arguments); }, Reach::outside});
}

}  // namespace inward::game
