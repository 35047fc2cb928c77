#include "inward/game/session.hpp"

namespace inward::game {
namespace {

sim::PlayState first_play(const Ground& ground, const changes::Changes& changes,
                          world::World& world, const changes::SaveState& state,
                          const Session::Options& options) {
    if (state.player) {
        try {
            sim::expect_sound(state, ground.catalog);
        } catch (const Error& error) {
            fail(options.save.string(), ": ", error.what());
        }
        return sim::from_saved(state, world);
    }
    sim::Character character =
        sim::new_character(ground.catalog.world(ground.facts.world), world, options.first_mode);
    // An exported parcel, opened as a world.
    if (const Parcel last = state.parcels; changes.has_parcel(last))
        character.inventory.put(0,
                                {ground.catalog.item_of(changes.parcel(last)->block(), last), 1});
    return sim::begin_play(std::move(character), world);
}

}  // namespace

Session::Session(Ground& ground, std::shared_ptr<changes::Changes> made,
                 const changes::SaveState& state, const Options& options)
    : changes(std::move(made)),
      world(ground.generator, *changes, options.progress),
      tree(world, ground.brick_builder, options.jobs, options.quality,
           options.mail.problems.reporter()),
      simulation(world, ground.catalog.world(ground.facts.world),
                 first_play(ground, *changes, world, state, options), *ground.scripts,
                 options.mail.notices.reporter()) {
    world.load(*simulation.player().eye.chunk);
}

}  // namespace inward::game
