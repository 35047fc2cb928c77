// Commands that move the player, and the clock.
#include "commands.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/whereabouts.hpp"

namespace inward::game {
namespace {

constexpr int most_ticks = 10'000'000;

Reply where(const Game& game) {
    const sim::Player& player = game.player();
    const Vec3 eye = glm::fract(player.eye.offset);
    Reply reply{{"path", format_path(player.eye_block()->path())},
                {"depth", player.depth()},
                {"eye", {eye.x, eye.y, eye.z}},
                {"height", player.height()},
                {"yaw", player.yaw},
                {"pitch", player.pitch},
                {"mode", player.flying ? "fly" : "walk"},
                {"on_ground", player.on_ground},
                {"breadcrumb", sim::breadcrumb(game.world(), *player.eye.chunk)},
                {"scale", sim::scale_label(game.simulation().levels_down())},
                {"up", face_name(player.up)}};
    if (const world::NodeRef planet = sim::planet_around(game.world(), *player.eye.chunk)) {
        const auto [latitude, longitude] =
            sim::coordinates_on(game.world(), *planet, player.eye).value();
        reply["planet"] = {{"path", format_path(planet->path())},
                           {"latitude", latitude},
                           {"longitude", longitude}};
    }
    return reply;
}

Reply land(Game& game, const Arguments& arguments) {
    const double latitude = arguments.number(0);
    const double longitude = arguments.number(1);
    if (std::abs(latitude) > 90) fail("a latitude runs from -90 to 90, not ", quote(arguments[0]));
    if (std::abs(longitude) > 360)
        fail("a longitude runs from -360 to 360, not ", quote(arguments[1]));
    game.simulation().land({latitude, std::remainder(longitude, 360)});
    return {{"depth", game.player().depth()}};
}

/// Holds a zoom key for as long as it takes to reach the standard size at a depth.
void zoom_to(Game& game, Depth depth) {
    const int change = (game.player().depth() - depth) * sim::size_per_level - game.player().size;
    const int ticks = (std::abs(change) + game.player().zoom_rate - 1) / game.player().zoom_rate;
    game.start_autopilot({change < 0 ? sim::Action::shrink : sim::Action::grow}, ticks, true);
}

Reply dive(Game& game, int levels) {
    const Depth depth = game.player().depth() + levels;
    if (depth > max_depth) fail("that would go past the limit of ", max_depth, " levels");
    if (levels > 0) zoom_to(game, depth);
    return {{"depth", depth}};
}

Reply rise(Game& game, int levels) {
    const Depth depth = std::max(1, game.player().depth() - levels);
    if (levels >= game.player().depth()) game.notices().post(std::string(sim::root_reached));
    if (levels > 0) zoom_to(game, depth);
    return {{"depth", depth}};
}

void set_mode(Game& game, const std::string& word) {
    const std::string mode = lower_case(word);
    if (mode == "walk" || mode == "fly") return game.simulation().set_flying(mode == "fly");
    if (mode != "creative" && mode != "survival")
        fail("expected walk or fly, or creative or survival, not ", quote(word));
    game.simulation().set_mode(sim::parse_mode(mode));
}

Reply tell_time(sim::DayClock& clock, const Arguments& arguments) {
    const std::string word = arguments.size() == 0 ? "" : lower_case(arguments[0]);
    if (word == "hold" || word == "run") {
        clock.held = word == "hold";
    } else if (arguments.size() != 0) {
        clock.set_hour(sim::parse_hour(arguments[0]));
    }
    return {{"time", sim::format_hour(clock.hour())}, {"hour", clock.hour()}, {"held", clock.held}};
}

}  // namespace

void add_player_commands(Console& console, Game& game) {
    console.add(
        {"where", "the block that holds the eye", [&](const Arguments&) { return where(game); }});
    console.add({"goto PATH", "puts the eye at a block's centre", [&](const Arguments& arguments) {
                     game.simulation().go_to(*game.world().reach(arguments.path(0)));
                     return Reply{{"depth", game.player().depth()}};
                 }});
    console.add({"land LATITUDE LONGITUDE", "goes to a place on this planet, or on the nearest",
                 [&](const Arguments& arguments) { return land(game, arguments); }});
    console.add({"look YAW PITCH", "turns the head, in degrees", [&](const Arguments& arguments) {
                     const double yaw = arguments.number(0);
                     const double pitch = arguments.number(1);
                     if (std::abs(pitch) > 90)
                         fail("a pitch runs from -90 to 90, not ", quote(arguments[1]));
                     game.simulation().look(yaw, pitch);
                     return Reply();
                 }});
    console.add({"hold ACTION[,ACTION...] TICKS", "runs ticks with actions held",
                 [&](const Arguments& arguments) {
                     const sim::Actions held = sim::parse_actions(arguments[0]);
                     game.start_autopilot(held, arguments.whole(1, 0, most_ticks));
                     return Reply();
                 }});
    console.add({"mode walk|fly|creative|survival", "how to move, or by which rules",
                 [&](const Arguments& arguments) {
                     set_mode(game, arguments[0]);
                     return Reply();
                 }});
    console.add({"dive N", "flies N levels into what is aimed at", [&](const Arguments& arguments) {
                     return dive(game, arguments.whole(0, 0, max_depth));
                 }});
    console.add({"rise N", "flies N levels back out", [&](const Arguments& arguments) {
                     return rise(game, arguments.whole(0, 0, max_depth));
                 }});
    console.add({"stop", "ends a hold, dive, rise or flight", [&](const Arguments&) {
                     game.simulation().stop_autopilot();
                     return Reply();
                 }});
    console.add({"time [HOUR|hold|run]", "reads the clock, sets it from 0 to 24, or holds it still",
                 [&](const Arguments& arguments) {
                     return tell_time(game.simulation().clock(), arguments);
                 }});
    console.add({"zoom speed LEVELS", "how many levels a second a zoom goes",
                 [&](const Arguments& arguments) {
                     const double speed = arguments.number(0);
                     if (speed < 0.25 || speed > 2)
                         fail("expected 0.25 to 2, not ", quote(arguments[0]));
                     game.simulation().set_zoom_rate(static_cast<int>(speed * sim::size_per_tick));
                     return Reply();
                 }});
}

}  // namespace inward::game
