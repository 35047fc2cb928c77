#include "inward/changes/storage/save_writer.hpp"

#include <algorithm>
#include <fstream>

#include "inward/changes/storage/archive.hpp"
#include "inward/changes/storage/pack_list.hpp"
#include "inward/core/files.hpp"
#include "inward/core/platform.hpp"
#include "rollback_journal.hpp"
#include "rows.hpp"
#include "schema.hpp"

namespace inward::changes {
namespace {

namespace fs = std::filesystem;

/// EXTRA also syncs the folder once the journal is gone, without which a loss of power could bring
/// it back and undo the save. Deleted rows are wiped, so that a salvage cannot find them.
constexpr const char* durable_sql =
    "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; BEGIN IMMEDIATE";

std::string cannot_save(const fs::path& path) {
    return "cannot save to " + path.string();
}

/// An empty file, as from `mktemp`, holds nothing to lose.
bool occupied(const fs::path& path) {
    std::error_code ignored;
    return save_exists(path) && fs::file_size(path, ignored) != 0;
}

/// Of two programs that race to one name, one is refused.
void move_into_place(const fs::path& draft, const fs::path& path) {
    std::error_code problem = platform::name_unless_taken(draft, path);
    // Some file systems cannot do that.
    if (problem && !occupied(path)) fs::rename(draft, path, problem);
    if (problem) fail(cannot_save(path), ": ", problem.message());
}

/// Builds a save under another name, so that half of one is never seen. `begin` may write the
/// draft's first bytes, and `write` has a transaction on it.
std::unique_ptr<SaveFile> write_new(const fs::path& path,
                                    const std::function<void(std::ostream&)>& begin,
                                    const std::function<Revision(const Database&)>& write) {
    if (occupied(path)) fail(cannot_save(path), ": it exists, and a save never replaces another");
    std::shared_ptr<const OpenFile> file;
    {
        const DraftFile draft(path);
        std::ofstream bytes(draft.path(), std::ios::binary);
        if (bytes) begin(bytes);
        bytes.close();
        if (!bytes) fail_with_errno("save to", path);
        file = std::make_shared<OpenFile>(draft.path());
        file->claim();
        {
            const Database database(draft.path(), Database::Access::write, cannot_save(path));
            database.execute(concat("PRAGMA page_size = ", page_bytes,
                                    "; PRAGMA journal_mode = OFF; ", durable_sql)
                                 .c_str());
            confirm(database, write(database));
            database.execute("COMMIT");
            shrink_if_loose(database);
        }
        move_into_place(draft.path(), path);
    }
    try {
        sync_to_disk(path.parent_path());
        return std::make_unique<SaveFile>(path, freeze_save(path, file));
    } catch (const Error&) {
        // The game goes on as if there were no such file, so there must be none.
        std::error_code ignored;
        fs::remove(path, ignored);
        throw;
    }
}

void write_world(const Database& database, const WorldFacts& facts,
                 const content::Catalog& catalog) {
    Statement replace(database, "REPLACE INTO world VALUES (?, ?)");
    // A pack's record is named by its bytes, so one that is there already is the same.
    Statement add(database, "INSERT OR IGNORE INTO world VALUES (?, ?)");
    const auto put = [&](Statement& insert, const Hash& name, std::string_view bytes) {
        // Of two copies, a salvage takes the one with the higher serial.
        const std::string sealed = seal(bytes, name, static_cast<Serial>(1 + facts.imports.size()));
        insert.with(name, sealed).step();
    };
    // Nothing can be rescued without the facts, so they lie on both sides of the packs.
    const PackRecords packs(catalog);
    put(replace, facts_name(), to_archive(facts));
    for (const std::string& list : packs.lists) put(add, hash_text(list), list);
    for (const auto& [name, bytes] : packs.files) put(add, name, bytes);
    put(replace, spare_facts_name(), to_archive(facts));
}

Revision write_update(const Database& database, const SaveState& last, const SaveUpdate& update) {
    if (update.facts != nullptr) write_world(database, *update.facts, *update.catalog);
    return write_rows(database, last, update);
}

}  // namespace

/// The one friend of SaveFile: it needs a save's claim and frozen bytes.
class SaveWriter {
public:
    static std::unique_ptr<SaveFile> update(const SaveFile& base, const SaveUpdate& update) {
        const fs::path& path = base.path();
        std::shared_ptr<const OpenFile> file = base.file_->file();
        const bool same_file = file->is_at(path);
        if (!same_file) {
            file = std::make_shared<OpenFile>(path);
            expect_save_header(FrozenFile(file), path);
        }
        if (const auto why = file->why_read_only()) fail(cannot_save(path), ": ", *why);

        {
            const OpenFile::Lock lock(*file, OpenFile::Lock::Kind::writing);
            clear_journal(path, file, update.report);
            const Database database(path, Database::Access::write, cannot_save(path),
                                    same_file ? base.file_.get() : nullptr);
            database.execute(durable_sql);
            const SaveState last = read_state(database, path);
            if (last.revision.id != base.state().revision.id &&
                std::ranges::count(base.attempted_, last.revision.id) == 0) {
                fail(cannot_save(path), ": another program has saved there since this one read it");
            }
            // A crash may have left it unconfirmed, and this save's journal is known by it.
            confirm(database, last.revision);
            const Revision revision = write_update(database, last, update);
            base.attempted_.push_back(revision.id);
            database.execute("COMMIT");
            try {
                shrink_if_loose(database);
                confirm(database, revision);
            } catch (const Error&) {
                // The save is made. Unconfirmed, it only opens more slowly.
            }
        }
        return std::make_unique<SaveFile>(path, freeze_save(path, file));
    }
};

std::unique_ptr<SaveFile> create_save(const fs::path& path, const WorldFacts& facts,
                                      const content::Catalog& catalog, const SaveUpdate& update) {
    return write_new(
        path, [](std::ostream&) {},
        [&](const Database& database) {
            create_tables(database);
            write_world(database, facts, catalog);
            return write_rows(database, {}, update);
        });
}

std::unique_ptr<SaveFile> write_save(const fs::path& path, const SaveFile& base,
                                     const SaveUpdate& update) {
    std::error_code ignored;
    if (occupied(path) && fs::equivalent(path, base.path(), ignored)) {
        return SaveWriter::update(base, update);
    }
    return write_new(
        path, [&](std::ostream& out) { base.copy([&](std::string_view piece) { out << piece; }); },
        [&](const Database& database) { return write_update(database, base.state(), update); });
}

}  // namespace inward::changes
