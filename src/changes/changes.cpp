#include "inward/changes/changes.hpp"

#include <algorithm>
#include <limits>

#include "inward/core/error.hpp"

namespace inward {

SaveUpdate ChangesSnapshot::to_update(SaveState state, const Catalog& catalog) const {
    state.last_stamp = last_stamp;
    SaveUpdate update{std::move(state), {}, discarded, expired};
    for (const auto& [name, changes] : objects) {
        update.chunks.emplace_back(name, encode_chunk_file(changes->to_file(catalog), name));
    }
    // The order of a hash table must not reach the file.
    std::ranges::sort(update.chunks);
    return update;
}

Changes::Changes(const Catalog& catalog, std::unique_ptr<SaveFile> save)
    : catalog_(catalog), save_(std::move(save)) {
    if (!save_) return;
    last_stamp_ = save_->state().last_stamp;
    expired_ = save_->discarded();
}

SharedChanges Changes::find(const ChunkName& name) const {
    if (const auto object = objects_.find(name); object != objects_.end()) return object->second;
    const std::optional<ChunkFile> file = save_ ? save_->chunk(name) : std::nullopt;
    if (!file) return nullptr;
    try {
        return std::make_shared<ChunkChanges>(*file, catalog_);
    } catch (const Error& error) {
        fail(save_->path().string(), ": chunk file ", to_hex(name), " is damaged: ", error.what());
    }
}

SharedChanges Changes::find_marked(const ChunkName& name) const {
    SharedChanges changes = find(name);
    if (!changes) fail(save_->path().string(), ": chunk file ", to_hex(name), " is missing");
    return changes;
}

std::size_t Changes::count_edits(const ChunkName& name, std::size_t enough) const {
    std::size_t edits = 0;
    for (std::vector<ChunkName> uncounted{name}; !uncounted.empty() && edits < enough;) {
        const ChunkName chunk = uncounted.back();
        uncounted.pop_back();
        const SharedChanges changes = find_marked(chunk);
        for (const Change& change : changes->all()) {
            if (change.replaced()) ++edits;
            if (change.marked) uncounted.push_back(child_name(chunk, change.step, change.stamp));
        }
    }
    return std::min(edits, enough);
}

Stamp Changes::new_stamp() {
    if (last_stamp_ == std::numeric_limits<Stamp>::max()) {
        fail("this world has reached the limit of ", last_stamp_, " edits");
    }
    return ++last_stamp_;
}

SharedChanges Changes::exchange(const ChunkName& name, ChunkChanges current,
                                std::span<Change> others) {
    for (const Change& coming : others) {
        if (coming.marked) discarded_.erase(child_name(name, coming.step, coming.stamp));
    }
    current.exchange(others);
    for (const Change& gone : others) {
        if (gone.marked) discarded_.insert(child_name(name, gone.step, gone.stamp));
    }
    return objects_[name] = std::make_shared<ChunkChanges>(std::move(current));
}

ChangesSnapshot Changes::snapshot() const {
    return {{objects_.begin(), objects_.end()},
            {discarded_.begin(), discarded_.end()},
            expired_,
            last_stamp_};
}

void Changes::drop_saved(const ChangesSnapshot& snapshot, std::unique_ptr<SaveFile> save) {
    save_ = std::move(save);
    expired_.clear();
    for (const auto& [name, saved] : snapshot.objects) {
        const auto object = objects_.find(name);
        if (object != objects_.end() && object->second == saved) objects_.erase(object);
    }
}

}  // namespace inward
