#include "draft.hpp"

namespace inward::sim {

CellRef Draft::at(world::Node& chunk, Step step) {
    if (const auto known = numbers_.find(&chunk); known != numbers_.end())
        return {known->second, step};
    pages_.push_back({&chunk, world_.load(chunk)});
    return {numbers_[&chunk] = static_cast<int>(pages_.size()) - 1, step};
}

std::optional<CellRef> Draft::beside(CellRef ref, Int3 offset) {
    const Int3 cell = ref.step.xyz() + offset;
    const Int3 chunks = chunk_of(cell);
    int page = ref.page;
    for (int axis = 0; axis < 3; ++axis) {
        const int face = face_towards(axis, chunks[axis]);
        for (int left = std::abs(chunks[axis]); left > 0; --left) {
            int& next = pages_[page].across[face];
            if (next == 0) {
                const world::NodeRef node = pages_[page].node->beside(normal_of(face));
                if (!node) return std::nullopt;
                next = at(*node, Step()).page + 1;
            }
            page = next - 1;
        }
    }
    return CellRef{page, Step(cell)};
}

std::optional<CellRef> Draft::outside(CellRef ref) {
    world::Node& block = *chunk_node(ref);
    return block.parent() != nullptr ? std::optional(at(block)) : std::nullopt;
}

Orientation Draft::orientation(CellRef ref) const {
    return world_.orientations(*chunk_node(ref)).of(ref.step);
}

const Draft::Write* Draft::written(CellRef ref) const {
    const Page& page = pages_[ref.page];
    return page.has_write[ref.step] ? &page.writes.at(ref.step) : nullptr;
}

Cell Draft::cell(CellRef ref) const {
    const Write* const write = written(ref);
    return write != nullptr ? write->cell : chunk(ref)[ref.step];
}

std::string_view Draft::state(CellRef ref) const {
    const Page& page = pages_[ref.page];
    if (const auto found = page.states.find(ref.step); found != page.states.end())
        return found->second;
    return page.chunk->changes ? page.chunk->changes->state(ref.step) : std::string_view();
}

bool Draft::placed(CellRef ref) const {
    return written(ref) != nullptr || world::change_at(chunk(ref).changes, ref.step).replaced();
}

bool Draft::built(CellRef ref) const {
    const Write* const write = written(ref);
    if (write != nullptr && !write->keeps && !write->from) return false;
    const CellRef source = write != nullptr ? write->from.value_or(ref) : ref;
    return chunk(source).marked[source.step] && world_.is_built(*node(source));
}

void Draft::write(CellRef ref, const Write& write) {
    Page& page = pages_[ref.page];
    if (page.writes.empty()) world_.expect_editable(*page.node);
    const Write* const before = written(ref);
    journal_.push_back({ref, false, before != nullptr ? std::optional(*before) : std::nullopt});
    // An inside that has gone elsewhere does not come back with the next block.
    const bool vacated = before != nullptr && !before->keeps;
    page.has_write.add(ref.step);
    page.writes[ref.step] = {write.cell, vacated ? std::nullopt : write.keeps, write.from};
}

void Draft::set_state(CellRef ref, std::string bytes) {
    if (bytes == state(ref)) return;
    Page& page = pages_[ref.page];
    std::size_t total = bytes.size();
    for (const auto& [step, kept] : page.states) total += step != ref.step ? kept.size() : 0;
    if (page.chunk->changes) {
        for (const auto& [step, kept] : page.chunk->changes->states())
            total += step != ref.step && !page.states.contains(step) ? kept.size() : 0;
    }
    if (bytes.size() > state(ref).size()) changes::expect_states_fit_a_chunk(total);
    const auto before = page.states.find(ref.step);
    journal_.push_back(
        {ref,
         true,
         {},
         before != page.states.end() ? std::optional(before->second) : std::nullopt});
    page.states[ref.step] = std::move(bytes);
}

void Draft::take_back() {
    for (; !journal_.empty(); journal_.pop_back()) {
        auto& [ref, of_state, write, state] = journal_.back();
        Page& page = pages_[ref.page];
        if (of_state) {
            page.states.erase(ref.step);
            if (state) page.states[ref.step] = std::move(*state);
        } else {
            page.writes.erase(ref.step);
            page.has_write.set(ref.step, write.has_value());
            if (write) page.writes[ref.step] = *write;
        }
    }
}

std::vector<world::World::Alteration> Draft::alterations_of(const Page& page) {
    std::vector<world::World::Alteration> cells;
    for (const auto& [step, write] : page.writes) {
        if (write.from) {
            world::World::Replacement moved =
                world_.moved(*node(*write.from), *page.node->child(step));
            if (moved.parcel == 0) moved.cell = write.cell;
            cells.push_back({moved, std::nullopt});
        } else if (write.cell != (*page.chunk)[step] || write.keeps != Orientation()) {
            cells.push_back({{step, write.cell}, write.keeps});
        }
    }
    return cells;
}

/// The finest level goes first, so that a block which changes keeps what has just changed inside.
void Draft::commit() {
    std::vector<Page*> changed;
    for (Page& page : pages_) {
        if (!page.writes.empty() || !page.states.empty()) changed.push_back(&page);
    }
    const auto depth = [](const Page* page) { return page->node->depth(); };
    std::ranges::stable_sort(changed, std::greater(), depth);
    for (auto first = changed.begin(); first != changed.end();) {
        // What moves is taken up from every chunk of the level before any is altered.
        std::vector<std::vector<world::World::Alteration>> level;
        for (auto page = first; page != changed.end() && depth(*page) == depth(*first); ++page)
            level.push_back(alterations_of(**page));
        for (const auto& cells : level) {
            Page& page = **first++;
            std::vector<changes::CellState> states;
            for (auto& [step, bytes] : page.states) states.push_back({step, std::move(bytes)});
            world_.alter(*page.node, cells, std::move(states));
        }
    }
}

}  // namespace inward::sim
