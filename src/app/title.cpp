#include "title.hpp"

#include "game_view.hpp"

namespace inward::app {
namespace {

/// A level in eight seconds.
constexpr int title_zoom_rate = 2;
constexpr int title_levels = 3;
constexpr int dive_ticks = title_levels * sim::size_per_level / title_zoom_rate;
constexpr double fade_ticks = 50;
/// With nobody to see it, the dive then stops, and spares the processor.
constexpr std::chrono::minutes longest_show{2};

}  // namespace

std::optional<ChosenWorld> run_title(Shell& shell) {
    game::GameSetup setup;
    // It has no planet to wait for.
    setup.world = "inward:garden";
    setup.threads = shell.options.threads;
    GameView game_view(shell, setup, {"Inward", true, false});
    sim::Simulation& simulation = game_view.game.simulation();
    simulation.set_zoom_rate(title_zoom_rate);
    // At the island in the middle of the garden.
    simulation.look(-1, -20);
    const sim::Pose start = simulation.player();

    std::optional<ChosenWorld> chosen;
    shell.gui.open(client::title_screen(
        shell.ui(),
        [&](const std::filesystem::path& save, bool fresh) {
            chosen = {save, fresh};
        },
        [&] { shell.quit(); }));
    shell.window.capture_mouse(false);
    for (int ticks = 0; !shell.quitting();) {
        const double seconds = shell.begin_frame(game_view.at_rest());
        while (const std::optional<client::Event> event = shell.next_event()) {
            if (event->kind == client::Event::Kind::close) return std::nullopt;
            shell.handle_on_screen(*event);
            if (chosen) return chosen;
        }
        const bool still = shell.settings().reduced_motion || shell.unattended(longest_show);
        game_view.run_ticks(still ? 0 : seconds, [&] {
            game_view.game.tick({{sim::Action::shrink}, {}, true});
            if (++ticks % dive_ticks == 0) simulation.travel(start);
        });
        game_view.draw(seconds, still);
        // Through the dark, from the end of one dive to the start of the next.
        const int from_cut = std::abs((ticks + dive_ticks / 2) % dive_ticks - dive_ticks / 2);
        const double dark =
            still || ticks < fade_ticks ? 0 : std::max(1 - from_cut / fade_ticks, 0.0);
        shell.end_frame([&] {
            if (dark > 0)
                shell.painter.fill(shell.painter.screen(),
                                   client::look::faded(client::look::night, dark), 0);
        });
    }
    return std::nullopt;
}

}  // namespace inward::app
