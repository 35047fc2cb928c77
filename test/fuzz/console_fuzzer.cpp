// Lines go to the console of a new, small game, with a few ticks after each. A command that fails
// must change nothing, and none may leave the player where a save could not bring them back.

#include <tuple>

#include "fuzzing.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/commands/console.hpp"

namespace inward::test {
namespace {

/// Reaching a branch takes time in step with its depth, which this keeps to 250.
constexpr std::size_t max_input_bytes = 1000;
constexpr std::size_t max_lines = 16;
constexpr int ticks_per_line = 4;
constexpr Quality tiny_quality{"tiny", 512, 128, 4};

/// A world that is quick to load. Its pack's id makes it take the built-in one's place.
class SmallWorld {
public:
    SmallWorld() {
        write_file(folder_ / "pack.toml", "id = 'inward'");
        write_file(folder_ / "worlds.toml", "small = { root = 'inward:hill', start = '888_888' }");
        write_file(folder_ / "blocks.toml", R"(
            hill = { interior = "hill.lua" }
            clay = { tinted = true }
            water = { matter = "liquid", opacity = 0.5 }
        )");
        write_file(folder_ / "items.toml", "pie = { food = 4 }");
        write_file(folder_ / "recipes.toml",
                   "pie = { makes = 'inward:pie', from = ['inward:clay'] }");
        write_file(folder_ / "hill.lua", R"(
            return function(chunk) chunk:box(0, 0, 0, 15, 7, 15, "inward:hill") end
        )");
    }

    /// It has no save file, so a bare `save` or `load` fails.
    GameSetup setup() const {
        return {std::nullopt, WorldSeed{}, "inward:small", {folder_.path()}, 1, tiny_quality};
    }

private:
    TemporaryFolder folder_;
};

/// What a command can change.
auto state_of(const Game& game) {
    const Player& player = game.player();
    return std::tuple(player.eye, player.size, player.yaw, player.pitch, player.velocity,
                      player.flying, game.character().inventory, game.character().vitals,
                      game.character().waypoints.all().size(),
                      game.simulation().autopilot_running(), game.changes().digest());
}

void check_line(std::string_view line, Console& console, Game& game) {
    const auto before = state_of(game);
    const std::optional<Reply> reply = console.start(line);
    if (!reply || !succeeded(*reply)) require(state_of(game) == before, "failure changes nothing");
    if (!reply) return;
    require(succeeded(*reply) != reply->contains("error"), "just the failures have a message");
    const std::string json = to_line(*reply);
    require(Reply::accept(json) && json.find('\n') == std::string::npos,
            "a reply is one line of JSON");

    for (int tick = 0; tick < ticks_per_line; ++tick) game.tick({});
    const Character restored = from_saved(to_saved(game.character(), game.catalog()), game.world());
    require(restored.body.eye == game.player().eye, "a saved player comes back to the same place");
    require(restored.inventory == game.character().inventory, "and with the same items");
}

void check_script(std::string_view script) {
    const std::vector<std::string_view> lines = split(script, '\n');
    if (script.size() > max_input_bytes || lines.size() > max_lines) return;

    static const SmallWorld world;
    Resources resources;
    Game game(world.setup(), resources);
    Console console(game);
    // As in a replay, which keeps the lines away from files.
    console.confine();
    for (const std::string_view line : lines) check_line(line, console, game);
    require(game.problems().take().empty(), "nothing fails in the background");
}

}  // namespace
}  // namespace inward::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    inward::test::check_script(inward::test::as_text(data, size));
    return 0;
}
