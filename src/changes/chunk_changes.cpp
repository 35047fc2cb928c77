#include "inward/changes/chunk_changes.hpp"

#include <algorithm>
#include <map>

namespace inward {

ChunkChanges::ChunkChanges(const ChunkFile& file, const Catalog& catalog)
    : block_(catalog.parse(file.block)), origin_(file.origin) {
    std::vector<Cell> palette;
    palette.reserve(file.palette.size());
    for (const std::string& name : file.palette) palette.push_back(catalog.parse(name));
    for (std::size_t edit = 0; edit < file.steps.size(); ++edit) {
        changes_.push_back(
            {file.steps[edit], false, file.stamps[edit], palette[file.palette_indices[edit]]});
    }
    std::vector<Change> marks;
    for (const Step step : file.marks) marks.emplace_back((*this)[step]).marked = true;
    exchange(marks);
}

ChunkFile ChunkChanges::to_file(const Catalog& catalog) const {
    ChunkFile file;
    file.block = catalog.name(block_);
    file.origin = origin_;
    std::map<Cell, std::uint16_t> palette;
    for (const Change& change : changes_) {
        if (change.marked) file.marks.push_back(change.step);
        if (!change.replaced()) continue;
        const auto [entry, is_new] = palette.emplace(change.cell, palette.size());
        if (is_new) file.palette.push_back(catalog.name(change.cell));
        file.steps.push_back(change.step);
        file.palette_indices.push_back(entry->second);
        file.stamps.push_back(change.stamp);
    }
    return file;
}

Change ChunkChanges::operator[](Step step) const {
    const auto found = std::ranges::lower_bound(changes_, step, {}, &Change::step);
    return found != changes_.end() && found->step == step ? *found : Change{step, false, 0, {}};
}

void ChunkChanges::exchange(std::span<Change> others) {
    std::vector<Change> merged;
    merged.reserve(changes_.size() + others.size());
    auto kept = changes_.cbegin();
    for (Change& other : others) {
        const auto at =
            std::ranges::lower_bound(kept, changes_.cend(), other.step, {}, &Change::step);
        merged.insert(merged.end(), kept, at);
        if (other.marked || other.replaced()) merged.push_back(other);
        const bool had_one = at != changes_.cend() && at->step == other.step;
        other = had_one ? *at : Change{other.step, false, 0, {}};
        kept = had_one ? at + 1 : at;
    }
    merged.insert(merged.end(), kept, changes_.cend());
    changes_ = std::move(merged);
}

void ChunkChanges::apply_to(Blocks& blocks) const {
    for (const Change& change : changes_) {
        if (change.replaced()) blocks.set(change.step, change.cell);
    }
    blocks.compact();
}

}  // namespace inward
