// Where creatures come from: a chunk's seed, or a block that has been at rest.
#include "creatures.hpp"
#include "hook_run.hpp"
#include "inward/sim/life/yield.hpp"
#include "waking.hpp"
#include "wayfinding.hpp"

namespace inward::sim {
namespace {

constexpr int chunks_looked_at_in_a_tick = 8;
constexpr std::size_t most_wild_creatures = 300;
constexpr int tries_at_a_place = 12;
constexpr int deepest_weathering = 4;
/// In its own blocks. None is born nearer to the eye.
constexpr double nearest_birth = 2.5;

/// A chunk of the round, from the one that holds the eye on its level.
struct Stop {
    int levels_down = 0;
    Int3 offset{0};
};

/// The nearest first, with the levels mixed.
const std::vector<Stop>& all_stops() {
    static const std::vector<Stop> stops = [] {
        const auto remoteness = [](const Stop& stop) {
            constexpr std::array farthest_squared{2, 5, 12};
            const Int3 square = stop.offset * stop.offset;
            return static_cast<double>(square.x + square.y + square.z) /
                   farthest_squared[stop.levels_down + 1];
        };
        std::vector<Stop> all;
        for (const int level : {0, 1, -1})
            for_each_cell(Int3(-3), Int3(3), [&](Int3 offset) { all.push_back({level, offset}); });
        std::erase_if(all, [&](const Stop& stop) { return remoteness(stop) > 1; });
        std::ranges::stable_sort(all, {}, remoteness);
        return all;
    }();
    return stops;
}

/// The types that a chunk lies in, its own first. A landscape's last chunks count as its realm
/// block, and its larger pieces as nothing.
boost::container::small_vector<BlockId, 8> lineage_of(const generation::Site& chunk,
                                                      const content::Catalog& catalog) {
    boost::container::small_vector<BlockId, 8> types;
    int pieces = 0;
    for (const generation::Site* site = &chunk; site != nullptr && types.size() < 7;
         site = site->parent()) {
        if (site->cell() == realm_cell && ++pieces <= content::max_realm_levels) continue;
        const content::BlockType& type = catalog[site->cell()];
        const content::Landscape* const land =
            type.realm ? catalog.landscape_in(site->cell().type) : nullptr;
        types.push_back(land != nullptr && pieces != land->levels - 1 ? BlockId::realm
                                                                      : type.namesake);
        pieces = 0;
    }
    return types;
}

bool is_haunted(const content::Haunt& haunt, std::span<const BlockId> lineage) {
    if (std::ranges::count(haunt.lives_in, lineage[0]) == 0) return false;
    for (int up = haunt.least_levels; up <= haunt.most_levels && up < std::ssize(lineage); ++up) {
        if (std::ranges::count(haunt.within, lineage[up]) > 0) return true;
    }
    return haunt.within.empty();
}

/// Somewhere in a column of the chunk that suits it.
std::optional<Int3> birthplace(Life& life, world::Node& chunk, const content::CreatureKind& kind,
                               Int3 own, Orientation axes) {
    CellReader cells(life.world, chunk);
    Footwork footwork(cells, kind, axes.up());
    const bool grounded = footwork.walks() || !kind.haunt.on.empty();
    for (int tried = 0; tried < chunk_side; ++tried, own.y = (own.y + 1) % chunk_side) {
        const Int3 cell = axes.cell(own);
        if (!footwork.fits(cell)) continue;
        if (!grounded) return cell;
        // Weathered ground lies a little under the face of its block.
        Int3 below = cell - normal_of(axes.up());
        for (int drop = 0; own.y == 0 && drop < deepest_weathering && cells[below] == Stuff::air;
             ++drop)
            below -= normal_of(axes.up());
        if (kind.haunt.on.empty()
                ? cells[below] == Stuff::wall
                : std::ranges::count(kind.haunt.on, life.catalog[cells.cell(below)].namesake) > 0)
            return cell;
    }
    return std::nullopt;
}

void bear_group(Life& life, world::Node& chunk, std::size_t kind, Random& random) {
    const content::CreatureKind& facts = life.catalog.creatures()[kind];
    const Orientation axes = life.world.orientations(chunk).of(Step(8, 8, 8));
    const generation::Site& site = *life.world.identify(chunk).site;
    // Air that was left by mining is nobody's making.
    const bool barren = site.in_placed() || (site.placed() && site.cell() != air_cell);
    const std::optional<ChunkPlace> place = life.frame().locate(chunk);
    const Int3 middle{random.between(3, 12), 0, random.between(3, 12)};
    for (int left = random.between((facts.haunt.group + 1) / 2, facts.haunt.group);
         left > 0 && place; --left) {
        const std::uint64_t birth = random.bits() | 1;
        if (life.state.gone.contains(birth) || life.state.creatures.size() >= most_wild_creatures ||
            std::ranges::count(life.state.creatures, birth, &Creature::birth) > 0)
            continue;
        Random own(birth);
        for (int tried = 0; tried < tries_at_a_place; ++tried) {
            const int spread = 3 + tried;
            const Int3 column = middle + Int3{own.between(-spread, spread), own.below(chunk_side),
                                              own.between(-spread, spread)};
            const std::optional<Int3> cell =
                birthplace(life, chunk, facts, column & (chunk_side - 1), axes);
            if (!cell || glm::distance((*place)(centre_of(*cell)), life.player().eye.offset) <
                             nearest_birth * place->scale)
                continue;
            Creature& born = add_creature(life, kind, {&chunk, centre_of(*cell)}, birth);
            born.barren = barren;
            born.heading = axes(look_direction(360 * own.fraction(), 0));
            born.ticks_to_think = own.below(ticks_per_second / 2);
            break;
        }
    }
}

/// Returns whether the chunk has any, be there room for them or not.
bool bear_creatures(Life& life, world::Node& chunk) {
    const generation::SiteRef site = life.world.identify(chunk).site;
    const auto lineage = lineage_of(*site, life.catalog);
    bool any = false;
    for (std::size_t kind = 0; kind < life.catalog.creatures().size(); ++kind) {
        const content::CreatureKind& facts = life.catalog.creatures()[kind];
        if (!is_haunted(facts.haunt, {lineage.data(), lineage.size()})) continue;
        Random random(hash_of(site->seed(), site->path_hash(), site->lineage_hash(),
                              life.catalog[facts.block].name_hash)
                          .low);
        if (random.below(facts.haunt.rarity) != 0) continue;
        any = true;
        bear_group(life, chunk, kind, random);
    }
    return any;
}

/// Returns whether the chunk has any block with that hook.
bool announce_arrivals(Life& life, world::Node& chunk) {
    const world::SharedChunk blocks = life.world.load(chunk);
    const CellMask arriving = blocks->blocks->where([&](Cell cell) {
        return life.scripts.has(life.catalog.conduct(cell.type).behaviour, Hook::arrive);
    });
    arriving.for_each_step([&](Step step) {
        life.state.updates.add({&chunk, step, Update::Kind::arrive, (*blocks)[step].type},
                               life.state.now + 1);
    });
    return arriving.any();
}

/// One that was generated as a block stays one, and so does one with a build or the player inside.
void wake_resting(Life& life, world::Node& chunk) {
    if (!life.world.identify(chunk).filled()) return;
    const auto kind_of = [&](Cell cell) { return life.catalog.conduct(cell.type).creature; };
    const world::SharedChunk blocks = life.world.load(chunk);
    if (std::ranges::none_of(blocks->blocks->palette(),
                             [&](Cell cell) { return kind_of(cell).has_value(); }))
        return;
    Draft draft(life.world);
    for (const changes::Change& change : blocks->changes->all()) {
        const std::optional<std::size_t> kind = kind_of(change.cell);
        if (!kind || life.state.creatures.size() >= max_awake_creatures) continue;
        const CellRef ref = draft.at(chunk, change.step);
        if (life.world.edits_inside(*draft.node(ref), 1) > 0 ||
            life.player().eye.chunk->is_within(*draft.node(ref)))
            continue;
        const BlockState state = BlockState::from(draft.state(ref));
        draft.write(ref,
                    {state.displaced.empty() ? air_cell : life.catalog.parse_saved(state.displaced),
                     std::nullopt});
        draft.set_state(ref, "");
        Creature& woken = add_creature(life, *kind, {&chunk, centre_of(change.step.xyz())}, 0);
        woken.data = state.data;
        woken.barren =
            state.yield == BlockState::Yield::nothing || is_barren(life.world, chunk, change);
        woken.age = ticks_to_appear;
        wake_around(life, draft, ref, change.cell);
    }
    draft.commit();
}

/// Returns whether that took long.
bool visit(Life& life, world::Node& chunk, bool on_the_working_level) {
    std::vector<world::NodeRef>& homes = life.state.rounds.homes;
    if (chunk.depth() >= max_depth || std::ranges::count(homes, &chunk, &world::NodeRef::get) > 0)
        return false;
    const bool arrivals =
        on_the_working_level && life.has_arrivals() && announce_arrivals(life, chunk);
    // Nobody sees into any other block from outside.
    const content::BlockType& type = life.catalog[life.world.identify(chunk).site->cell()];
    const bool shows = type.fluid() || type.realm || (type.landmark && on_the_working_level) ||
                       life.player().eye.chunk->is_within(chunk);
    if (!(shows && bear_creatures(life, chunk)) && !arrivals) return false;
    homes.emplace_back(&chunk);
    return true;
}

void begin_round(Life& life) {
    Rounds& rounds = life.state.rounds;
    const world::NodeRef from = life.player().eye_block();
    if (!rounds.from || rounds.from->depth() != from->depth()) rounds.next = 0;
    rounds.from = from;
    restart_rounds(life);
    const Frame& frame = life.frame();
    std::erase_if(rounds.homes, [&](const world::NodeRef& home) {
        const std::optional<ChunkPlace> place = frame.locate(*home);
        return !place ||
               glm::distance((*place)(Vec3(chunk_side / 2.0)), life.player().eye.offset) >=
                   reach_at(place->scale) * place->scale;
    });
}

}  // namespace

void restart_rounds(Life& life) {
    life.state.rounds.left = static_cast<std::int32_t>(all_stops().size());
}

void make_rounds(Life& life, bool zooming) {
    Rounds& rounds = life.state.rounds;
    const world::Position& eye = life.player().eye;
    const bool moved = !rounds.from || rounds.from->parent() != eye.chunk ||
                       rounds.from->step() != Step(cell_at(eye.offset));
    if (moved) begin_round(life);
    if (moved && zooming) visit(life, *eye.chunk, true);
    bool long_enough = zooming;
    for (int count = 0; count < chunks_looked_at_in_a_tick && rounds.left > 0 && !long_enough;
         ++count) {
        --rounds.left;
        rounds.next %= static_cast<std::int32_t>(all_stops().size());
        const auto [levels_down, offset] = all_stops()[rounds.next++];
        world::Node* const centre = levels_down > 0    ? rounds.from.get()
                                    : levels_down == 0 ? eye.chunk.get()
                                                       : eye.chunk->parent();
        const world::NodeRef chunk = centre != nullptr ? centre->beside(offset) : nullptr;
        if (!chunk) continue;
        wake_resting(life, *chunk);
        long_enough = visit(life, *chunk, levels_down == 0);
    }
}

}  // namespace inward::sim
