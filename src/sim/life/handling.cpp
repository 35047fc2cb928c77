#include "inward/sim/life/handling.hpp"

#include "creatures.hpp"
#include "hook_run.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/life/yield.hpp"
#include "inward/sim/ray.hpp"

namespace inward::sim {
namespace {

constexpr int ticks_between_blows = 24;
/// In the blocks that the hand works on. A smaller creature is never in its way.
constexpr double smallest_aimed_at = 0.3;
/// In a body's cells: a miss by less than this is a hit.
constexpr double aim_slack = 1;
/// In body heights.
constexpr double entering_reach = 16;

/// How far along a ray it meets a box, if it does.
std::optional<double> range_to(const Box& box, Vec3 origin, Vec3 direction) {
    double enters = 0;
    double leaves = std::numeric_limits<double>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const double rate = direction[axis] != 0 ? direction[axis] : 1e-12;
        const double low = (box.low[axis] - origin[axis]) / rate;
        const double high = (box.high[axis] - origin[axis]) / rate;
        enters = std::max(enters, std::min(low, high));
        leaves = std::min(leaves, std::max(low, high));
    }
    return enters <= leaves ? std::optional(enters) : std::nullopt;
}

std::optional<double> range_to(Life& life, const Creature& creature, const Ray& ray) {
    const BodyPose pose(creature, life.kind_of(creature));
    const glm::dmat3 to_own = glm::transpose(pose.axes) * (chunk_side / pose.width);
    const Vec3 origin = to_own * (ray.origin - pose.centre) + chunk_side / 2.0;
    const Vec3 direction = to_own * ray.direction;
    if (!range_to({Vec3(-aim_slack), Vec3(chunk_side + aim_slack)}, origin, direction))
        return std::nullopt;
    std::optional<double> nearest;
    // A tap of the shrink key at one that is moving need not be as exact as a blow.
    const bool roughly = ray.length > arm_reach * life.player().height();
    const double slack = (roughly ? 3 : 1) * aim_slack / std::max(pose.width / 2, 1.0);
    for (const BodyBox& box : life.body(creature.kind)) {
        const std::optional<double> range =
            range_to({Vec3(box.low) - slack, Vec3(box.high) + slack}, origin, direction);
        if (range && (!nearest || range < nearest)) nearest = range;
    }
    return nearest;
}

void strike(Life& life, Creature& creature) {
    const content::Thing* const held = life.catalog.thing(life.character.inventory.held().item);
    const int damage = held != nullptr ? held->damage : 1;
    const BlockId body = life.kind_of(creature).block;
    life.state.next_blow = life.clock.ticks + ticks_between_blows;
    if (damage >= creature.health && life.character.survives() && !creature.barren) {
        ItemCounts drops;
        for (const auto& [item, count] :
             life.catalog.conduct(body).drops.value_or(std::vector<content::Stack>()))
            drops[item] += count;
        life.character.inventory = inventory_with(life.character.inventory, drops);
    }
    life.feedback.note(PlayEvent::Kind::blow);
    life.burst({creature.at, life.catalog[body].colour, damage >= creature.health ? 24 : 5});
    creature.ticks_hurt = ticks_of_a_hurt;
    creature.ticks_to_think = 0;
    creature.health -= damage;
    if (creature.health > 0) return;
    remove_creature(life, creature, true);
    sweep_creatures(life);
}

/// Returns whether anything that is aimed at has a use.
bool use_aimed(Life& life, bool fine) {
    if (const Creature* const creature = aimed_creature(life, fine)) {
        Draft draft(life.world);
        const bool used = run_creature_hook(life, draft, *creature, Hook::use).succeeded;
        draft.commit();
        sweep_creatures(life);
        if (used) return true;
    }
    world::Vicinity vicinity(life.world, life.player().eye.chunk);
    const std::optional<Aim> aimed = aim(life.player(), vicinity, fine);
    if (!aimed || !has_use(life, aimed->hit.cell(vicinity).type)) return false;
    run_block_hook(life, *aimed->hit.node(vicinity), Hook::use);
    return true;
}

/// It glides into a free block and takes that one's size, and the eye follows. Returns whether it
/// is there.
bool settle(Life& life, Creature& creature) {
    Draft draft(life.world);
    const std::optional<Int3> place = resting_place(draft, creature);
    if (!place || !creature.near) return true;
    const double share = 1.0 / std::max(ticks_to_settle - creature.ticks_settled, 1);
    creature.last_movement = (centre_of(*place) - creature.at.offset) * share;
    if (creature.at.move(creature.last_movement)) life.locate(creature);
    const Vec3 north =
        life.world.orientations(*creature.at.chunk).at(creature.at.offset)(Vec3(0.01, 0, -1));
    creature.heading =
        glm::normalize(glm::mix(creature.heading, north, std::min(1.5 * share, 1.0)));
    creature.speed = 0;

    Player& player = life.character.body;
    const BodyBox trunk =
        life.body(creature.kind).empty() ? BodyBox() : life.body(creature.kind).front();
    const BodyPose pose(creature, life.kind_of(creature));
    const Vec3 way =
        pose.centre +
        pose.axes * (Vec3(trunk.low + trunk.high - chunk_side) * (pose.width / (2 * chunk_side))) -
        player.eye.offset;
    if (glm::length(way) > 0)
        player.look_along(glm::mix(player.look(), glm::normalize(way), share));
    if (++creature.ticks_settled < ticks_to_settle) return false;
    come_to_rest(life, draft, creature);
    draft.commit();
    return true;
}

/// Holds a shrink back until the creature that it is aimed at has become a block.
void follow_shrinking(Life& life, Input& input, bool zooming) {
    if (input.pressed[Action::shrink] && !input.steer && !zooming && life.state.entering == 0) {
        if (const Creature* const aimed = aimed_creature(life, false, entering_reach))
            life.state.entering = aimed->number;
    }
    if (life.state.entering == 0) return;
    life.frame();
    Creature* const creature = life.creature(life.state.entering);
    const bool done = creature == nullptr || settle(life, *creature);
    input.held.set(Action::shrink, done);
    input.pressed.set(Action::shrink, done);
    if (!done) return;
    life.state.entering = 0;
    if (creature != nullptr) creature->ticks_settled = 0;
    sweep_creatures(life);
}

}  // namespace

Input handle_input(Life& life, Input input, bool fine, bool zooming) {
    LifeState& state = life.state;
    if (!input.held.any() && !state.hand_busy && state.entering == 0) return input;
    try {
        follow_shrinking(life, input, zooming);
        if (input.pressed[Action::place] && !input.held[Action::sneak])
            state.hand_busy = use_aimed(life, fine);
        state.hand_busy = state.hand_busy && input.held[Action::place];
        if (state.hand_busy) input.held.set(Action::place, false);
        if (!input.held[Action::break_block]) return input;
        // A blow that has driven one off does not go on into the ground behind it.
        Creature* const creature = aimed_creature(life, fine);
        if (creature != nullptr || life.clock.ticks < state.next_blow)
            input.held.set(Action::break_block, false);
        if (creature != nullptr && life.clock.ticks >= state.next_blow) strike(life, *creature);
    } catch (const Error& error) {
        state.entering = 0;
        life.feedback.tell(as_sentence(error.what()));
    }
    return input;
}

Creature* aimed_creature(Life& life, bool fine, double reach) {
    if (life.state.creatures.empty()) return nullptr;
    life.frame();
    const Player& player = life.player();
    Ray ray{player.eye.offset, player.look(), reach * player.height()};
    Creature* aimed = nullptr;
    for (Creature& creature : life.state.creatures) {
        const Being being(life, &creature);
        if (!creature.near || creature.health == 0 ||
            being.size < smallest_aimed_at / (fine ? chunk_side : 1) ||
            glm::distance(being.place, ray.origin) > ray.length + 2 * being.size)
            continue;
        if (const std::optional<double> range = range_to(life, creature, ray);
            range && *range < ray.length) {
            ray.length = *range;
            aimed = &creature;
        }
    }
    if (aimed == nullptr) return nullptr;
    world::Vicinity vicinity(life.world, player.eye.chunk);
    const std::optional<RayHit> hit = cast_ray(vicinity, ray);
    // Grass does not hide what stands in it.
    return hit && vicinity.type(vicinity.block(hit->block()).cell).matter == content::Matter::solid
               ? nullptr
               : aimed;
}

Creature* creature_in(Life& life, const world::Node& block) {
    const auto found = std::ranges::find(life.state.creatures, &block, [](const Creature& one) {
        return one.at.chunk->find_child(Step(cell_at(one.at.offset)));
    });
    return found != life.state.creatures.end() ? &*found : nullptr;
}

bool has_use(Life& life, BlockId type) {
    return life.scripts.has(life.catalog.conduct(type).behaviour, Hook::use);
}

void use_block(Life& life, world::Node& block) {
    const Cell cell = life.world.block(block);
    if (block.parent() == nullptr || !has_use(life, cell.type))
        fail(life.catalog[cell].name, " has no use");
    if (!run_block_hook(life, block, Hook::use))
        fail("the script of ", life.catalog[cell].name, " failed");
}

void note_placed(Life& life, world::Node& block) {
    run_block_hook(life, block, Hook::placed);
}

void note_broken(Life& life, world::Node& block, Cell was, std::string_view state) {
    life.burst({{block.parent(), centre_of(block.step().xyz())},
                life.catalog[was].colour * life.catalog.tint(was),
                16});
    const content::Script& script = life.catalog.conduct(was.type).behaviour;
    if (!life.scripts.has(script, Hook::broken)) return;
    Draft draft(life.world);
    const CellRef ref = draft.at(block);
    HookRun(life, draft, script, draft.orientation(ref))
        .run(name_of(Hook::broken), handle_of(ref),
             {generation::TableText{BlockState::from(state).data}});
    draft.commit();
}

void rest_creatures_in(Life& life, const world::Node& block) {
    Draft draft(life.world);
    for (Creature& creature : life.state.creatures) {
        if (creature.birth == 0 && creature.at.chunk->is_within(block))
            come_to_rest(life, draft, creature);
    }
    draft.commit();
    sweep_creatures(life);
}

Creature& spawn_creature(Life& life, std::size_t kind, world::Node& block) {
    if (block.parent() == nullptr) fail("a creature must be inside the root");
    Creature& creature =
        add_creature(life, kind, {block.parent(), centre_of(block.step().xyz())}, 0);
    life.note_unsaved();
    return creature;
}

content::Item carry_creature(Life& life, Creature& creature, bool copy) {
    if (copy && life.character.survives()) fail("there is no copying in survival");
    if (creature.barren && life.character.survives())
        fail("it was born in a block that was placed, and will not leave it");
    const content::Item item{{life.kind_of(creature).block}};
    life.character.inventory.add({item, 1});
    life.feedback.note(PlayEvent::Kind::craft);
    if (!copy) remove_creature(life, creature, true);
    sweep_creatures(life);
    return item;
}

void run_pack_command(Life& life, const std::string& pack, const std::string& name,
                      std::string_view text) {
    if (!run_pack_hook(life, life.catalog.pack_scripts().at(pack).script, name.c_str(), {text})
             .succeeded)
        fail("the script of ", pack, " failed");
}

}  // namespace inward::sim
