#include "inward/changes/changes.hpp"

#include <algorithm>
#include <limits>

#include "inward/core/error.hpp"

namespace inward::changes {
namespace {

std::set<ChunkName> names_of_children(const ChunkFile& file, const ChunkName& name) {
    std::set<ChunkName> names;
    for (const ChunkLink& child : marked_children(file, name)) names.insert(child.name());
    return names;
}

Hash operator^(const Hash& a, const Hash& b) {
    return {a.low ^ b.low, a.high ^ b.high};
}

}  // namespace

SaveUpdate ChangesSnapshot::to_update(const TypeTable& types) {
    SaveUpdate update = rest;
    update.collected = [this, &types](const ChunkFile& file) {
        collected[file.link.stamp] = std::make_shared<ChunkChanges>(file, types);
    };
    const std::vector<Parcel> in_hand = parcels_in_hand(rest.state);
    std::set<Parcel> held(in_hand.begin(), in_hand.end());
    const auto add = [&](const ChunkName& name, const ChunkChanges& changes) {
        const ChunkFile& file = update.chunks.emplace_back(name, changes.to_file(types)).second;
        for (const SavedParcel& inside : file.parcels) held.insert(unturned(inside.parcel));
    };
    update.chunks.reserve(objects.size());
    for (const auto& [name, changes] : objects) add(name, *changes);
    // A parcel holds only lower numbers.
    for (auto parcel = parcels.rbegin(); parcel != parcels.rend(); ++parcel) {
        if (!held.contains(parcel->first)) continue;
        add(parcel->second->link().name(), *parcel->second);
        stored.push_back(parcel->first);
    }
    return update;
}

Changes::Changes(const TypeTable& types, std::unique_ptr<SaveFile> save,
                 const std::optional<SaveOverlay>& overlay)
    : types_(&types), save_(std::move(save)) {
    if (save_) {
        edited_ = save_->state().edited;
        last_parcel_ = save_->state().parcels;
        expired_.insert(save_->state().discarded.begin(), save_->state().discarded.end());
    }
    if (overlay) lay_over(*overlay);
}

/// Its chunk files become change objects. Whatever only the save marks then lies out of reach, and
/// whatever the save discarded may be in reach again.
void Changes::lay_over(const SaveOverlay& overlay) {
    for (const auto& [name, file] : overlay.chunks) {
        const ChunkChanges changes(file, types());
        if (file.label) {
            add_parcel(changes, parcel_content(file));
            continue;
        }
        objects_[name] = std::make_shared<ChunkChanges>(changes);
        note_difference(name, changes.all(), changes.states());
        const std::set<ChunkName> children = names_of_children(file, name);
        for (const ChunkName& child : children) expired_.erase(child);
        if (!save_ || !save_->has_chunk(name)) continue;
        try {
            const ChunkFile saved = save_->chunk(name);
            note_difference(name, from_file(saved, name)->all(), saved.states);
            std::ranges::set_difference(names_of_children(saved, name), children,
                                        std::back_inserter(abandoned_));
        } catch (const Error&) {
            // The overlay takes the place of that damage.
        }
    }
    if (edited_ && !overlay.state.edited) abandoned_.push_back(root_chunk_name);
    edited_ = overlay.state.edited;
    last_parcel_ = std::max(last_parcel_, overlay.state.parcels);
}

void Changes::note_difference(const ChunkName& chunk, std::span<const Change> changes,
                              std::span<const CellState> states) {
    for (const auto& [step, bytes] : states) {
        if (!bytes.empty()) difference_ = difference_ ^ hash_of(chunk, step, hash_text(bytes));
    }
    for (const Change& change : changes) {
        if (!change.replaced()) continue;
        difference_ = difference_ ^ hash_of(chunk, change.step, change.stamp, change.cell.type,
                                            change.cell.variant, change.parcel);
    }
}

bool Changes::unsaved() const {
    return difference_ != Hash() || difference_being_saved_ != Hash() || !abandoned_.empty();
}

std::size_t Changes::object_count() const {
    return objects_.size() + (being_saved_ ? being_saved_->objects.size() - overtaken_ : 0);
}

SharedChanges Changes::from_file(const ChunkFile& file, const ChunkName& name) const {
    return save_->at_chunk(name, [&] { return std::make_shared<ChunkChanges>(file, types()); });
}

SharedChanges Changes::find(const ChunkName& name) const {
    if (const auto object = objects_.find(name); object != objects_.end()) return object->second;
    if (being_saved_ && being_saved_->objects.contains(name)) return being_saved_->objects.at(name);
    return from_file(save_->chunk(name), name);
}

std::size_t Changes::count_edits(const ChunkName& name, SharedChanges changes,
                                 std::size_t enough) const {
    if (changes->label() != nullptr) return std::min<std::size_t>(changes->label()->edits, enough);
    std::size_t edits = 0;
    for (std::vector<ChunkName> uncounted{name}; !uncounted.empty() && edits < enough;) {
        const ChunkName chunk = uncounted.back();
        uncounted.pop_back();
        if (chunk != name) changes = find(chunk);
        edits += changes->work_count();
        for (const Change& change : changes->all()) {
            if (change.marked) {
                uncounted.push_back(child_name(chunk, change.step, change.stamp));
            } else if (change.parcel != 0) {
                edits += parcel(unturned(change.parcel))->label()->edits;
            }
        }
    }
    return std::min(edits, enough);
}

Stamp Changes::next_stamp(const ChunkName& chunk, const Change& block) const {
    for (Stamp stamp = block.stamp + 1; stamp != 0; ++stamp) {
        if (!is_discarded(child_name(chunk, block.step, stamp))) return stamp;
    }
    fail("that block has reached the limit of ", std::numeric_limits<Stamp>::max(),
         " replacements");
}

SharedChanges Changes::exchange(const ChunkName& name, const ChunkChanges& current,
                                std::span<Change> others, std::span<CellState> other_states) {
    for (const Change& coming : others) {
        digest_ = hash_of(digest_, name, coming.step, coming.cell.variant,
                          types().catalog()[coming.cell].name_hash, coming.replaced());
        if (coming.parcel != 0) digest_ = hash_of(digest_, coming.parcel);
        if (coming.marked) discarded_.erase(child_name(name, coming.step, coming.stamp));
    }
    for (const auto& [step, bytes] : other_states)
        digest_ = hash_of(digest_, name, step, hash_text(bytes));
    note_difference(name, others, other_states);
    SharedChanges changed = std::make_shared<ChunkChanges>(current.exchanged(others, other_states));
    note_difference(name, others, other_states);
    for (const Change& gone : others) {
        if (!gone.marked) continue;
        const Change now = (*changed)[gone.step];
        if (!now.marked || now.stamp != gone.stamp)
            discarded_.insert(child_name(name, gone.step, gone.stamp));
    }
    const bool is_new = objects_.insert_or_assign(name, changed).second;
    if (is_new && being_saved_ && being_saved_->objects.contains(name)) ++overtaken_;
    edited_ = true;
    return changed;
}

ChangesSnapshot& Changes::begin_save(SaveState state) {
    SaveUpdate rest{std::move(state), {}, unsaved()};
    rest.state.edited = edited_;
    rest.state.parcels = last_parcel_;
    rest.state.discarded.assign(discarded_.begin(), discarded_.end());
    rest.abandoned = abandoned_;
    // With no block changed the previous save stays, and it may need what has expired.
    std::ranges::copy(
        expired_, std::back_inserter(rest.changes_blocks ? rest.expired : rest.state.discarded));
    being_saved_ = std::make_unique<ChangesSnapshot>(
        ChangesSnapshot{std::exchange(objects_, {}), std::exchange(parcels_, {}), std::move(rest)});
    difference_being_saved_ = std::exchange(difference_, {});
    overtaken_ = 0;
    return *being_saved_;
}

Changes::Dropped Changes::saved_as(std::unique_ptr<SaveFile> save) {
    if (!being_saved_->rest.expired.empty()) expired_.clear();
    abandoned_.clear();
    difference_being_saved_ = {};
    take_back_parcels(true);
    return {std::move(being_saved_), std::exchange(save_, std::move(save))};
}

void Changes::cancel_save() {
    difference_ = difference_ ^ std::exchange(difference_being_saved_, {});
    take_back_parcels(false);
    const ChangeObjects newer = std::exchange(objects_, std::move(being_saved_->objects));
    being_saved_.reset();
    for (const auto& [name, changes] : newer) objects_[name] = changes;
}

}  // namespace inward::changes
