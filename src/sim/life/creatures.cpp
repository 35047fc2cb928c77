#include "creatures.hpp"

#include "hook_run.hpp"
#include "inward/sim/life/block_state.hpp"
#include "waking.hpp"

namespace inward::sim {
namespace {

constexpr int searches_in_a_tick = 1;
constexpr double usual_seconds_between_thoughts = 0.4;
constexpr int ticks_between_touches = ticks_per_second;
/// In the player's heights a second. Walking away must gain on any hunter, however large.
constexpr double fastest_chase_of_the_player = 2;

void count_down(std::int32_t& ticks) {
    if (ticks > 0) --ticks;
}

void pursue(Life& life, Draft& draft, std::size_t index) {
    Creature& hunter = life.state.creatures[index];
    const Creature* const prey = life.creature(hunter.quarry);
    if (hunter.quarry != player_number && (prey == nullptr || !prey->near))
        return set_goal(hunter, Vec3(0), 0);
    const Being own(life, &hunter);
    const Being other(life, prey);
    const double scale = hunter.chunk_place.scale;
    const double speed = life.kind_of(hunter).speed;
    if (prey == nullptr && speed > 0)
        hunter.pace =
            std::min(hunter.pace, fastest_chase_of_the_player * other.size / scale / speed);
    // It stops with its mouth at the other, and not its middle.
    const Vec3 way = (other.place - own.place) / scale;
    const double reach = (0.5 * own.size + 0.4 * other.size) / scale;
    const Vec3 up(normal_of(hunter.up));
    const double height = glm::dot(way, up);
    const bool caught = glm::length(way - up * height) <= reach && std::abs(height) <= reach + 0.5;
    hunter.goal = caught ? Vec3(0) : way;
    if (!caught || hunter.ticks_to_touch > 0) return;
    hunter.ticks_to_touch = ticks_between_touches;
    run_creature_hook(life, draft, hunter, Hook::touch,
                      {prey != nullptr ? handle_of(life, *prey) : player_handle});
}

/// Each in turn, from where the last tick's budget ended.
void think(Life& life, Draft& draft) {
    std::vector<Creature>& all = life.state.creatures;
    std::int64_t work = 0;
    for (std::size_t left = all.size(); left > 0 && work < work_in_a_tick; --left) {
        const std::size_t index = (life.state.thinker + 1) % all.size();
        life.state.thinker = static_cast<std::uint32_t>(index);
        if (all[index].ticks_to_think > 0 || !all[index].near || all[index].health == 0) continue;
        // Sensing looks at every other creature.
        work += static_cast<std::int64_t>(all.size() / 4);
        if (!std::exchange(all[index].has_arrived, true))
            work += run_creature_hook(life, draft, all[index], Hook::arrive).work;
        const HookOutcome thought = run_creature_hook(life, draft, all[index], Hook::think);
        const double seconds =
            std::clamp(thought.number.value_or(usual_seconds_between_thoughts), 0.1, 3600.0);
        all[index].ticks_to_think = static_cast<std::int32_t>(seconds * ticks_per_second);
        work += thought.work;
    }
}

bool is_in_reach(const Life& life, const Creature& creature) {
    const double reach = reach_at(creature.chunk_place.scale) * creature.chunk_place.scale;
    const Vec3 apart = creature.place() - life.player().eye.offset;
    return creature.near && glm::dot(apart, apart) < reach * reach;
}

}  // namespace

Being::Being(const Life& life, const Creature* creature) {
    if (creature != nullptr) {
        place = creature->place();
        size = life.kind_of(*creature).size * creature->chunk_place.scale;
    } else {
        size = life.player().height();
        place = life.player().eye.offset - life.player().upward() * ((eye_level - 0.5) * size);
    }
}

double reach_at(double scale) {
    return scale == 1 ? 72 : scale == chunk_side ? 56 : scale * chunk_side == 1 ? 96 : 0;
}

void tick_creatures(Life& life) {
    life.frame();
    Draft draft(life.world);
    think(life, draft);
    int searches = searches_in_a_tick;
    for (std::size_t index = 0; index < life.state.creatures.size(); ++index) {
        if (life.state.creatures[index].quarry != 0 && life.state.creatures[index].near)
            pursue(life, draft, index);
        Creature& creature = life.state.creatures[index];
        if (creature.health == 0 || creature.number == life.state.entering) continue;
        const double lifetime = life.kind_of(creature).lifetime;
        const bool too_old = lifetime > 0 && creature.age >= lifetime * ticks_per_second;
        if (!too_old && is_in_reach(life, creature)) {
            move_creature(life, creature, searches);
        } else if (creature.birth != 0 || lifetime > 0) {
            remove_creature(life, creature, false);
        } else {
            come_to_rest(life, draft, creature);
        }
        creature.age = std::min(creature.age + 1, 1 << 30);
        for (std::int32_t* const ticks : {&creature.ticks_to_think, &creature.ticks_to_search,
                                          &creature.ticks_to_touch, &creature.ticks_hurt})
            count_down(*ticks);
    }
    draft.commit();
    sweep_creatures(life);
}

Creature& add_creature(Life& life, std::size_t kind, const world::Position& at,
                       std::uint64_t birth) {
    if (life.state.creatures.size() >= max_awake_creatures)
        fail("this is the limit of ", max_awake_creatures, " creatures awake");
    const Orientation axes = life.world.orientations(*at.chunk).at(at.offset);
    life.frame();
    Creature& creature =
        life.state.creatures.emplace_back(Creature{kind, at, ++life.state.last_number, birth});
    creature.health = life.kind_of(creature).health;
    creature.up = static_cast<std::uint8_t>(axes.up());
    creature.heading = axes(creature.heading);
    life.locate(creature);
    return creature;
}

void remove_creature(Life& life, Creature& creature, bool for_good) {
    creature.health = 0;
    if (!for_good) return;
    if (creature.birth != 0) life.state.gone.insert(creature.birth);
    life.note_unsaved();
}

void sweep_creatures(Life& life) {
    std::erase_if(life.state.creatures,
                  [](const Creature& creature) { return creature.health == 0; });
}

std::optional<Int3> resting_place(Draft& draft, const Creature& creature) {
    const Int3 own = cell_at(creature.at.offset);
    const CellRef first = draft.at(*creature.at.chunk, Step(own));
    std::optional<std::pair<double, Int3>> best;
    for_each_cell(Int3(-1), Int3(1), [&](Int3 offset) {
        const double distance = glm::distance(centre_of(own + offset), creature.at.offset);
        if (best && best->first <= distance) return;
        const std::optional<CellRef> ref = draft.beside(first, offset);
        if (ref && draft.is_fluid(*ref) && !draft.built(*ref) && draft.state(*ref).empty())
            best = {distance, own + offset};
    });
    return best ? std::optional(best->second) : std::nullopt;
}

bool come_to_rest(Life& life, Draft& draft, Creature& creature) {
    try {
        const std::optional<Int3> place = resting_place(draft, creature);
        if (!place || creature.at.chunk->depth() >= max_depth) return false;
        const CellRef ref =
            draft.beside(draft.at(*creature.at.chunk, Step(0)), *place).value_or(CellRef());
        const bool wet = draft.cell(ref) != air_cell;
        BlockState state{creature.data,
                         {},
                         creature.barren ? BlockState::Yield::nothing : BlockState::Yield::itself};
        if (wet) state.displaced = life.catalog.saved_name(draft.cell(ref));
        draft.write(ref, {{life.kind_of(creature).block}});
        draft.set_state(ref, state.bytes());
        draft.keep();
    } catch (const Error&) {
        draft.take_back();
        return false;
    }
    remove_creature(life, creature, true);
    return true;
}

}  // namespace inward::sim
