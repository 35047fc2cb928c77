#include "inward/game/saver.hpp"

#include "inward/storage/archive.hpp"

namespace inward {
namespace {

/// Follows from the last revision and all that is written, so two different saves never share one.
std::uint64_t next_revision(const SaveUpdate& update) {
    Hash hash = hash_text(encode(update.state, {}));
    for (const auto& [name, bytes] : update.chunks) hash = hash_of(hash, hash_text(bytes));
    return hash.low;
}

}  // namespace

void Saver::begin(const std::filesystem::path& path, SaveState state, const Changes& changes,
                  const Catalog& catalog) {
    std::optional<SaveVersion> base;
    if (const SaveFile* const save = changes.save()) base = {save->path(), save->state().revision};
    state.revision = base ? base->revision : 0;

    written_ = std::async(std::launch::async, [path, base, &catalog, state = std::move(state),
                                               snapshot = changes.snapshot()]() mutable {
        SaveUpdate update = snapshot.to_update(std::move(state), catalog);
        update.state.revision = next_revision(update);
        std::error_code missing;
        if (!base) {
            create_save(path, catalog.packs(), update);
        } else if (path == base->path || std::filesystem::equivalent(path, base->path, missing)) {
            update_save(*base, update);
        } else {
            copy_save(*base, path, update);
        }
        return Written{std::move(snapshot), std::make_unique<SaveFile>(path)};
    });
}

bool Saver::ready() const {
    return busy() && written_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Saver::finish(Changes& changes) {
    if (!busy()) return;
    Written written = written_.get();
    changes.drop_saved(written.snapshot, std::move(written.file));
}

}  // namespace inward
