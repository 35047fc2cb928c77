// The World's own changes: those of water, signals and growth, which undo does not list.
#include "inward/world/world.hpp"

namespace inward::world {

void World::alter(Node& chunk, std::span<const Alteration> cells,
                  std::vector<changes::CellState> states) {
    std::vector<changes::Change> plain;
    for (const Alteration& to : cells) {
        const changes::Change was = change_at(changes_of(chunk), to.step);
        if (was.filled()) {
            const NodeRef block = chunk.child(to.step);
            forget_steps_within(*block);
            if (to.keeps && !changes_of(*block)->empty()) {
                reshape(*block, to.cell, *to.keeps);
                continue;
            }
        }
        plain.push_back(altered(chunk, was, to));
    }
    if (plain.empty() && states.empty()) return;
    const changes::SharedChanges current = editable_changes(chunk);
    mark(chunk);
    exchange(chunk, *current, plain, states);
    forget_blocks(chunk, plain);
}

/// Air that has come back where it was generated is no edit, so what has passed leaves no trace.
changes::Change World::altered(Node& chunk, const changes::Change& was, const Alteration& to) {
    const Identity& identity = identify(chunk);
    const bool as_generated =
        to.cell == air_cell && to.parcel == 0 && was.replaced() &&
        (*generator_.generate(*identity.site))[to.step] == air_cell &&
        !changes_.is_discarded(changes::child_name(identity.name, to.step, 0));
    if (as_generated) return {to.step, false, 0, {}};
    const bool needs_a_name = was.marked || !was.replaced();
    return {to.step, false, needs_a_name ? changes_.next_stamp(identity.name, was) : was.stamp,
            to.cell, to.parcel};
}

/// The block's inside is generated anew, and its edits are laid over that. Those that lie deeper
/// become parcels, which have their own origins, so doing it again costs only this one chunk.
void World::reshape(Node& block, Cell cell, Orientation turn) {
    const changes::SharedChanges before = changes_of(block);
    std::vector<changes::Change> inside;
    for (changes::Change change : before->all()) {
        if (change.filled()) {
            const NodeRef inner = block.child(change.step);
            change.cell = this->block(*inner);
            change.parcel = changes::turned(as_parcel(*inner), turn);
        }
        inside.push_back({turn(change.step), false, 0, change.cell, change.parcel});
    }
    std::ranges::sort(inside, {}, &changes::Change::step);
    std::vector<changes::CellState> states(before->states().begin(), before->states().end());
    for (changes::CellState& state : states) state.step = turn(state.step);
    std::ranges::sort(states, {}, &changes::CellState::step);

    Node& holder = *block.parent();
    const changes::SharedChanges above = editable_changes(holder);
    const changes::Change was = (*above)[block.step()];
    const bool keeps_its_name = was.marked && was.replaced();
    if (keeps_its_name) {
        std::vector<changes::Change> nothing;
        std::vector<changes::CellState> no_states;
        for (const changes::Change& change : before->all())
            nothing.push_back({change.step, false, 0, {}});
        for (const changes::CellState& state : before->states())
            no_states.push_back({state.step, ""});
        changes_.exchange(block.identity.name, *before, nothing, no_states);
    }
    const changes::ChunkLink link{
        holder.identity.name, block.step(),
        keeps_its_name ? was.stamp : changes_.next_stamp(holder.identity.name, was)};
    std::array now{changes::Change{block.step(), true, link.stamp, cell}};
    mark(holder);
    exchange(holder, *above, now);
    forget(block);
    for (changes::Change& change : inside) change.stamp = changes_.next_stamp(link.name(), change);
    exchange(block, {link, cell, origin_of(*identify(block).site)}, inside, states);
}

Parcel World::as_parcel(Node& block) {
    const Identity& identity = identify(block);
    const bool is_one =
        !identity.marked && changes_.parcel(identity.parcel)->provenance() != nullptr;
    return is_one ? identity.parcel
                  : changes_.shared_parcel(changes::unturned(wrap(block, {}).parcel));
}

World::Replacement World::moved(Node& from, Node& to) {
    const Cell cell = block(from);
    if (from.identity.filled())
        return {to.step(), cell,
                changes::turned(as_parcel(from), upright_at(to) * upright_at(from).inverse())};
    const auto as_it_is = [&](Node& place) {
        return History::Part{place.parent(),
                             {change_at(changes_of(*place.parent()), place.step())},
                             {{place.step(), state_of(place)}}};
    };
    history_.follow_move(as_it_is(from), as_it_is(to));
    return {to.step(), cell};
}

/// Those steps were made over the block's old inside, or put down the parcel that it was.
void World::forget_steps_within(Node& block) {
    history_.forget_through([&](const History::Part& part) {
        return part.chunk == block.parent() ? part.has(block.step()) : part.chunk->is_within(block);
    });
}

generation::SiteRef World::site_after(Node& chunk, const changes::Change& change) {
    return origins_.child(*identify(chunk).site, change);
}

}  // namespace inward::world
