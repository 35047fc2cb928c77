#include "waking.hpp"

#include "hook_run.hpp"

namespace inward::sim {
namespace {

/// Copies of copies hold more blocks than could ever be woken.
constexpr int most_levels_woken = 4;
constexpr int most_cells_looked_at = 1 << 15;
constexpr int cells_that_a_chunk_counts_as = 64;

void add_wake(Life& life, const world::NodeRef& chunk, Step step, BlockId type) {
    const content::Conduct& conduct = life.catalog.conduct(type);
    if (conduct.behaviour)
        life.state.updates.add({chunk, step, Update::Kind::neighbour, type},
                               life.state.now + conduct.delay);
}

/// On the next level, those of a block's face that were put there, or that can flow out of it.
void wake_face(Life& life, Draft& draft, CellRef block, int face) {
    const content::Catalog& catalog = life.catalog;
    if (!draft.built(block) &&
        !(catalog[draft.cell(block)].fluid() && catalog.conduct(draft.cell(block).type).behaviour))
        return;
    Int3 low(0);
    Int3 high(chunk_side - 1);
    low[axis_of(face)] = high[axis_of(face)] = sign_of(face) > 0 ? chunk_side - 1 : 0;
    const int page = draft.inside(block, Step()).page;
    for_each_cell(low, high, [&](Int3 at) {
        const CellRef ref{page, Step(at)};
        const Cell cell = draft.cell(ref);
        if (!catalog.conduct(cell.type).behaviour) return;
        const auto can_flow = [&] {
            const std::optional<CellRef> facing = draft.beside(ref, normal_of(face));
            return catalog[cell].fluid() && facing && draft.cell(*facing) == air_cell;
        };
        if (draft.placed(ref) || can_flow()) wake(life, draft, ref);
    });
}

void wake_across_levels(Life& life, Draft& draft, CellRef ref, CellRef next, int face) {
    if (!draft.built(ref) && !draft.built(next)) return;
    wake_face(life, draft, ref, face);
    wake_face(life, draft, next, opposite(face));
}

bool is_machinery(Cell cell, const content::Catalog& catalog) {
    return !catalog.conduct(cell.type).group.empty();
}

void revert(Life& life, Draft& draft, CellRef ref, Cell former) {
    const Cell before = draft.cell(ref);
    draft.write(ref, {former});
    draft.keep();
    wake_around(life, draft, ref, before);
}

}  // namespace

void wake(Life& life, Draft& draft, CellRef ref) {
    add_wake(life, draft.chunk_node(ref), ref.step, draft.cell(ref).type);
}

void wake_around(Life& life, Draft& draft, CellRef ref, Cell before) {
    const Cell now = draft.cell(ref);
    const bool by_itself = draft.written(ref) != nullptr;
    wake(life, draft, ref);
    if (draft.built(ref)) wake_inside(life, *draft.node(ref));
    for (int face = 0; face < face_count; ++face) {
        const std::optional<CellRef> next = draft.beside(ref, normal_of(face));
        if (!next) continue;
        // More of the same disturbs nothing, or a trickle would wake a whole sea.
        if (!by_itself || draft.cell(*next).type != now.type || draft.placed(*next))
            wake(life, draft, *next);
        // The world does not have the new block's inside until the draft is committed.
        if (by_itself && (draft.built(ref) || draft.built(*next))) {
            life.state.updates.add(
                {draft.chunk_node(ref), ref.step, Update::Kind::settle, now.type},
                life.state.now + 1);
        } else {
            wake_across_levels(life, draft, ref, *next, face);
        }
        if (next->page == ref.page ||
            !(is_machinery(before, life.catalog) || is_machinery(now, life.catalog)))
            continue;
        if (const std::optional<CellRef> outer = draft.outside(*next);
            outer && is_machinery(draft.cell(*outer), life.catalog))
            wake(life, draft, *outer);
    }
}

void wake_after_edit(Life& life, world::Node& chunk, std::span<const changes::Change> before) {
    try {
        Draft draft(life.world);
        const int page = draft.at(chunk, Step()).page;
        const world::Chunk& blocks = draft.chunk({page, Step()});
        const bool inert =
            !blocks.marked.any() && std::ranges::none_of(blocks.blocks->palette(), [&](Cell cell) {
                return life.catalog.conduct(cell.type).behaviour.operator bool();
            });
        for (const changes::Change& change : before) {
            const Int3 cell = change.step.xyz();
            if (!inert || glm::clamp(cell, 1, chunk_side - 2) != cell)
                wake_around(life, draft, {page, change.step}, change.cell);
        }
    } catch (const Error&) {
        // The save is damaged beside it, which is reported to whoever goes there.
    }
}

void wake_inside(Life& life, world::Node& block) {
    std::deque<world::NodeRef> waiting{&block};
    for (int looked_at = 0; !waiting.empty() && looked_at < most_cells_looked_at;
         waiting.pop_front()) {
        const world::NodeRef chunk = waiting.front();
        const changes::SharedChanges changes = life.world.changes_of(*chunk);
        if (!changes) continue;
        // A gate that was generated may have had a signal on its way.
        const world::SharedChunk loaded = life.world.load(*chunk);
        const CellMask machinery =
            loaded->blocks->where([&](Cell cell) { return is_machinery(cell, life.catalog); });
        machinery.for_each_step(
            [&](Step step) { add_wake(life, chunk, step, (*loaded)[step].type); });
        looked_at += machinery.count() + cells_that_a_chunk_counts_as;
        for (const changes::Change& change : changes->all()) {
            ++looked_at;
            if (change.replaced()) add_wake(life, chunk, change.step, change.cell.type);
            if (change.filled() && chunk->depth() + 1 < block.depth() + most_levels_woken)
                waiting.push_back(chunk->child(change.step));
        }
    }
}

void run_due_updates(Life& life) {
    Draft draft(life.world);
    std::int64_t work = 0;
    while (work < work_in_a_tick && life.state.updates.has_due(life.state.now)) {
        const Update update = life.state.updates.take();
        const std::size_t pages = draft.pages();
        try {
            const CellRef ref = draft.at(*update.chunk, update.step);
            if (draft.cell(ref).type != update.type) {
                // Another block has its own turn.
            } else if (update.kind == Update::Kind::revert) {
                revert(life, draft, ref, update.former);
            } else if (update.kind == Update::Kind::settle) {
                for (int face = 0; face < face_count; ++face) {
                    if (const auto next = draft.beside(ref, normal_of(face)))
                        wake_across_levels(life, draft, ref, *next, face);
                }
                work += work_of_a_call;
            } else {
                const Hook hook = update.kind == Update::Kind::neighbour ? Hook::neighbour
                                  : update.kind == Update::Kind::tick    ? Hook::tick
                                                                         : Hook::arrive;
                work += run_block_hook(life, draft, ref, hook).work;
            }
        } catch (const Error&) {
            // The save is damaged there, which is reported to whoever goes there.
        }
        work += work_of_a_look + static_cast<std::int64_t>(draft.pages() - pages) * work_of_a_page;
    }
    draft.commit();
}

}  // namespace inward::sim
