// Commands about the game as a whole.
#include "commands.hpp"
#include "inward/game/saving/loading.hpp"
#include "inward/game/saving/rescue.hpp"
#include "inward/game/saving/rescued_work.hpp"

namespace inward::game {
namespace {

Reply describe_rescue(const Game& game) {
    const std::optional<std::filesystem::path> file = rescue_file(game);
    Reply reply{{"found", file.has_value()}, {"edits", 0}};
    if (!file) return reply;
    reply["file"] = file->string();
    try {
        const RescuedWork work =
            read_rescue(changes::SaveFile(*file), game.facts(), game.changes().save());
        reply["edits"] = work.edits;
        reply["rescued"] = work.overlay.state.cover.played;
        reply["saved_since"] = work.saved_since;
    } catch (const Error& error) {
        reply["problem"] = error.what();
    }
    return reply;
}

void add_rescue_commands(Console& console, Game& game) {
    console.add({"rescue", "whether unsaved work was set aside when the game last ended",
                 [&](const Arguments&) { return describe_rescue(game); }, Reach::outside});
    console.add(
        {"rescue restore", "brings that work back, as unsaved changes",
         [&](const Arguments&) {
             if (console.recording())
                 fail("a replay would lack that work; restore and save it before you record");
             return Reply{{"edits", restore_rescue(game)}};
         },
         Reach::outside});
    console.add({"rescue discard", "deletes it",
                 [&](const Arguments&) {
                     discard_rescue(game);
                     return Reply();
                 },
                 Reach::outside});
}

}  // namespace

void add_game_commands(Console& console, Game& game) {
    add_rescue_commands(console, game);
    console.add({"save [FILE]", "writes the save, or a new one in any folder",
                 [&](const Arguments& arguments) {
                     std::optional<SavePlace> elsewhere;
                     if (arguments.size() > 0) elsewhere.emplace(arguments[0]);
                     game.saving().begin(elsewhere);
                     return Reply();
                 },
                 Reach::named_save});
    console.add({"save as NAME", "writes a new save in the saves folder",
                 [&](const Arguments& arguments) {
                     const SavePlace place = SavePlace::titled(arguments[0], game.resources());
                     game.saving().begin(place);
                     return Reply{{"file", place.path.string()}};
                 },
                 Reach::named_save});
    console.add({"load", "returns to the save", [&](const Arguments&) {
                     load(game);
                     return Reply();
                 }});
    console.add({"load previous", "returns to the save before that", [&](const Arguments&) {
                     load(game, WhichSave::previous);
                     return Reply();
                 }});
    console.add({"settle", "waits until streaming is done",
                 [&](const Arguments&) {
                     game.settle();
                     return Reply();
                 },
                 Reach::outside});
    console.add({"stats", "counts of chunks, changes and loads",
                 [&](const Arguments&) {
                     return Reply{{"active_chunks", game.tree().size()},
                                  {"change_objects", game.changes().object_count()},
                                  {"asset_loads", game.resources().loads()},
                                  {"tree_builds", game.sessions_begun()}};
                 },
                 Reach::outside});
}

}  // namespace inward::game
