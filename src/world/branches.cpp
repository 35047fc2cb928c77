#include "inward/world/branches.hpp"

#include "inward/world/chunk.hpp"

namespace inward::world {

const generation::SiteRef& Branches::nowhere() {
    if (!nowhere_) nowhere_ = generator_.root_of(air_cell, WorldSeed{});
    return nowhere_;
}

Parcel Branches::upright(Parcel of_an_item) {
    const Parcel stored = changes::unturned(of_an_item);
    const generation::SiteRef origin = origins_.of(stored);
    if (!origin) fail("parcel ", stored, " is not a whole block");
    return changes::turned(stored, changes::turn_of(of_an_item) * origin->orientation().inverse());
}

Branch Branches::of(content::Item item) {
    if (item.parcel == 0) return {generator_.placed_child(*nowhere(), Step(8, 8, 8), item.block)};
    const Parcel parcel = upright(item.parcel);
    return {origins_.of(parcel), changes_.parcel(parcel), {}, parcel};
}

Branch Branches::child(const Branch& outer, Step step) {
    const changes::Change change = change_at(outer.changes, step);
    Branch inner{origins_.child(*outer.site, change)};
    if (change.marked) {
        inner.name = changes::child_name(outer.name, step, change.stamp);
        inner.changes = changes_.find(inner.name);
    } else if (change.parcel != 0) {
        inner.parcel = change.parcel;
        inner.changes = changes_.parcel(change.parcel);
    }
    return inner;
}

generation::SharedBlocks Branches::blocks_of(const Branch& branch) {
    return current_chunk(*branch.site, branch.changes, generator_)->apparent;
}

Cell Branches::main_block(Branch branch) {
    constexpr int most_levels = 8;
    for (int level = 0; level < most_levels && branch.cell() == air_cell && branch.changes;
         ++level) {
        std::vector<Step> steps;
        for (const changes::Change& change : branch.changes->all()) {
            if (change.cell != air_cell || change.filled()) steps.push_back(change.step);
        }
        if (steps.empty()) break;
        branch = child(branch, steps[steps.size() / 2]);
    }
    return branch.cell();
}

Parcel Branches::as_parcel(const Branch& branch) {
    if (!branch.changes) return 0;
    if (branch.changes->provenance() != nullptr) return branch.parcel;
    if (changes_.count_edits(branch.name, branch.changes, 1) == 0) return 0;
    return changes_.shared_parcel(changes_.wrap(branch.name, branch.changes,
                                                provenance_of(*branch.site, changes_.types()), {}));
}

Parcel Branches::build(std::vector<changes::Change> cells, std::vector<changes::CellState> states) {
    for (changes::Change& cell : cells) cell.stamp = 1;
    const changes::ChunkChanges empty({}, air_cell, origin_of(*nowhere()));
    return changes_.add(empty.exchanged(cells, states),
                        provenance_of(*nowhere(), changes_.types()));
}

Parcel Branches::repainted(Parcel parcel, const std::function<Cell(Cell)>& paint) {
    // A parcel holds only lower numbers, so going down the map meets every one.
    std::map<Parcel, Parcel, std::greater<>> numbers{{changes::unturned(parcel), 0}};
    for (const auto& entry : numbers) {
        const changes::SharedChanges held = changes_.parcel(entry.first);
        for (const changes::Change& change : held->all()) {
            if (change.parcel != 0) numbers.emplace(changes::unturned(change.parcel), 0);
        }
    }
    const auto painted = [&](Parcel one) {
        return changes::renumbered(one, numbers.at(changes::unturned(one)));
    };
    for (auto entry = numbers.rbegin(); entry != numbers.rend(); ++entry) {
        const changes::SharedChanges before = changes_.parcel(entry->first);
        std::vector<changes::Change> cells(before->all().begin(), before->all().end());
        for (changes::Change& change : cells) {
            // A block with a build inside is what that build lies over, so it stays.
            if (change.parcel != 0) {
                change.parcel = painted(change.parcel);
            } else {
                change.cell = paint(change.cell);
            }
        }
        entry->second = changes_.add(before->exchanged(cells), before->label()->provenance);
    }
    return painted(parcel);
}

content::Item Branches::with_state(Parcel of_an_item, std::string state) {
    const changes::SharedChanges before = changes_.parcel(changes::unturned(of_an_item));
    changes::Provenance provenance = *before->provenance();
    provenance.state = std::move(state);
    const Parcel number = changes_.wrap({}, before, std::move(provenance), {});
    return generator_.catalog().item_of(before->block(), changes::renumbered(of_an_item, number));
}

}  // namespace inward::world
