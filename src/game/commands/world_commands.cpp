#include "inward/core/text.hpp"
#include "inward/game/seed_text.hpp"
#include "inward/game/worlds/trash.hpp"

namespace inward::game {
namespace {

Reply list_worlds(const std::vector<ListedWorld>& worlds) {
    Reply list = Reply::array();
    for (const ListedWorld& world : worlds) {
        Reply& entry =
            list.emplace_back(Reply{{"name", world.title}, {"file", world.path.string()}});
        if (world.has_rescue) entry["rescue"] = true;
        if (!world.problem.empty()) {
            entry["problem"] = world.problem;
            continue;
        }
        entry.update({{"world", world.world},
                      {"seed", std::to_string(static_cast<std::int64_t>(world.seed))},
                      {"mode", sim::name_of(world.mode)},
                      {"created", world.cover.created},
                      {"saved", world.cover.played}});
    }
    return {{"worlds", list}};
}

NewWorld new_world_from(const Arguments& arguments) {
    NewWorld wanted{arguments[0]};
    if (arguments.size() > 1) wanted.seed = arguments[1];
    if (arguments.size() > 2) wanted.mode = sim::parse_mode(arguments[2]);
    if (arguments.size() > 3) wanted.world = arguments[3];
    if (arguments.size() > 4) wanted.packs = {arguments[4]};
    return wanted;
}

Reply make_world(const Arguments& arguments, content::Resources& resources) {
    const NewWorld wanted = new_world_from(arguments);
    Reply reply{{"file", WorldList(resources).create(wanted, resources).string()}};
    const auto warn = [&](const std::string& text) { reply["warnings"].push_back(text); };
    const SeedText seed(wanted.seed);
    if (!seed.doubt.empty()) warn(seed.doubt);
    if (seed.address && arguments.size() > 3 && seed.address->world != lower_case(wanted.world))
        warn(concat("the world is the address's, ", seed.address->world, ", not ", wanted.world));
    for (const content::InputWarning& warning : resources.warnings_for(wanted.packs))
        warn(warning.text());
    return reply;
}

}  // namespace

void add_world_commands(Console& console) {
    content::Resources& resources = console.game().resources();
    const auto add = [&](const char* usage, const char* summary, auto act) {
        console.add({usage, summary,
                     [&resources, act](const Arguments& arguments) {
                         return Reply{{"file", act(WorldList(resources), arguments).string()}};
                     },
                     Reach::outside});
    };
    const auto not_in_play = [&game = console.game()](std::filesystem::path save) {
        std::error_code ignored;
        if (game.saving().place() && equivalent(game.saving().place()->path, save, ignored))
            fail("that is the world in play; leave it first");
        return save;
    };

    console.add({"worlds", "lists the saves, the last played first",
                 [&](const Arguments&) { return list_worlds(WorldList(resources).worlds()); },
                 Reach::outside});
    console.add(
        {"worlds deleted", "lists those that can be brought back",
         [&](const Arguments&) { return list_worlds(Trash(WorldList(resources)).worlds()); },
         Reach::outside});
    console.add(
        {"world new TITLE [SEED] [MODE] [ID] [PACK]", "makes a save, and stays in this world",
         [&resources](const Arguments& arguments) { return make_world(arguments, resources); },
         Reach::outside});
    add("world copy WORLD NAME", "copies a save, under a new name",
        [](const WorldList& world_list, const Arguments& arguments) {
            return world_list.copy(world_list.find(arguments[0]), arguments[1]);
        });
    add("world rename WORLD NAME", "renames one",
        [=](const WorldList& world_list, const Arguments& arguments) {
            return world_list.rename(not_in_play(world_list.find(arguments[0])), arguments[1]);
        });
    add("world import FILE", "copies a file into the saves folder",
        [](const WorldList& world_list, const Arguments& arguments) {
            return world_list.import(arguments[0]);
        });
    add("world export WORLD FILE", "copies one out, to a file or a folder",
        [](const WorldList& world_list, const Arguments& arguments) {
            return export_save(world_list.find(arguments[0]), arguments[1]);
        });
    add("world upgrade NAME", "makes a copy with the newest packs",
        [&resources, &game = console.game()](const WorldList& world_list,
                                             const Arguments& arguments) {
            return world_list.upgrade(world_list.find(arguments[0]), resources,
                                      game.notices().reporter());
        });
    add("world delete NAME", "moves one to the deleted worlds, without asking",
        [=](const WorldList& world_list, const Arguments& arguments) {
            std::filesystem::path save = not_in_play(world_list.find(arguments[0]));
            Trash(world_list).take(save);
            return save;
        });
    add("world restore NAME", "brings a deleted one back",
        [](const WorldList& world_list, const Arguments& arguments) {
            const Trash trash(world_list);
            return trash.restore(trash.find(arguments[0]));
        });
    add("world erase NAME", "erases a deleted one for good, without asking",
        [](const WorldList& world_list, const Arguments& arguments) {
            const Trash trash(world_list);
            std::filesystem::path deleted = trash.find(arguments[0]);
            trash.erase(deleted);
            return deleted;
        });
}

}  // namespace inward::game
