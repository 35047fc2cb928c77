// Commands for finding the way.
#include "commands.hpp"
#include "inward/core/text.hpp"
#include "inward/game/address.hpp"
#include "inward/game/builds.hpp"

namespace inward::game {
namespace {

Reply travel(Game& game, const sim::Pose& pose) {
    game.simulation().travel(pose);
    return {{"depth", game.player().depth()}};
}

sim::Pose waypoint_place(const Game& game, const std::string& name) {
    return game.character().place_of(game.character().waypoints[name].pose, quote(name));
}

Reply visit(Game& game, const std::string& text) {
    const Address address = parse_address(text);
    if (address.world != game.facts().world || address.seed != game.facts().seed) {
        fail("that address is in the world ", quote(address.world), " with the seed ",
             static_cast<std::int64_t>(address.seed), "; paste it as a new world's seed");
    }
    expect_edition(address, *game.ground());
    if (address.edition.empty() && !game.facts().first_release)
        game.notices().post(
            "That address does not name its packs. Under other packs, this is another place.");
    return travel(game, sim::from_saved(address.pose, game.world()));
}

Reply list_waypoints(const Game& game) {
    const sim::Waypoints& waypoints = game.character().waypoints;
    Reply reply{{"waypoints", Reply::array()}};
    for (const auto& [name, pose] : waypoints.all()) {
        reply["waypoints"].push_back(
            {{"name", name},
             {"depth", pose.depth()},
             {"address", address_of(sim::to_saved(pose), *game.ground())}});
        if (pose.carried()) reply["waypoints"].back()["carried"] = true;
    }
    if (const std::optional<sim::Bearing> bearing = waypoints.bearing_from(game.player().eye)) {
        reply["followed"] = {{"name", waypoints.followed()},
                             {"offset", {bearing->offset.x, bearing->offset.y, bearing->offset.z}},
                             {"levels_down", bearing->levels_down}};
    }
    return reply;
}

Reply list_builds(Game& game) {
    const Builds builds = find_builds(game.changes());
    Reply list = Reply::array();
    for (const Build& build : builds.listed) {
        list.push_back({{"name", build.title(game.catalog())},
                        {"block", game.catalog().name(build.block)},
                        {"edits", build.edits},
                        {"depth", build.chunk.size() + 1},
                        {"address", address_of(build.view(game.world()), *game.ground())}});
    }
    return {{"builds", list}, {"more", builds.more}};
}

Reply list_journal(const Game& game) {
    Reply reply{{"found", Reply::array()}, {"hints", Reply::array()}};
    for (const content::Place& place : game.catalog().places()) {
        if (game.character().journal.has(place)) {
            reply["found"].push_back(
                {{"block", place.name}, {"title", place.title}, {"about", place.about}});
        } else {
            reply["hints"].push_back(place.hint);
        }
    }
    return reply;
}

}  // namespace

void add_way_commands(Console& console, Game& game) {
    const auto waypoints = [&game]() -> sim::Waypoints& { return game.simulation().waypoints(); };

    console.add({"journal", "the kinds of place that you have found, and hints toward the rest",
                 [&](const Arguments&) { return list_journal(game); }});
    console.add({"waypoints", "lists them, and the way to the one that is followed",
                 [&](const Arguments&) { return list_waypoints(game); }});
    console.add({"waypoint set NAME", "names the place where you are",
                 [&, waypoints](const Arguments& arguments) {
                     waypoints().set(arguments[0], {game.player()});
                     game.saving().note_unsaved();
                     return Reply();
                 }});
    console.add({"waypoint remove NAME", "forgets one", [&, waypoints](const Arguments& arguments) {
                     waypoints().remove(arguments[0]);
                     game.saving().note_unsaved();
                     return Reply();
                 }});
    console.add({"waypoint follow NAME", "shows a marker that leads there",
                 [&, waypoints](const Arguments& arguments) {
                     const sim::Pose place = waypoint_place(game, arguments[0]);
                     if (waypoints()[arguments[0]].pose.carried())
                         waypoints().set(arguments[0], {place});
                     waypoints().follow(arguments[0]);
                     return Reply();
                 }});
    console.add({"waypoint stop", "hides the marker", [waypoints](const Arguments&) {
                     waypoints().stop_following();
                     return Reply();
                 }});
    console.add(
        {"waypoint fly NAME", "flies there at an even pace", [&](const Arguments& arguments) {
             const sim::Pose goal = waypoint_place(game, arguments[0]);
             const sim::Flight flight = sim::Flight::steady(game.player(), goal);
             game.start_flight(
                 [&](sim::Simulation& simulation) { simulation.start_flight(flight); });
             return Reply{{"ticks", sim::Flight::ticks_between(game.player(), goal)}};
         }});
    console.add({"waypoint go NAME", "goes there at once", [&](const Arguments& arguments) {
                     return travel(game, waypoint_place(game, arguments[0]));
                 }});
    console.add(
        {"back", "to where you were before the last zoom, jump or death", [&](const Arguments&) {
             game.simulation().go_back();
             return Reply{{"depth", game.player().depth()}};
         }});
    console.add({"retrace", "flies to where `back` jumps", [&](const Arguments&) {
                     game.start_flight(&sim::Simulation::fly_back);
                     return Reply();
                 }});
    console.add({"home", "flies to your first size, from above or below", [&](const Arguments&) {
                     game.start_flight(&sim::Simulation::fly_home);
                     return Reply{{"depth", game.simulation().start_depth()}};
                 }});
    console.add(
        {"builds", "where you have built", [&](const Arguments&) { return list_builds(game); }});
    console.add(
        {"address", "where you are, to send to a friend; it holds none of your edits",
         [&](const Arguments&) {
             return Reply{{"address", address_of(sim::to_saved(game.player()), *game.ground())}};
         }});
    console.add({"visit ADDRESS", "goes to an address",
                 [&](const Arguments& arguments) { return visit(game, arguments[0]); }});
}

}  // namespace inward::game
