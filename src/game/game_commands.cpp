// Commands about the game as a whole.
#include "commands.hpp"

namespace inward {

void add_game_commands(Console& console, Game& game) {
    console.add({"save [FILE]", "writes the save, or a new one", [&](const Arguments& arguments) {
                     game.begin_save(arguments.size() > 0 ? std::optional(arguments[0])
                                                          : std::nullopt);
                     return Reply();
                 }});
    console.add({"load", "returns to the save", [&](const Arguments&) {
                     game.load();
                     return Reply();
                 }});
    console.add({"settle", "waits until streaming is done", [&](const Arguments&) {
                     game.settle();
                     return Reply();
                 }});
    console.add({"stats", "counts of chunks, changes and loads", [&](const Arguments&) {
                     return Reply{{"active_chunks", game.tree().size()},
                                  {"change_objects", game.changes().object_count()},
                                  {"asset_loads", game.resources().loads()},
                                  {"tree_builds", game.tree_builds()}};
                 }});
}

}  // namespace inward
