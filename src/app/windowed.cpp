// `inward play`: from the title to a world and back, until the player quits.
#include "inward/core/text.hpp"
#include "play.hpp"

namespace inward::app {
namespace {

/// Each seed, world, mode and set of packs has a save of its own, so asking for a new one never
/// opens the old.
game::SavePlace place_for(const Options& options, content::Resources& resources) {
    std::string name = options.world.value_or("world");
    std::ranges::replace_if(
        name,
        [](char letter) {
            return !content::is_identifier({&letter, 1});
        },
        '-');
    if (options.seed) name += concat("-", static_cast<std::int64_t>(*options.seed));
    if (options.mode == sim::Mode::survival) name += "-survival";
    if (!options.packs.empty()) {
        for (const content::Pack& pack : resources.packs(options.packs))
            name += concat("-", pack.id());
    }
    if (options.heightmap) name += concat("-", options.heightmap->stem().string());
    return game::SavePlace::titled(name, resources);
}

void expect_display() {
    if (!client::has_display())
        fail("there is no display to open a window on; 'inward tour' needs none");
}

/// Few lines fit on screen.
void show_warnings(Shell& shell) {
    const std::vector<std::string>& warnings = shell.options.warnings;
    if (warnings.empty()) return;
    shell.messages.say(warnings.front(), true);
    if (warnings.size() > 1) {
        shell.messages.say(
            concat("The terminal has ", counted(warnings.size() - 1, "more warning"), '.'), true);
    }
}

}  // namespace

int play_scratch(const Options& options, const std::filesystem::path& pack,
                 const WindowOptions& window) {
    expect_display();
    Shell shell(options, window);
    show_warnings(shell);
    game::GameSetup setup = options.setup(std::nullopt);
    if (!options.world && !options.heightmap) setup.world = "inward:flat";
    tools::ScratchWorld scratch(pack, setup, shell.resources);
    while (Play(shell, scratch.setup(), std::nullopt).run_scratch(scratch))
        shell.messages.say("The pack is reloaded");
    return exit_done;
}

int play(const Options& options, const GameFiles& files, const WindowOptions& window) {
    expect_display();
    Shell shell(options, window);
    show_warnings(shell);
    std::optional<ChosenWorld> world;
    if (files.place() || files.record || options.describe_a_world()) {
        const game::SavePlace place =
            files.place() ? *files.place() : place_for(options, shell.resources);
        Play asked_for(shell, options.setup(place), files.record);
        asked_for.apply(options);
        world = asked_for.run();
    }
    while (!shell.quitting()) {
        if (!world) world = run_title(shell);
        if (!world) break;
        const ChosenWorld chosen = *std::exchange(world, std::nullopt);
        game::GameSetup setup;
        setup.save = chosen.place;
        setup.threads = options.threads;
        setup.planet_cache = planet_cache();
        shell.attempt([&] { world = Play(shell, setup, std::nullopt).run(chosen.fresh); });
    }
    return exit_done;
}

}  // namespace inward::app
