#include "rollback_journal.hpp"

#include "database.hpp"
#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"
#include "inward/core/output.hpp"
#include "schema.hpp"

namespace inward::changes {
namespace {

namespace fs = std::filesystem;

// The layout is that of sqlite.org/fileformat.html, under "The Rollback Journal".
constexpr std::size_t journal_header_bytes = 28;
constexpr std::size_t journal_record_bytes = 4 + page_bytes + 4;
constexpr std::size_t largest_sector_bytes = 1 << 16;

std::uint32_t page_checksum(std::string_view page, std::uint32_t nonce) {
    constexpr int stride = 200;
    for (int at = static_cast<int>(page.size()) - stride; at > 0; at -= stride)
        nonce += static_cast<unsigned char>(page[at]);
    return nonce;
}

/// Nothing unless it is a journal such as saving writes. One that ends in the magic names a file.
std::optional<OldPages> parse_journal(std::string_view bytes) {
    const auto number_at = [&](std::size_t at) { return big_endian(bytes.substr(at, 4)); };
    const auto header_at = [&](std::size_t at) {
        return at + journal_header_bytes <= bytes.size() &&
               bytes.substr(at).starts_with(journal_signature);
    };
    if (!header_at(0) || bytes.ends_with(journal_signature)) return std::nullopt;
    const std::size_t sector = number_at(20);
    if (number_at(24) != page_bytes || sector < journal_header_bytes ||
        sector > largest_sector_bytes)
        return std::nullopt;

    OldPages old{std::uint64_t{number_at(16)} * page_bytes, {}};
    for (std::size_t at = 0; header_at(at); at = (at + sector - 1) / sector * sector) {
        std::uint32_t count = number_at(at + 8);
        const std::uint32_t nonce = number_at(at + 12);
        for (at += sector; count > 0; --count, at += journal_record_bytes) {
            if (at + journal_record_bytes > bytes.size() || number_at(at) == 0) return old;
            const std::string_view page = bytes.substr(at + 4, page_bytes);
            if (number_at(at + 4 + page_bytes) != page_checksum(page, nonce)) return old;
            const std::uint64_t offset = std::uint64_t{number_at(at) - 1} * page_bytes;
            if (offset < old.file_size) old.pages.emplace(offset, page);
        }
    }
    return old;
}

/// As much as can be read of a file that may be half written.
struct Condition {
    std::optional<std::uint64_t> confirmed;
    std::optional<std::uint64_t> revision;
    bool whole = false;
};

Condition condition_of(FrozenFile&& view, const fs::path& path) {
    Condition condition;
    try {
        expect_save_header(view, path);
        const Database database(path, Database::Access::read, "", &view);
        expect_tables(database, path);
        condition.confirmed = read_confirmed(database);
        const Revision revision = read_state(database, path).revision;
        condition.revision = revision.id;
        expect_sound_tables(database, path);
        expect_tally(database, revision.chunks, path);
        Statement rows(database,
                       "SELECT name, sealed FROM state UNION ALL SELECT name, sealed FROM world "
                       "UNION ALL SELECT name, sealed FROM chunks "
                       "UNION ALL SELECT name, sealed FROM previous");
        while (rows.step()) unseal(rows.bytes(1), rows.hash(0), max_record_bytes);
        condition.whole = true;
    } catch (const Error&) {
        // That is what was to be found out.
    }
    return condition;
}

/// There are three signs, and it takes two. The file needs mending; the journal mends it; and the
/// journal leads to a revision that the file itself names. A whole backup shows the last two only
/// if it is that very revision, and a crashed save shows the first and the last whatever other
/// damage it has.
bool belongs(const OldPages& old, const fs::path& path,
             const std::shared_ptr<const OpenFile>& file) {
    if (old.file_size > file->size()) return false;
    const Condition now = condition_of(FrozenFile(file), path);
    const Condition played = condition_of(FrozenFile(file, old), path);
    const bool named =
        played.revision && (played.revision == now.revision ||
                            played.revision == (now.confirmed ? now.confirmed : played.confirmed));
    return played.whole ? named || !now.whole : named && !now.whole;
}

struct FoundJournal {
    /// `unused` is one from a crash before the save was touched.
    enum class Kind { none, unused, own, foreign };

    Kind kind = Kind::none;
    OldPages old{};
};

FoundJournal find_journal(const fs::path& path, const std::shared_ptr<const OpenFile>& file) {
    using enum FoundJournal::Kind;
    const fs::path journal = journal_of(path);
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(journal, ignored);
    if (!exists(status)) return {none};
    std::string head(page_bytes, '\0');
    file->read(0, head);
    expect_known_format(head, path);

    const std::size_t most_bytes = 2 * file->size() + 2 * largest_sector_bytes;
    if (!is_regular_file(status) || file_size(journal, ignored) > most_bytes) return {foreign};
    const std::string bytes = read_file(journal, most_bytes);
    // SQLite writes the magic last, over zeros.
    const std::string start = bytes.substr(0, journal_signature.size());
    if (start != journal_signature &&
        journal_signature.starts_with(start.substr(0, start.find_last_not_of('\0') + 1)))
        return {unused};
    std::optional<OldPages> old = parse_journal(bytes);
    if (!old || !belongs(*old, path, file)) return {foreign};
    return {own, std::move(*old)};
}

}  // namespace

std::unique_ptr<FrozenFile> freeze_save(const fs::path& path,
                                        std::shared_ptr<const OpenFile> held) {
    if (!held || !held->is_at(path)) held = std::make_shared<OpenFile>(path);
    // The program that has the claim may write any part at any time.
    std::optional<OpenFile::Lock> lock;
    if (!held->claim()) lock.emplace(*held, OpenFile::Lock::Kind::reading);
    const FoundJournal journal = find_journal(path, held);
    auto frozen = journal.kind == FoundJournal::Kind::own
                      ? std::make_unique<FrozenFile>(held, journal.old)
                      : std::make_unique<FrozenFile>(held);
    if (lock) frozen->keep(0, frozen->size());
    return frozen;
}

void clear_journal(const fs::path& path, const std::shared_ptr<const OpenFile>& file,
                   const Reporter& report) {
    using enum FoundJournal::Kind;
    const FoundJournal found = find_journal(path, file);
    if (found.kind == none) return;
    const fs::path journal = journal_of(path);
    std::error_code problem;
    if (found.kind == foreign) {
        const fs::path aside = first_free_path(journal.string() + ".set-aside");
        fs::rename(journal, aside, problem);
        report(concat(journal.string(), " does not belong to ", path.string(), ", and ",
                      problem ? "is ignored" : "is set aside as " + aside.filename().string()));
        return;
    }
    if (found.kind == own) {
        for (const auto& [offset, page] : found.old.pages) file->write(offset, page);
        file->resize_and_sync(found.old.file_size);
    }
    if (fs::remove(journal, problem)) sync_to_disk(journal.parent_path());
}

}  // namespace inward::changes
