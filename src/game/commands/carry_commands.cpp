// Commands that carry blocks with all that is in them.
#include "commands.hpp"
#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/saving/parcel_files.hpp"
#include "inward/sim/life/handling.hpp"
#include "studio_arguments.hpp"

namespace inward::game {
namespace {

Reply describe_parcel(const Game& game, content::Item item) {
    return {{"item", game.catalog().name(item)},
            {"edits", game.changes().parcel(item.parcel)->label()->edits}};
}

Reply carry(Game& game, const Arguments& arguments, bool copy) {
    sim::Builder& builder = game.simulation().builder();
    sim::Life& life = game.simulation().life();
    const world::NodeRef named =
        arguments.size() > 0 ? game.world().reach(arguments.path(0)) : nullptr;
    if (sim::Creature* const creature =
            named ? sim::creature_in(life, *named) : sim::aimed_creature(life, builder.fine())) {
        const content::Item item = sim::carry_creature(life, *creature, copy);
        builder.take_in_hand(item);
        return {{"item", game.catalog().name(item)}, {"edits", 0}};
    }
    return describe_parcel(game, builder.carry(*(named ? named : builder.aimed_block()), copy));
}

Reply export_held(Game& game, const Arguments& arguments) {
    const content::Item item = game.character().inventory.held().item;
    if (item.parcel == 0) fail("hold a carried block to export it");
    game.world().expect_placeable(item);
    std::filesystem::path file;
    if (arguments.size() > 0) {
        file = arguments[0];
    } else {
        const std::filesystem::path folder = game.resources().export_folder();
        make_folders(folder);
        // With no space, so that it can be typed as it is printed.
        const std::string own = sim::note_of(game.world(), item).name;
        const std::string name =
            join(split(!own.empty()             ? own
                       : item.block != air_cell ? plain_name(game.catalog().name(item))
                                                : "build",
                       ' '),
                 "-");
        for (int number = 1; file.empty() || changes::save_exists(file); ++number)
            file = changes::path_for_title(folder, concat(name, '-', number));
    }
    export_parcel(game, item, sim::title_of(game.world(), item), file, arguments.replace());
    return {{"file", file.string()}};
}

}  // namespace

void add_carry_commands(Console& console, Game& game) {
    console.add({"carry [PATH]", "picks up a block, or the aimed one, with all that is in it",
                 [&](const Arguments& arguments) { return carry(game, arguments, false); }});
    console.add({"carry copy [PATH]", "in creative, the same but leaving the block",
                 [&](const Arguments& arguments) { return carry(game, arguments, true); }});
    console.add({"carry put PATH", "replaces a block with the one in hand",
                 [&](const Arguments& arguments) {
                     const world::NodeRef block = game.world().reach(arguments.path(0));
                     sim::Builder& builder = game.simulation().builder();
                     const bool spreads = builder.spread_in_hand() > 0;
                     const std::size_t edits =
                         spreads ? builder.put_spread(*block)
                                 : game.world().edits_inside(*block, sim::most_edits_counted);
                     if (!spreads) builder.put(*block);
                     tell_of_discarded(game, edits);
                     return Reply();
                 }});
    console.add({"carry export [FILE] [--replace]",
                 "writes the carried block in hand to a file for a friend",
                 [&](const Arguments& arguments) { return export_held(game, arguments); },
                 Reach::outside});
    console.add({"carry import FILE", "takes a friend's block in hand",
                 [&](const Arguments& arguments) {
                     expect_no_recording(console);
                     return describe_parcel(
                         game, import_parcel(game, file_to_import(game, arguments[0])));
                 },
                 Reach::outside});
}

}  // namespace inward::game
