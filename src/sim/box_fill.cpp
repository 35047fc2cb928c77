// The Builder's box between two corners.
#include <map>

#include "inward/sim/builder.hpp"
#include "inward/sim/life/yield.hpp"

namespace inward::sim {

std::optional<Spot> Builder::corner_at(const Aim& aimed) const {
    return character_.inventory.held().item.placeable() ? aimed.free : aimed.hit;
}

std::optional<std::pair<Spot, Spot>> Builder::box(const Aim& aimed,
                                                  world::Vicinity& vicinity) const {
    const std::optional<Spot> near = corner_at(aimed);
    const world::NodeRef node = hand_.corner && near ? near->node(vicinity) : nullptr;
    if (!near || !node || node->depth() != hand_.corner->depth()) return std::nullopt;
    const std::optional<Int3> offset = offset_between(*node, *hand_.corner, max_box_side - 1);
    if (!offset) return std::nullopt;
    return std::pair(Spot{near->at + glm::min(*offset, 0), hand_.fine},
                     Spot{near->at + glm::max(*offset, 0), hand_.fine});
}

int Builder::mark_corner() {
    if (character_.survives() && !character_.inventory.held().item.placeable())
        fail("hold a block to fill a box with");
    world::Vicinity vicinity(world_, character_.body.eye.chunk);
    const std::optional<Aim> aimed = aim(character_.body, vicinity, hand_.fine);
    const std::optional<Spot> spot = aimed ? corner_at(*aimed) : std::nullopt;
    if (!aimed || !spot) fail("aim at a block to mark a corner");
    const world::NodeRef node = spot->node(vicinity);
    expect_allowed(*node);
    if (!hand_.corner || hand_.corner->depth() != node->depth()) {
        hand_.corner = node;
        return 0;
    }
    const auto corners = box(*aimed, vicinity);
    if (!corners) fail("a box is at most ", max_box_side, " blocks a side");
    const int count = fill(corners->first, corners->second, vicinity);
    drop_corner();
    return count;
}

/// It spares the body and every block with edits or items inside. Survival fills only what is free.
int Builder::fill(Spot low, Spot high, world::Vicinity& vicinity) {
    const content::Item item = character_.inventory.held().item;
    const Cell cell = item.block;
    if (item.parcel == 0 && vicinity.type(cell).shape.size != Int3(1))
        fail("a block of several cells is placed one at a time");
    const std::string state =
        character_.survives() ? state_when_paid_for(item, world_) : world_.state_of(item);
    if (state.size() * chunk_cells > changes::max_states_bytes_in_a_chunk / 2)
        fail("that block holds too much to fill a box with");
    std::vector<world::NodeRef> taken;
    // A parcel is turned once for each way that is up.
    std::map<Orientation, world::World::Replacement> fillings;
    const Box body = box_of(character_.body);
    const bool solid = item.parcel != 0 || vicinity.type(cell).matter == content::Matter::solid;
    std::vector<world::World::Replacements> parts;
    int count = 0;
    for_each_cell(chunk_of(low.at), chunk_of(high.at), [&](Int3 place) {
        const Int3 origin = place * chunk_side;
        world::World::Replacements part{Spot{origin, hand_.fine}.node(vicinity)->parent(), {}};
        world_.expect_editable(*part.chunk);
        const generation::Orientations orientations = world_.orientations(*part.chunk);
        const world::SharedChunk now = world_.load(*part.chunk);
        for_each_cell(glm::max(low.at, origin), glm::min(high.at, origin + 15), [&](Int3 at) {
            const Step step(at);
            const Cell old = (*now->apparent)[step];
            if ((old == cell && item.parcel == 0) || now->marked[step] ||
                (now->changes && !BlockState::from(now->changes->state(step)).items.empty()) ||
                (solid && Spot{at, hand_.fine}.meets(body)) ||
                (character_.survives() && !vicinity.type(old).fluid()))
                return;
            const auto [filling, is_new] = fillings.try_emplace(orientations.of(step));
            if (is_new) {
                const world::NodeRef block = part.chunk->child(step);
                filling->second =
                    world_.replacement(*block, {as_placed(item, *block), 0, item.parcel});
            }
            if (!state.empty()) part.states.push_back({step, state});
            if (character_.survives() && old != air_cell) taken.push_back(part.chunk->child(step));
            part.cells.push_back({step, filling->second.cell, filling->second.parcel});
        });
        count += static_cast<int>(part.cells.size());
        if (!part.cells.empty()) parts.push_back(std::move(part));
    });

    const Inventory after = inventory_after(taken, {item, count});
    world_.replace(parts, payment({item, -count}), putting_down(item));
    character_.inventory = after;
    if (count > 0) follow_transfer(*world_.history().next_undo(), false);
    feedback_.note(item.placeable() ? PlayEvent::Kind::placing : PlayEvent::Kind::breaking, cell);
    return count;
}

}  // namespace inward::sim
