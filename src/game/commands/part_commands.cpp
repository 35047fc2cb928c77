// Commands for the part in hand, for other tools' models, and for the library.
#include "commands.hpp"
#include "inward/core/files.hpp"
#include "inward/game/saving/parcel_files.hpp"
#include "inward/game/studio/library.hpp"
#include "inward/game/studio/models.hpp"
#include "inward/sim/life/life.hpp"
#include "studio_arguments.hpp"

namespace inward::game {
namespace {

namespace fs = std::filesystem;

void expect_room_to_import(const Console& console) {
    expect_no_recording(console);
    expect_creative(console.game());
    console.game().simulation().builder().expect_free_slot();
}

ImportedModel read_parcel(Game& game, const fs::path& file, int mesh_size, bool spread) {
    return parcel_of_model(game, content::read_model(file, mesh_size, game.progress()),
                           file.stem().string(), spread);
}

Reply import_model(Console& console, const std::string& name, int mesh_size) {
    Game& game = console.game();
    expect_room_to_import(console);
    const ImportedModel made = read_parcel(game, file_to_import(game, name), mesh_size, false);
    game.simulation().builder().receive(made.item);
    return {{"item", game.catalog().name(made.item)},
            {"size", reply_of(made.size)},
            {"levels", made.levels},
            {"unknown", made.unknown}};
}

/// One file that cannot be read does not hold the others of a folder up.
Reply add_to_library(Console& console, const std::string& name, int mesh_size) {
    Game& game = console.game();
    expect_room_to_import(console);
    const fs::path path = file_to_import(game, name);
    if (is_named_as_a_save(path))
        return {{"added", {keep_part(game, import_parcel(game, path)).name}}};
    std::error_code ignored;
    const bool is_folder = is_directory(path, ignored);
    std::vector<content::Item> models;
    std::set<std::string> unknown;
    std::vector<std::string> problems;
    for (const fs::path& file : is_folder ? entries_of(path) : std::vector{path}) {
        try {
            if (is_folder && !content::is_model_file(file)) continue;
            ImportedModel made = read_parcel(game, file, mesh_size, true);
            if (game.changes().parcel(made.item.parcel)->empty())
                fail(file.string(), ": it is all air");
            models.push_back(made.item);
            unknown.merge(made.unknown);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            if (!is_folder) throw;
            problems.emplace_back(error.what());
        }
    }
    if (models.empty())
        fail(problems.empty() ? concat(path.string(), " holds no models") : problems.front());
    const content::Item in_hand =
        is_folder ? shelf_of(game, models, (real_path(path)).filename().string()) : models.front();
    std::vector<std::string> added;
    added.reserve(models.size());
    for (const content::Item model : models) added.push_back(keep_part(game, model).name);
    game.simulation().builder().receive(in_hand);
    return {{"added", added}, {"unknown", unknown}, {"problems", problems}};
}

Reply export_model(Game& game, const Arguments& arguments) {
    const int levels = arguments.size() > 2 ? arguments.whole(2, 1, content::max_model_levels) : 1;
    content::expect_model_format(arguments[1]);
    const content::Model model = model_of(game, *game.world().reach(arguments.path(0)), levels);
    write_model(game, model, arguments[1], arguments.replace());
    return {{"file", arguments[1]}, {"size", reply_of(model.size())}};
}

void add_hand_commands(Console& console, Game& game) {
    const auto add = [&](const char* usage, const char* summary,
                         std::function<content::Item(content::Item, const Arguments&)> change) {
        console.add(
            {usage, summary, [&game, change = std::move(change)](const Arguments& arguments) {
                 const content::Item item = change(sim::part_in_hand(game.character()), arguments);
                 sim::replace_in_hand(game.simulation().life().character, item);
                 return Reply{{"item", game.catalog().name(item)}};
             }});
    };
    const auto turned = [](content::Item item, Orientation turn) {
        return content::Item{item.block, 0, changes::turned(item.parcel, turn)};
    };
    const auto noted = [&game](content::Item item, const auto& change) {
        expect_creative(game);
        sim::PartNote note = sim::note_of(game.world(), item);
        change(note);
        return sim::with_note(game.world(), item.parcel, note);
    };
    add("carry turn x|y|z QUARTERS", "turns the parcel in hand, with all that is in it",
        [=](content::Item item, const Arguments& arguments) {
            return turned(item, turn_in(arguments, 0));
        });
    add("carry mirror x|y|z", "mirrors it along an axis",
        [=](content::Item item, const Arguments& arguments) {
            return turned(item, sim::mirroring(axis_in(arguments[0])));
        });
    add("carry spread LEVELS", "has it put down so many levels larger than one block",
        [=](content::Item item, const Arguments& arguments) {
            return noted(item, [&](sim::PartNote& note) {
                note.spread = arguments.whole(0, 0, sim::max_spread);
            });
        });
    add("carry name NAME", "names it", [=](content::Item item, const Arguments& arguments) {
        return noted(item, [&](sim::PartNote& note) { note.name = arguments[0]; });
    });
    add("carry recolour COLOUR [BLOCK]",
        "colours its blocks of one kind, or all that take a colour",
        [&game](content::Item item, const Arguments& arguments) {
            expect_creative(game);
            world::Branches& branches = game.world().branches();
            return branches.with_state(
                branches.repainted(item.parcel, recolouring_in(arguments, 0, game.catalog())),
                game.world().state_of(item));
        });
}

}  // namespace

void add_part_commands(Console& console, Game& game) {
    add_hand_commands(console, game);
    const auto add = [&](const char* usage, const char* summary,
                         std::function<Reply(const Arguments&)> run) {
        console.add({usage, summary, std::move(run), Reach::outside});
    };
    const auto size = [](const Arguments& arguments) {
        return arguments.whole(0, 1, content::max_model_side);
    };
    add("model import FILE", "takes another tool's model in hand", [&](const Arguments& arguments) {
        return import_model(console, arguments[0], content::usual_mesh_size);
    });
    add("mesh import CELLS FILE", "the same, with a mesh so many cells long",
        [&, size](const Arguments& arguments) {
            return import_model(console, arguments[1], size(arguments));
        });
    add("model export PATH FILE [LEVELS] [--replace]",
        "writes a block's inside as .vox, .schem or .glb",
        [&](const Arguments& arguments) { return export_model(game, arguments); });
    add("part add FILE",
        "puts a model, a friend's part or a folder of models into the library, and in hand",
        [&](const Arguments& arguments) {
            return add_to_library(console, arguments[0], content::usual_mesh_size);
        });
    add("mesh add CELLS FILE", "the same, with each mesh so many cells long",
        [&, size](const Arguments& arguments) {
            return add_to_library(console, arguments[1], size(arguments));
        });
    add("parts", "lists the library", [&](const Arguments&) {
        Reply parts = Reply::array();
        for (const LibraryPart& part : list_parts(game.resources()))
            parts.push_back({{"name", part.name}, {"file", part.file.string()}});
        return Reply{{"parts", parts}};
    });
    add("part keep", "puts the parcel in hand into the library", [&](const Arguments&) {
        const LibraryPart kept = keep_part(game, sim::part_in_hand(game.character()));
        return Reply{{"name", kept.name}, {"file", kept.file.string()}};
    });
    add("part take NAME", "takes one of the library's in hand", [&](const Arguments& arguments) {
        expect_room_to_import(console);
        const content::Item item =
            import_parcel(game, find_part(game.resources(), arguments[0]).file);
        return Reply{{"item", game.catalog().name(item)}};
    });
    add("part remove NAME", "moves one to the library's deleted/", [&](const Arguments& arguments) {
        return Reply{{"file", remove_part(find_part(game.resources(), arguments[0])).string()}};
    });
}

}  // namespace inward::game
