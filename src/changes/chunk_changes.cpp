#include "inward/changes/chunk_changes.hpp"

#include <algorithm>

namespace inward::changes {

ChunkChanges::ChunkChanges(const ChunkFile& file, const TypeTable& types)
    : link_(file.link), block_(types.from_saved(file.block)), origin_(file.origin) {
    changes_.reserve(file.edits.size());
    for (const SavedEdit& edit : file.edits) {
        changes_.push_back({edit.step, false, edit.stamp, types.from_saved(edit.cell)});
    }
    std::vector<Change> marks;
    for (const Step step : file.marks) marks.emplace_back((*this)[step]).marked = true;
    if (!marks.empty()) *this = exchanged(marks);
    marks.clear();
    for (const auto [step, parcel] : file.parcels)
        marks.emplace_back((*this)[step]).parcel = parcel;
    if (!marks.empty()) *this = exchanged(marks);
    set_states(file.states);
    if (file.label) label_ = std::make_shared<const ParcelLabel>(*file.label);
    if (const Provenance* const from = provenance()) {
        types.from_saved(from->root);
        for (const Provenance::Placed& placed : from->placed) types.from_saved(placed.block);
    }
}

ChunkFile ChunkChanges::to_file(const TypeTable& types) const {
    ChunkFile file{link_, types.to_saved(block_), origin_, {}, {}};
    for (const Change& change : changes_) {
        if (change.marked) file.marks.push_back(change.step);
        if (change.parcel != 0) file.parcels.push_back({change.step, change.parcel});
        if (change.replaced())
            file.edits.push_back({change.step, types.to_saved(change.cell), change.stamp});
    }
    if (states_) file.states = *states_;
    if (label_) file.label = *label_;
    return file;
}

Change ChunkChanges::operator[](Step step) const {
    const std::span<const Change> changes = all();
    const auto found = std::ranges::lower_bound(changes, step, {}, &Change::step);
    return found != changes.end() && found->step == step ? *found : Change{step, false, 0, {}};
}

std::size_t ChunkChanges::edit_count() const {
    return std::ranges::count_if(all(), &Change::replaced);
}

std::size_t ChunkChanges::work_count() const {
    return edit_count() + std::ranges::count_if(states(), [&](const CellState& kept) {
               return !(*this)[kept.step].replaced();
           });
}

std::string_view ChunkChanges::state(Step step) const {
    const std::span<const CellState> kept = states();
    const auto found = std::ranges::lower_bound(kept, step, {}, &CellState::step);
    return found != kept.end() && found->step == step ? found->bytes : std::string_view();
}

void ChunkChanges::set_states(std::vector<CellState> states) {
    std::erase_if(states, [](const CellState& one) { return one.bytes.empty(); });
    std::ranges::sort(states, {}, &CellState::step);
    states_ =
        states.empty() ? nullptr : std::make_shared<std::vector<CellState>>(std::move(states));
}

ChunkChanges ChunkChanges::exchanged(std::span<Change> others,
                                     std::span<CellState> other_states) const {
    ChunkChanges result(link_, block_, origin_);
    result.states_ = states_;
    if (!other_states.empty()) {
        std::vector<CellState> both;
        std::ranges::set_union(other_states, states(), std::back_inserter(both), {},
                               &CellState::step, &CellState::step);
        result.set_states(std::move(both));
        for (CellState& other : other_states) other.bytes = state(other.step);
    }
    auto& merged = result.changes_;
    merged.reserve(changes_.size() + others.size());
    const Change* kept = changes_.data();
    const Change* const end = kept + changes_.size();
    for (Change& other : others) {
        const Change* const at = std::ranges::lower_bound(kept, end, other.step, {}, &Change::step);
        merged.insert(merged.end(), kept, at);
        if (other.filled() || other.replaced()) merged.push_back(other);
        const bool had_one = at != end && at->step == other.step;
        other = had_one ? *at : Change{other.step, false, 0, {}};
        kept = had_one ? at + 1 : at;
    }
    merged.insert(merged.end(), kept, end);
    return result;
}

ChunkChanges ChunkChanges::moved(const ChunkLink& link, std::optional<ParcelLabel> label) const {
    ChunkChanges result = *this;
    result.link_ = link;
    result.label_ = label ? std::make_shared<const ParcelLabel>(std::move(*label)) : nullptr;
    return result;
}

ChunkChanges ChunkChanges::turned(Orientation turn) const {
    if (!turn.turns()) return *this;
    ParcelLabel label = *label_;
    if (std::optional<Provenance>& from = label.provenance) {
        from->turn = static_cast<std::uint8_t>((turn * Orientation(from->turn)).number());
        for (Step& step : from->path) step = turn(step);
    }
    ChunkChanges result = moved(link_, std::move(label));
    for (Change& change : result.changes_) {
        change.step = turn(change.step);
        change.parcel = changes::turned(change.parcel, turn);
    }
    std::vector<CellState> kept(states().begin(), states().end());
    for (CellState& one : kept) one.step = turn(one.step);
    result.set_states(std::move(kept));
    std::sort(result.changes_.begin(), result.changes_.end(),
              [](const Change& one, const Change& other) { return one.step < other.step; });
    return result;
}

void ChunkChanges::apply_to(Blocks& blocks) const {
    for (const Change& change : changes_) {
        if (change.replaced()) blocks.set(change.step, change.cell);
    }
    blocks.compact();
}

}  // namespace inward::changes
