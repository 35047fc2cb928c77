#include "inward/changes/storage/save_file.hpp"

#include "database.hpp"
#include "inward/changes/storage/archive.hpp"
#include "inward/changes/storage/pack_list.hpp"
#include "parcel_list.hpp"
#include "rollback_journal.hpp"
#include "schema.hpp"

namespace inward::changes {
namespace {

/// Reports the Error of one part of a check, so that the other parts still run.
void check_part(const Reporter& report, const std::function<void()>& part) {
    try {
        part();
    } catch (const Error& error) {
        report(error.what());
    }
}

}  // namespace

struct SaveFile::Reader {
    Reader(const std::filesystem::path& path, FrozenFile& file)
        : database(path, Database::Access::read, "cannot read " + path.string(), &file) {
        expect_tables(database, path);
        select_chunk.emplace(database, select_chunk_sql);
    }

    Database database;
    std::optional<Statement> select_chunk;
};

SaveFile::SaveFile(const std::filesystem::path& path, const SaveFile* earlier)
    : SaveFile(path, freeze_save(path, earlier != nullptr ? earlier->file_->file() : nullptr)) {}

SaveFile::SaveFile(std::filesystem::path path, std::unique_ptr<FrozenFile> file)
    : path_(std::move(path)), file_(std::move(file)) {
    format_ = expect_save_header(*file_, path_);
    reader_ = std::make_unique<Reader>(path_, *file_);
    facts_ = read_facts(reader_->database, facts_name(), path_);
    state_ = read_state(reader_->database, path_);
    why_read_only_ = file_->file()->why_read_only();

    // A write is confirmed once it is over. If it was not, the file may have been parted from its
    // journal in between, and only adding up every chunk file can tell.
    if (read_confirmed(reader_->database) != state_.revision.id)
        expect_tally(reader_->database, state_.revision.chunks, path_);
}

SaveFile::~SaveFile() = default;

void SaveFile::clear_journal(const Reporter& report) const {
    if (why_read_only_) return;
    const OpenFile::Lock lock(*file_->file(), OpenFile::Lock::Kind::writing);
    changes::clear_journal(path_, file_->file(), report);
}

void SaveFile::keep_in_memory() const {
    file_->keep_all();
}

std::vector<content::PackSet> SaveFile::packs() const {
    Statement query(reader_->database, "SELECT sealed FROM world WHERE name = ?");
    const auto find = [&](const Hash& name) {
        if (!query.with(name).step()) fail("it is missing");
        std::string bytes = unseal(query.bytes(0), name, content::max_pack_bytes).bytes;
        if (hash_text(bytes) != name) fail("it is not the one that was saved");
        return bytes;
    };
    return assemble_packs(facts_, find, path_);
}

std::optional<SaveOverlay> SaveFile::previous() const {
    std::optional<SaveState> state;
    NamedChunkFiles chunks;
    Tally found;
    std::optional<Tally> expected;
    Statement query(reader_->database, "SELECT name, sealed FROM previous");
    while (query.step()) {
        const ChunkName name{query.hash(0)};
        const std::string_view sealed = query.bytes(1);
        try {
            if (name == previous_tally_name()) {
                expected = from_archive<Tally>(unseal(sealed, name, sizeof(Tally)).bytes);
                continue;
            }
            found.add(sealed);
            if (name == state_name()) {
                state = from_archive<SaveState>(unseal(sealed, name, max_record_bytes).bytes);
            } else {
                chunks.emplace_back(name, unseal_chunk_file(sealed, name));
            }
        } catch (const Error& error) {
            fail(path_.string(), ": record ", to_hex(name),
                 " of the previous save is damaged: ", error.what());
        }
    }
    if (found != expected.value_or(Tally())) {
        fail(path_.string(), ": the previous save is damaged: some of its records are missing");
    }
    if (!state) return std::nullopt;
    return SaveOverlay{std::move(*state), std::move(chunks)};
}

std::map<Parcel, Hash> SaveFile::parcels() const {
    std::map<Parcel, Hash> contents;
    const ParcelList list = ParcelList::of(reader_->database, state_.parcels);
    for (const auto& [number, entry] : list.entries()) {
        if (entry.content) contents.emplace_hint(contents.end(), number, *entry.content);
    }
    return contents;
}

std::vector<CachedChunk> SaveFile::cache() const {
    try {
        Statement query(reader_->database, select_state_sql);
        if (!query.with(cache_name()).step()) return {};
        return from_archive<std::vector<CachedChunk>>(
            unseal(query.bytes(0), cache_name(), max_record_bytes).bytes);
    } catch (const Error&) {
        return {};
    }
}

bool SaveFile::has_chunk(const ChunkName& name) const {
    return reader_->select_chunk->with(name).step();
}

ChunkFile SaveFile::chunk(const ChunkName& name) const {
    Statement& query = reader_->select_chunk->with(name);
    if (!query.step()) fail_at(name, "is missing");
    return at_chunk(name, [&] {
        const Unsealed record = unseal(query.bytes(0), name, max_chunk_file_bytes);
        if (record.serial > state_.revision.serial) fail("it comes from a later save");
        return decode_chunk_file(record.bytes, name);
    });
}

void SaveFile::fail_at(const ChunkName& name, std::string_view how) const {
    fail(path_.string(), ": chunk file ", to_hex(name), " ", how);
}

void SaveFile::for_each_chunk(
    const std::function<void(const ChunkName&, std::string_view sealed)>& visit) const {
    Statement query(reader_->database, "SELECT name, sealed FROM chunks ORDER BY name");
    while (query.step()) visit({query.hash(0)}, query.bytes(1));
}

void SaveFile::check(const Reporter& report_problem) const {
    bool sound = true;
    const Reporter report = [&](const std::string& problem) {
        sound = false;
        report_problem(problem);
    };
    check_part(report, [&] { expect_sound_tables(reader_->database, path_); });
    check_part(report, [&] {
        if (read_facts(reader_->database, spare_facts_name(), path_) == facts_) return;
        fail(path_.string(), ": the record of the world differs from its spare copy");
    });
    check_part(report, [&] { packs(); });
    check_part(report, [&] { previous(); });
    check_part(report, [&] {
        for_each_chunk([&](const ChunkName& name, std::string_view) {
            check_part(report, [&] { chunk(name); });
        });
        expect_tally(reader_->database, state_.revision.chunks, path_);
    });
    if (!sound) return;
    const std::optional<ParcelList> listed = ParcelList::stored_in(reader_->database);
    if (listed && !listed->covers(ParcelList::counted_in(reader_->database)))
        report(path_.string() + ": its list of parcels is not that of its chunk files");
}

void SaveFile::copy(const std::function<void(std::string_view)>& take) const {
    constexpr std::uint64_t piece_bytes = 64 * page_bytes;
    for (std::uint64_t offset = 0; offset < file_->size(); offset += piece_bytes) {
        std::string piece(std::min(piece_bytes, file_->size() - offset), '\0');
        try {
            file_->read(offset, piece);
        } catch (const Error& error) {
            fail("cannot read ", path_.string(), ": ", error.what());
        }
        take(piece);
    }
}

std::string SaveFile::bytes() const {
    std::string all;
    copy([&](std::string_view piece) { all += piece; });
    return all;
}

bool save_exists(const std::filesystem::path& path) {
    std::error_code ignored;
    return exists(path, ignored);
}

}  // namespace inward::changes
