#include "inward/storage/save_writer.hpp"

#include <functional>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "schema.hpp"

namespace inward {
namespace {

namespace fs = std::filesystem;

std::string cannot_save(const fs::path& path) {
    return "cannot save to " + path.string();
}

void expect_unchanged(const Database& database, const SaveVersion& save) {
    if (read_state(database, save.path).revision == save.revision) return;
    fail(save.path.string(), " was changed by another program after this one read it");
}

void delete_branches(const Database& database, std::vector<ChunkName> tops) {
    Statement select(database, select_chunk_sql);
    Statement erase(database, "DELETE FROM chunks WHERE name = ?");
    while (!tops.empty()) {
        const ChunkName name = tops.back();
        tops.pop_back();
        if (!select.with(name).step()) continue;
        try {
            const ChunkFile file = decode_chunk_file(select.bytes(0), name);
            for (const ChunkName& child : marked_children(file, name)) tops.push_back(child);
        } catch (const Error&) {
            // Damage in a file that nothing reads must not stop a save. Its children stay behind.
        }
        select.reset();
        erase.with(name).step();
    }
}

/// Ends the transaction that the caller began. If it fails, closing the database rolls back.
void commit(const Database& database, const SaveUpdate& update) {
    delete_branches(database, update.expired);
    Statement put(database, "REPLACE INTO chunks VALUES (?, ?)");
    for (const auto& [name, bytes] : update.chunks) put.with(name, bytes).step();
    database.execute("DELETE FROM discarded");
    Statement list(database, "INSERT INTO discarded VALUES (?)");
    for (const ChunkName& name : update.discarded) list.with(name).step();
    write_state(database, update.state);
    database.execute("COMMIT");
}

/// A hard link cannot replace a file, so of two programs that race to one name, one is refused.
void move_into_place(const fs::path& draft, const fs::path& path) {
    std::error_code problem;
    fs::create_hard_link(draft, path, problem);
    // Some file systems have no links. An empty file, as from `mktemp`, holds nothing to lose.
    std::error_code ignored;
    const bool vacant = !fs::exists(path, ignored) || fs::file_size(path, ignored) == 0;
    if (problem && vacant) fs::rename(draft, path, problem);
    if (problem) fail(cannot_save(path), ": ", problem.message());
    sync_to_disk(path.parent_path());
}

/// Builds a save under another name, so that half of one is never seen.
void write_new(const fs::path& path, const std::function<void(const Database&)>& write) {
    const DraftFile draft(path);
    {
        const Database database(draft.path(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                                cannot_save(path));
        database.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL");
        write(database);
    }
    move_into_place(draft.path(), path);
}

}  // namespace

void update_save(const SaveVersion& save, const SaveUpdate& update) {
    const Database database(save.path, SQLITE_OPEN_READWRITE, cannot_save(save.path));
    // A rollback journal leaves one whole file between saves. Holding every page back until the
    // commit keeps the file readable for the game meanwhile.
    database.execute("PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF; BEGIN IMMEDIATE");
    expect_unchanged(database, save);
    commit(database, update);
}

void create_save(const fs::path& path, std::span<const Pack> packs, const SaveUpdate& update) {
    write_new(path, [&](const Database& database) {
        database.execute("BEGIN");
        create_tables(database);
        Statement put(database, "INSERT INTO pack_files VALUES (?, ?, ?)");
        for (const Pack& pack : packs) {
            for (const auto& [name, bytes] : pack.files()) put.with(pack.id(), name, bytes).step();
        }
        commit(database, update);
    });
}

void copy_save(const SaveVersion& from, const fs::path& to, const SaveUpdate& update) {
    write_new(to, [&](const Database& database) {
        database.copy_from(
            Database(from.path, SQLITE_OPEN_READONLY, "cannot read " + from.path.string()));
        database.execute("BEGIN");
        expect_unchanged(database, from);
        commit(database, update);
    });
}

}  // namespace inward
