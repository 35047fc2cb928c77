#include "inward/sim/life/life.hpp"

#include "contacts.hpp"
#include "creatures.hpp"
#include "hook_run.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/play_state.hpp"
#include "waking.hpp"

namespace inward::sim {
namespace {

/// In blocks of the working level.
constexpr double earshot = 32;
constexpr std::size_t most_bursts_waiting = 32;

std::optional<int> widest_region_in(const content::Catalog& catalog) {
    std::optional<int> widest;
    for (const content::BlockType& type : catalog.types())
        widest = std::max(widest, type.conduct.region);
    return widest;
}

bool any_behaviour_in(const content::Catalog& catalog) {
    return std::ranges::any_of(catalog.types(), [](const content::BlockType& type) {
        return type.conduct.behaviour || type.conduct.region;
    });
}

/// The save may be damaged near the player, which is reported to whoever goes there.
template <class Work>
void ignoring_damage(Work&& work) {
    try {
        work();
    } catch (const Error&) {
        return;
    }
}

}  // namespace

Life::Life(world::World& lived_in, const LifeSetting& setting, LifeState first)
    : LifeSetting(setting),
      world(lived_in),
      catalog(world.catalog()),
      state(std::move(first)),
      has_behaviours(any_behaviour_in(catalog)),
      widest_region(widest_region_in(catalog)),
      bodies_(catalog.creatures().size()) {
    world.listen([this](world::Node& chunk, std::span<const changes::Change> before) {
        restart_rounds(*this);
        if (has_behaviours) wake_after_edit(*this, chunk, before);
    });
}

Life::~Life() {
    world.listen({});
}

void Life::tick() {
    if (state.still) return;
    const bool zooming = activity.travelling();
    ++state.now;
    if (state.updates.has_due(state.now)) run_due_updates(*this);
    if (!state.creatures.empty()) tick_creatures(*this);
    if (has_behaviours || !bodies_.empty()) ignoring_damage([&] { make_rounds(*this, zooming); });
    if (has_behaviours) ignoring_damage([&] { follow_contacts(*this, zooming); });
    if (state.now >= next_pack_update_) update_packs();
}

void Life::update_packs() {
    const bool just_loaded = !std::exchange(next_pack_update_, UINT64_MAX);
    for (const auto& [id, pack] : catalog.pack_scripts()) {
        if (just_loaded && scripts.has(pack.script, Hook::load))
            run_pack_hook(*this, pack.script, name_of(Hook::load));
        if (!scripts.has(pack.script, Hook::update)) continue;
        if (state.now >= state.packs[id].next_update) {
            const double seconds =
                run_pack_hook(*this, pack.script, name_of(Hook::update)).number.value_or(1);
            state.packs[id].next_update = state.now + static_cast<std::uint64_t>(std::clamp(
                                                          seconds * ticks_per_second, 1.0, 1e9));
        }
        next_pack_update_ = std::min(next_pack_update_.value_or(0), state.packs[id].next_update);
    }
}

Creature* Life::creature(std::uint32_t number) {
    const auto found = std::ranges::lower_bound(state.creatures, number, {}, &Creature::number);
    return found != state.creatures.end() && found->number == number && found->health > 0 ? &*found
                                                                                          : nullptr;
}

const Frame& Life::frame() {
    if (frame_.eye_chunk() == player().eye.chunk) return frame_;
    frame_ = Frame(world, player().eye.chunk);
    for (Creature& one : state.creatures) locate(one);
    return frame_;
}

void Life::locate(Creature& creature) const {
    const std::optional<ChunkPlace> place = frame_.locate(*creature.at.chunk);
    creature.chunk_place = place.value_or(ChunkPlace());
    creature.near = place.has_value();
}

std::span<const BodyBox> Life::body(std::size_t kind) {
    std::optional<std::vector<BodyBox>>& boxes = bodies_[kind];
    return boxes ? *boxes : boxes.emplace(body_of(catalog.creatures()[kind], world.generator()));
}

double Life::gravity() const {
    for (const Contact& contact : state.contacts) {
        const double factor =
            catalog.conduct(world.identify(*contact.block).site->cell().type).gravity;
        if (contact.region && factor != 1) return factor;
    }
    return 1;
}

bool Life::has_arrivals() {
    if (has_arrivals_) return *has_arrivals_;
    return has_arrivals_.emplace(
        std::ranges::any_of(catalog.types(), [&](const content::BlockType& type) {
            return scripts.has(type.conduct.behaviour, Hook::arrive);
        }));
}

void Life::harm_player(int points, std::string_view how) {
    Vitals& vitals = character.vitals;
    if (!character.survives() || vitals.dead() || activity.travelling() || points == 0) return;
    int armour = 0;
    for (int slot = 0; slot < hotbar_slots; ++slot) {
        if (const content::Thing* const thing = catalog.thing(character.inventory[slot].item))
            armour = std::max(armour, thing->armour);
    }
    vitals.health = std::max(vitals.health - std::max(points - armour, 1), 0);
    activity.last_harm = first_letters(how, Activity::max_harm_bytes);
    feedback.note(PlayEvent::Kind::harm);
    if (vitals.dead()) feedback.tell(activity.last_harm + '.');
}

bool Life::is_near(const world::Position& at) {
    const std::optional<ChunkPlace> place = frame().locate(*at.chunk);
    return place && reach_at(place->scale) > 0 &&
           glm::distance((*place)(at.offset), player().eye.offset) < earshot;
}

void Life::sound(const world::Position& at, const PlayEvent& event) {
    if (is_near(at)) feedback.note(event);
}

void Life::burst(Burst particles) {
    if (bursts_.size() < most_bursts_waiting && is_near(particles.at))
        bursts_.push_back(std::move(particles));
}

}  // namespace inward::sim
