#include "inward/world/world.hpp"

#include <algorithm>

#include <boost/container/small_vector.hpp>

namespace inward::world {
namespace {

/// More than a tick touches.
constexpr std::size_t recent_nodes = 256;
/// As many as meet at a corner, on two levels.
constexpr std::size_t kept_horizons = 16;

void inherit(Identity& identity, const content::Catalog& catalog) {
    const Cell cell = identity.site->cell();
    if (cell != air_cell && !is_part(cell.type)) identity.enclosing = cell.type;
    const content::BlockType& type = catalog[cell];
    if (!type.sky) return;
    identity.atmosphere = cell.type;
    if (type.is_space()) identity.heavens = identity.site->orientation();
}

}  // namespace

World::World(generation::Generator& generator, changes::Changes& changes, Progress progress)
    : generator_(generator),
      changes_(changes),
      progress_(std::move(progress)),
      origins_(
          generator, changes.types(), [&changes](Parcel number) { return changes.parcel(number); },
          progress_),
      root_(Node::make_root()) {
    root_->identity = {generator.root(), changes::root_chunk_name};
    root_->identity.marked = changes.edited();
    inherit(root_->identity, catalog());
}

NodeRef World::reach(std::span<const Step> path) const {
    NodeRef node = root_;
    for (const Step step : path) node = node->child(step);
    return node;
}

const Identity& World::identify(Node& node) {
    boost::container::small_vector<Node*, 8> unknown;
    for (Node* at = &node; !at->identity.site; at = at->parent()) unknown.push_back(at);
    const auto levels = static_cast<double>(unknown.size());
    for (; !unknown.empty(); unknown.pop_back()) {
        if (progress_) progress_(1 - static_cast<double>(unknown.size()) / levels);
        identify_child(*unknown.back());
    }
    return node.identity;
}

void World::identify_child(Node& node) {
    const changes::Change change = change_at(changes_of(*node.parent()), node.step());
    Identity identity = node.parent()->identity;
    identity.site = origins_.child(*identity.site, change);
    identity.name = changes::child_name(identity.name, node.step(), change.stamp);
    identity.marked = change.marked;
    identity.parcel = change.parcel;
    inherit(identity, catalog());
    node.identity = std::move(identity);
}

Cell World::block(Node& node) {
    const Cell cell = identify(node).site->cell();
    keep_recent(node);
    return cell;
}

SharedChunk World::load(Node& node) {
    if (!node.chunk) {
        const generation::Site& site = *identify(node).site;
        node.chunk = current_chunk(site, changes_of(node), generator_);
    }
    keep_recent(node);
    return node.chunk;
}

void World::keep_recent(Node& node) {
    if (std::exchange(node.recently_used, true)) return;
    recent_.emplace_back(&node);
    if (recent_.size() <= recent_nodes) return;
    recent_.front()->recently_used = false;
    recent_.front()->drop_unwanted_chunk();
    recent_.pop_front();
}

changes::SharedChanges World::changes_of(Node& node) {
    if (node.chunk) return node.chunk->changes;
    const Identity& identity = identify(node);
    if (!identity.filled()) return nullptr;
    changes::SharedChanges changes =
        identity.marked ? changes_.find(identity.name) : changes_.parcel(identity.parcel);
    if (changes->origin() == origin_of(*identity.site)) return changes;
    const std::string how =
        concat("at ", abbreviate_path(node.path()), " was made over another world");
    if (!identity.marked) fail("parcel ", identity.parcel, ' ', how);
    changes_.save()->fail_at(identity.name, how);
}

bool World::is_built(Node& block) {
    return identify(block).parcel != 0 || edits_inside(block, 1) > 0;
}

std::size_t World::edits_inside(Node& block, std::size_t enough) {
    const changes::SharedChanges changes = changes_of(block);
    return changes ? changes_.count_edits(block.identity.name, changes, enough) : 0;
}

content::Item World::wrap(Node& block, std::span<const Parcel> in_hand) {
    const Identity& identity = identify(block);
    changes::Provenance provenance = provenance_of(*identity.site, changes_.types());
    provenance.state = state_of(block);
    const Parcel parcel =
        changes_.wrap(identity.name, editable_changes(block), std::move(provenance), in_hand);
    // One that was put down turned stays so.
    return catalog().item_of(
        identity.site->cell(),
        changes::turned(parcel, upright_at(block).inverse() * identity.site->orientation()));
}

Branch World::branch(Node& block) {
    changes::SharedChanges changes = changes_of(block);
    const Identity& identity = identify(block);
    return {identity.site, std::move(changes), identity.name,
            identity.marked ? 0 : identity.parcel};
}

std::string World::state_of(Node& block) {
    const changes::SharedChanges around =
        block.parent() != nullptr ? changes_of(*block.parent()) : nullptr;
    return std::string(around ? around->state(block.step()) : "");
}

std::string World::state_of(content::Item item) const {
    expect_placeable(item);
    return item.parcel != 0 ? changes_.parcel(changes::unturned(item.parcel))->provenance()->state
                            : "";
}

generation::Orientations World::orientations(Node& chunk) {
    return generator_.orientations(*identify(chunk).site);
}

Orientation World::upright_at(Node& place) {
    return place.parent() != nullptr ? orientations(*place.parent()).of(place.step())
                                     : Orientation();
}

void World::expect_placeable(content::Item item) const {
    if (!changes::has_sound_turn(item.parcel)) fail("this world has no parcel ", item.parcel);
    if (item.parcel != 0 &&
        changes_.parcel(changes::unturned(item.parcel))->provenance() == nullptr)
        fail("parcel ", item.parcel, " is not a whole block");
}

World::Replacement World::replacement(Node& place, content::Item item) {
    if (item.parcel == 0) return {place.step(), item.block};
    expect_placeable(item);
    return {
        place.step(), changes_.parcel(changes::unturned(item.parcel))->block(),
        changes_.shared_parcel(changes::turned(branches_.upright(item.parcel), upright_at(place)))};
}

std::vector<generation::SiteRef> World::sites_under(Node& node) {
    std::vector<generation::SiteRef> sites = origins_.known();
    sites.push_back(identify(node).site);
    for (const Node* at = &node; at->parent() != nullptr; at = at->parent()) {
        const generation::SiteRef& holder = at->parent()->identity.site;
        if (at->identity.site->parent() != holder.get()) sites.push_back(holder);
    }
    return sites;
}

void World::expect_editable(Node& chunk) {
    if (std::ranges::count(load(chunk)->blocks->palette(), error_cell) != 0) {
        fail("the inside of ", abbreviate_path(chunk.path()),
             " cannot be edited: a script failed there");
    }
}

void World::expect_room_for_states(const changes::ChunkChanges& current,
                                   const History::Part& part) {
    std::size_t before = 0;
    std::size_t after = 0;
    for (const auto& [step, bytes] : part.states) after += bytes.size();
    if (after == 0) return;
    for (const auto& [step, bytes] : current.states()) {
        before += bytes.size();
        if (!part.has(step) &&
            !std::ranges::binary_search(part.states, step, {}, &changes::CellState::step))
            after += bytes.size();
    }
    if (after > before) changes::expect_states_fit_a_chunk(after);
}

void World::replace(Node& chunk, Int3 corner, Int3 opposite_corner, Cell cell) {
    Replacements box{&chunk, {}};
    for_each_cell(glm::min(corner, opposite_corner), glm::max(corner, opposite_corner),
                  [&](Int3 at) {
                      box.cells.push_back({Step(at), cell});
                  });
    replace({&box, 1});
}

void World::replace(std::span<const Replacements> parts, changes::Payment payment,
                    changes::Transfer transfer) {
    if (parts.empty()) return;
    Edit edit{{}, payment, transfer};
    for (const auto& [chunk, cells, states] : parts) {
        expect_editable(*chunk);
        const changes::SharedChanges current = editable_changes(*chunk);
        edit.parts.push_back({chunk, {}, states});
        for (const auto [step, cell, parcel] : cells) {
            const changes::Stamp stamp =
                changes_.next_stamp(chunk->identity.name, (*current)[step]);
            edit.parts.back().changes.push_back({step, false, stamp, cell, parcel});
        }
        expect_room_for_states(*current, edit.parts.back());
    }
    apply(edit);
    history_.record(std::move(edit));
}

bool World::undo() {
    return history_.undo([this](Edit& edit) { apply(edit); });
}

bool World::redo() {
    return history_.redo([this](Edit& edit) { apply(edit); });
}

void World::apply(Edit& edit) {
    std::size_t done = 0;
    try {
        for (; done < edit.parts.size(); ++done) apply(edit.parts[done]);
    } catch (const Error&) {
        // Those parts are change objects by now, so swapping them back reads nothing.
        while (done > 0) apply(edit.parts[--done]);
        throw;
    }
    if (!listener_) return;
    for (const History::Part& part : edit.parts) listener_(*part.chunk, part.changes);
}

void World::apply(History::Part& part) {
    Node& chunk = *part.chunk;
    const changes::SharedChanges current = editable_changes(chunk);
    mark(chunk);
    // A block's state comes and goes with it.
    for (const changes::CellState& state : current->states()) {
        const auto at =
            std::ranges::lower_bound(part.states, state.step, {}, &changes::CellState::step);
        if (part.has(state.step) && (at == part.states.end() || at->step != state.step))
            part.states.insert(at, {state.step, ""});
    }
    exchange(chunk, *current, part.changes, part.states);
    forget_blocks(chunk, part.changes);
}

void World::forget_blocks(Node& chunk, std::span<const changes::Change> replaced) {
    for (const changes::Change& change : replaced) {
        if (Node* const block = chunk.find_child(change.step)) forget(*block);
    }
}

/// Marks are never taken back, so this stops at the first marked ancestor, and is flat in depth.
void World::mark(Node& chunk) {
    std::vector<Node*> unmarked;
    for (Node* node = &chunk; !node->identity.marked && node->parent() != nullptr;
         node = node->parent()) {
        unmarked.push_back(node);
    }
    // Only the highest parent can have a chunk file, so only the first round can fail.
    for (auto node = unmarked.rbegin(); node != unmarked.rend(); ++node) {
        Node& parent = *(*node)->parent();
        const changes::SharedChanges current = editable_changes(parent);
        std::array mark{(*current)[(*node)->step()]};
        mark[0].marked = true;
        exchange(parent, *current, mark);
    }
}

changes::SharedChanges World::editable_changes(Node& node) {
    changes::SharedChanges changes = changes_of(node);
    if (node.identity.marked) return changes;
    changes::ChunkLink link;
    if (Node* const parent = node.parent()) {
        const changes::SharedChanges above = changes_of(*parent);
        link = {parent->identity.name, node.step(), above ? (*above)[node.step()].stamp : 0};
    }
    // Copies are edited apart, so the first edit takes the chunk out of its parcel.
    if (changes) return std::make_shared<changes::ChunkChanges>(changes->moved(link));
    const generation::Site& site = *node.identity.site;
    return std::make_shared<changes::ChunkChanges>(link, site.cell(), origin_of(site));
}

void World::exchange(Node& node, const changes::ChunkChanges& current,
                     std::span<changes::Change> others,
                     std::span<changes::CellState> other_states) {
    changes::SharedChanges changes =
        changes_.exchange(node.identity.name, current, others, other_states);
    node.identity.marked = true;
    if (node.chunk)
        node.chunk =
            edited_chunk(*node.chunk, *node.identity.site, std::move(changes), others, generator_);
    Int3 low(chunk_side);
    Int3 high(0);
    for (const changes::Change& change : others) {
        low = glm::min(low, change.step.xyz());
        high = glm::max(high, change.step.xyz());
    }
    // A job that is loading the chunk must hear even of a change that does not show.
    if (others.empty() && node.chunk) return;
    if (observer_.changed) observer_.changed(node, low, high);
}

void World::forget(Node& top) {
    for (std::vector<Node*> known{&top}; !known.empty();) {
        Node& node = *known.back();
        known.pop_back();
        if (!node.identity.site) continue;
        node.identity = {};
        node.chunk.reset();
        if (observer_.forgotten) observer_.forgotten(node);
        for (const auto& [step, child] : node.children()) known.push_back(child);
    }
}

const Horizon& World::focus(Node& eye_chunk) {
    Node* centre = &eye_chunk;
    for (int level = 0; level < outer_levels && centre->parent() != nullptr; ++level) {
        centre = centre->parent();
    }
    generator_.keep_windows(*identify(*centre).site, progress_);

    const auto kept = std::ranges::find_if(
        horizons_, [&](const Horizon& horizon) { return horizon[Int3(0)] == centre; });
    if (kept != horizons_.end()) {
        std::rotate(horizons_.begin(), kept, kept + 1);
        return horizons_.front();
    }
    Horizon& horizon = horizons_.emplace_front();
    Horizon::for_each_offset([&](Int3 offset) { horizon[offset] = centre->beside(offset); });
    if (horizons_.size() > kept_horizons) horizons_.pop_back();
    return horizon;
}

}  // namespace inward::world
