#include "inward/game/game.hpp"

#include "inward/game/saving/loading.hpp"

namespace inward::game {
namespace {

std::optional<tree::Approach> approach_of(const sim::Zoom& zoom, double body_height) {
    if (!zoom.pulling()) return std::nullopt;
    tree::Approach approach{.height = zoom.scale_to_come()};
    double back = 0;
    for (Vec3& point : approach.points) {
        point = zoom.before_goal(back) / body_height;
        back += tree::Approach::point_spacing * approach.height * body_height;
    }
    return approach;
}

}  // namespace

Game::Game(const GameSetup& setup, content::Resources& resources, Progress progress)
    : resources_(resources),
      ground_options_{mail_.problems.reporter(),
                      mail_.printed.reporter(),
                      {setup.planet_cache, std::move(progress)}},
      threads_(setup.threads),
      first_mode_(setup.mode),
      quality_(setup.quality),
      saving_(*this, setup.save) {
    opened_from_ = open_world(*this, setup);
}

std::shared_ptr<Ground> Game::make_ground(changes::WorldFacts facts, content::Catalog catalog,
                                          const std::filesystem::path& source) const {
    return std::make_shared<Ground>(std::move(facts), std::move(catalog), source, ground_options_);
}

void Game::begin_session(std::shared_ptr<Ground> ground, std::shared_ptr<changes::Changes> changes,
                         const changes::SaveState& state) {
    // Work that is left over holds on to its ground, so a new one gets workers of its own.
    auto jobs = ground != ground_ ? std::make_unique<tree::Jobs>(threads_) : nullptr;
    auto session = std::make_unique<Session>(
        *ground, std::move(changes), state,
        Session::Options{jobs ? *jobs : *jobs_, quality_, mail_, ground_options_.planets.progress,
                         first_mode_, saving_.place() ? saving_.place()->path : ""});
    if (!jobs) session->tree.inherit(tree());
    session_ = std::move(session);
    if (jobs) jobs_ = std::move(jobs);
    ground_ = std::move(ground);
    ++sessions_begun_;
}

void Game::start_autopilot(const sim::Actions& held, int ticks, bool steer) {
    simulation().start_autopilot(held, ticks, steer);
    ++autopilot_starts_;
}

void Game::start_flight(const std::function<void(sim::Simulation&)>& begin) {
    begin(simulation());
    ++autopilot_starts_;
}

void Game::tick(const sim::Input& input) {
    saving_.tick();
    simulation().tick(input);
}

tree::View Game::view(double behind) const {
    const sim::Body seen = player().as_drawn(behind);
    // Streaming cannot look any farther ahead.
    const double zoom_speed = std::min(simulation().zoom_speed(), 4.0);
    return {seen.eye,        seen.height(),
            picture_height_, seen.last_movement * double{sim::ticks_per_second},
            seen.look(),     view_distance_,
            zoom_speed,      approach_of(simulation().zoom(), player().height()),
            seen.sky_axes()};
}

}  // namespace inward::game
