#include "inward/sim/life/life_state.hpp"

#include "../soundness.hpp"
#include "inward/changes/storage/archive.hpp"
#include "inward/sim/life/block_state.hpp"

namespace inward::sim {
namespace {

/// The way to a node from the one before it in a list.
struct Detour {
    std::uint32_t levels_up = 0;
    Path down;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& levels_up& down;
    }
};

/// A place in that list, from 1. 0 is no node.
using NodeNumber = std::uint32_t;

struct SavedUpdate {
    NodeNumber chunk = 0;
    Step step;
    Update::Kind kind{};
    std::uint64_t due = 0;
    /// Places in the list of names.
    std::uint32_t type = 0;
    std::uint32_t former = 0;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& chunk& step& kind& due& type& former;
    }
};

template <class Key, class Value>
struct Keyed {
    Key key{};
    Value value{};

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& key& value;
    }
};

struct SavedLife {
    std::vector<Detour> nodes;
    std::vector<std::string> names;
    std::vector<SavedUpdate> updates;
    /// By their kind's name and their chunk.
    std::vector<Keyed<Keyed<std::uint32_t, NodeNumber>, Creature>> creatures;
    std::vector<std::uint64_t> gone;
    NodeNumber rounds_from = 0;
    std::vector<NodeNumber> homes;
    std::vector<Keyed<NodeNumber, bool>> contacts;
    std::vector<Keyed<std::string, PackState>> packs;
    std::vector<Keyed<std::string, std::string>> hud;
    std::optional<Keyed<NodeNumber, Panel>> panel;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& nodes& names& updates& creatures& gone& rounds_from& homes& contacts& packs& hud&
            panel;
    }
};

template <class Archive, class State>
void archive_numbers(Archive& archive, State& state) {
    archive& state.now& state.still& state.calls& state.last_number& state.thinker;
    archive& state.rounds.next& state.rounds.left& state.entering& state.hand_busy& state.next_blow;
}

Detour detour_between(const world::Node* from, const world::Node* to) {
    Detour detour;
    while (from != to) {
        if (from->depth() >= to->depth()) {
            from = from->parent();
            ++detour.levels_up;
        } else {
            detour.down.push_back(to->step());
            to = to->parent();
        }
    }
    std::ranges::reverse(detour.down);
    return detour;
}

std::vector<world::NodeRef> follow_detours(std::span<const Detour> detours, world::Node& first) {
    std::vector<world::NodeRef> nodes{nullptr};
    world::NodeRef node = &first;
    for (const auto& [levels_up, down] : detours) {
        if (levels_up > static_cast<std::uint32_t>(node->depth()))
            fail("a place lies above the root");
        for (std::uint32_t level = 0; level < levels_up; ++level) node = node->parent();
        if (node->depth() + std::ssize(down) > max_depth + 1) fail("a place lies too deep");
        for (const Step step : down) node = node->child(step);
        nodes.push_back(node);
    }
    return nodes;
}

bool is_sound(const Creature& creature) {
    const auto counts = [](std::int32_t ticks) { return ticks >= 0 && ticks <= 1 << 30; };
    return is_way(creature.at.offset) && inside_chunk(cell_at(creature.at.offset)) &&
           creature.up < face_count && std::abs(glm::length(creature.heading) - 1) < 0.01 &&
           std::abs(creature.speed) <= 60 && std::abs(creature.falling) <= 60 &&
           std::abs(creature.pace) <= 3 && is_way(creature.home) && is_way(creature.goal) &&
           std::ranges::all_of(creature.legs, is_way) && counts(creature.health) &&
           counts(creature.age) && counts(creature.ticks_to_think) &&
           counts(creature.ticks_to_search) && counts(creature.ticks_to_touch) &&
           counts(creature.ticks_hurt) && creature.ticks_settled >= 0 &&
           creature.ticks_settled <= ticks_to_settle;
}

bool is_sound(const LifeState& state) {
    const std::optional<Panel>& panel = state.panel;
    return state.creatures.size() <= max_awake_creatures && state.rounds.next >= 0 &&
           state.rounds.left >= 0 &&
           std::ranges::all_of(state.creatures,
                               [](const Creature& one) { return is_sound(one); }) &&
           std::ranges::is_sorted(state.creatures, {}, &Creature::number) &&
           state.hud.size() <= max_hud_lines &&
           (!panel || (panel->buttons.size() <= max_panel_buttons && panel->slots >= 0 &&
                       panel->slots <= (panel->block ? most_slots_in_a_block : 0)));
}

}  // namespace

std::string encode_life(const LifeState& state, const world::Node& eye_chunk,
                        const content::Catalog& catalog) {
    SavedLife saved;
    std::unordered_map<const world::Node*, NodeNumber> numbers{{nullptr, 0}};
    const world::Node* last = &eye_chunk;
    const auto node = [&](const world::NodeRef& wanted) {
        const auto [entry, is_new] =
            numbers.try_emplace(wanted.get(), static_cast<NodeNumber>(numbers.size()));
        if (is_new)
            saved.nodes.push_back(detour_between(std::exchange(last, wanted.get()), wanted.get()));
        return entry->second;
    };
    std::map<Cell, std::uint32_t> places;
    const auto name = [&](Cell cell) {
        const auto [entry, is_new] =
            places.try_emplace(cell, static_cast<std::uint32_t>(places.size()));
        if (is_new) saved.names.push_back(catalog.saved_name(cell));
        return entry->second;
    };
    for (const auto& [turn, update] : state.updates.all()) {
        saved.updates.push_back({node(update.chunk), update.step, update.kind, turn.first,
                                 name({update.type}), name(update.former)});
    }
    for (const Creature& creature : state.creatures)
        saved.creatures.push_back(
            {{name({catalog.creatures()[creature.kind].block}), node(creature.at.chunk)},
             creature});
    saved.gone.assign(state.gone.begin(), state.gone.end());
    saved.rounds_from = node(state.rounds.from);
    for (const world::NodeRef& home : state.rounds.homes) saved.homes.push_back(node(home));
    for (const auto& [block, region] : state.contacts)
        saved.contacts.push_back({node(block), region});
    for (const auto& [id, pack] : state.packs) saved.packs.push_back({id, pack});
    for (const auto& [key, line] : state.hud) saved.hud.push_back({key, line});
    if (state.panel) saved.panel = {node(state.panel->block), *state.panel};

    changes::ArchiveWriter writer;
    archive_numbers(writer, state);
    return (writer & saved).take();
}

LifeState decode_life(std::string_view bytes, world::Node& eye_chunk,
                      const content::Catalog& catalog) {
    LifeState state;
    SavedLife saved;
    changes::ArchiveReader reader(bytes);
    archive_numbers(reader, state);
    if (!(reader & saved).finished()) fail("it goes on past its end");

    const std::vector<world::NodeRef> nodes = follow_detours(saved.nodes, eye_chunk);
    const auto node = [&](NodeNumber number, bool is_block = false) {
        if (number == 0 || number >= nodes.size() ||
            (is_block && nodes[number]->parent() == nullptr))
            fail("it names a place that it does not list");
        return nodes[number];
    };
    std::vector<Cell> cells;
    for (const std::string& name : saved.names) cells.push_back(catalog.parse_saved(name));
    const auto cell = [&](std::uint32_t place) {
        if (place >= cells.size()) fail("it names a block that it does not list");
        return cells[place];
    };
    for (const SavedUpdate& update : saved.updates) {
        if (update.kind > Update::Kind::revert) fail("an update is of no known kind");
        state.updates.add({node(update.chunk), update.step, update.kind, cell(update.type).type,
                           cell(update.former)},
                          update.due);
    }
    for (auto& [key, creature] : saved.creatures) {
        // An upgrade may have made a plain block of its kind.
        const std::optional<std::size_t> kind = catalog.conduct(cell(key.key).type).creature;
        if (!kind) continue;
        creature.kind = *kind;
        creature.at.chunk = node(key.value);
        state.creatures.push_back(std::move(creature));
    }
    state.gone.insert(saved.gone.begin(), saved.gone.end());
    if (saved.rounds_from != 0) state.rounds.from = node(saved.rounds_from, true);
    for (const NodeNumber home : saved.homes) state.rounds.homes.push_back(node(home));
    for (const auto& [block, region] : saved.contacts)
        state.contacts.push_back({node(block, true), region});
    for (auto& [id, pack] : saved.packs) state.packs[id] = std::move(pack);
    for (auto& [key, line] : saved.hud) state.hud[key] = std::move(line);
    if (saved.panel) {
        Panel& panel = state.panel.emplace(std::move(saved.panel->value));
        if (saved.panel->key != 0) panel.block = node(saved.panel->key, true);
    }
    if (!is_sound(state)) fail("it is out of range");
    return state;
}

Hash hash_life(const LifeState& state) {
    changes::ArchiveWriter writer;
    writer& state.calls& state.still& static_cast<std::uint64_t>(state.updates.all().size());
    writer& state.creatures;
    for (const auto& [id, pack] : state.packs) writer& pack;
    return hash_text(writer.take());
}

}  // namespace inward::sim
