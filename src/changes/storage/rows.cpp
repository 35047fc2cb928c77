#include "rows.hpp"

#include <algorithm>

#include "inward/changes/storage/archive.hpp"
#include "parcel_list.hpp"
#include "schema.hpp"

namespace inward::changes {
namespace {

/// Damage in a record that nothing reads must not stop a save.
template <class Read>
void unless_damaged(Read&& read) {
    try {
        read();
    } catch (const Error&) {
        // Whatever it held stays in the file.
    }
}

/// Changes chunk files, keeping the tally and the list of parcels right, and what is overwritten in
/// `previous`.
class RowWriter {
public:
    RowWriter(const Database& database, const SaveState& last)
        : database_(database),
          revision_{last.revision.serial + 1, last.revision.id, last.revision.chunks},
          parcels_(ParcelList::of(database, last.parcels)) {}

    void start_previous() {
        for (Statement rows(database_, "SELECT name, sealed FROM previous");
             !parcels_.entries().empty() && rows.step();)
            release({rows.hash(0)}, rows.bytes(1));
        database_.execute("DELETE FROM previous");
        Statement state(database_, select_state_sql);
        if (state.with(state_name()).step()) keep_as_previous(state_name(), state.bytes(0));
    }

    void finish_previous() {
        if (previous_.count == 0) return;
        const Hash name = previous_tally_name();
        keep_as_previous(name, seal(to_archive(previous_), name, revision_.serial));
    }

    void delete_branches(std::vector<ChunkName> tops, bool keep) {
        while (!tops.empty()) {
            const ChunkName name = tops.back();
            tops.pop_back();
            const std::optional<std::string> sealed = take_out(name, keep);
            if (!sealed) continue;
            erase_.with(name).step();
            unless_damaged([&] {
                for (const ChunkLink& child :
                     marked_children(unseal_chunk_file(*sealed, name), name))
                    tops.push_back(child.name());
            });
        }
    }

    void put(const ChunkName& name, const ChunkFile& file, bool keep) {
        // A save that seemed to fail may have written it, and a parcel never changes.
        if (file.label && parcels_.has(file.link.stamp)) return;
        const std::string plain = encode_chunk_file(file);
        // No reader would take it.
        if (plain.size() > max_chunk_file_bytes) fail("a chunk holds too much to be saved");
        const std::string sealed = seal(plain, name, revision_.serial);
        (take_out(name, keep && !file.label) ? replace_ : insert_).with(name, sealed).step();
        revision_.chunks.add(sealed);
        parcels_.add(file);
    }

    void collect_parcels(const SaveUpdate& update) {
        if (update.state.parcels == 0) return;
        std::vector<Parcel> in_hand = parcels_in_hand(update.state);
        const Hash state = state_name();
        Statement previous(database_, "SELECT sealed FROM previous WHERE name = ?");
        if (previous.with(state).step()) {
            unless_damaged([&] {
                std::ranges::copy(parcels_in_hand(from_archive<SaveState>(
                                      unseal(previous.bytes(0), state, max_record_bytes).bytes)),
                                  std::back_inserter(in_hand));
            });
        }
        // A parcel holds only lower numbers, so one pass downward finds them all.
        std::vector<Parcel> unheld;
        for (auto entry = parcels_.entries().rbegin(); entry != parcels_.entries().rend();
             ++entry) {
            const Parcel parcel = entry->first;
            if (entry->second.references > 0 || std::ranges::count(in_hand, parcel) > 0) continue;
            unheld.push_back(parcel);
            const ChunkName name = parcel_link(parcel).name();
            const std::optional<std::string> sealed = take_out(name, false);
            erase_.with(name).step();
            if (sealed) unless_damaged([&] { update.collected(unseal_chunk_file(*sealed, name)); });
        }
        for (const Parcel parcel : unheld) parcels_.erase(parcel);
        replace_state(parcel_list_name(), parcels_.encoded());
    }

    Revision put_state(SaveState state) {
        state.revision = revision_;
        state.revision.id = hash_text(to_archive(state)).low;
        replace_state(state_name(), to_archive(state));
        return state.revision;
    }

    /// With no bytes, the row is only deleted.
    void replace_state(const Hash& name, std::string_view bytes) {
        Statement(database_, "DELETE FROM state WHERE name = ?").with(name).step();
        if (bytes.empty()) return;
        const std::string sealed = seal(bytes, name, revision_.serial);
        Statement(database_, "INSERT INTO state VALUES (?, ?)").with(name, sealed).step();
    }

private:
    /// Accounts for a row that is about to go, if there is one.
    std::optional<std::string> take_out(const ChunkName& name, bool keep) {
        if (!select_.with(name).step()) return std::nullopt;
        std::string sealed(select_.bytes(0));
        select_.with();
        revision_.chunks.remove(sealed);
        if (keep) {
            keep_as_previous(name, sealed);
        } else {
            release(name, sealed);
        }
        return sealed;
    }

    void release(const ChunkName& name, std::string_view sealed) {
        if (parcels_.entries().empty() || name == state_name() || name == previous_tally_name())
            return;
        unless_damaged([&] { parcels_.remove(unseal_chunk_file(sealed, name)); });
    }

    void keep_as_previous(const Hash& name, std::string_view sealed) {
        keep_.with(name, sealed).step();
        previous_.add(sealed);
    }

    const Database& database_;
    Revision revision_;
    Tally previous_;
    ParcelList parcels_;
    Statement select_{database_, select_chunk_sql};
    Statement insert_{database_, "INSERT INTO chunks VALUES (?, ?)"};
    Statement replace_{database_, "UPDATE chunks SET sealed = ?2 WHERE name = ?1"};
    Statement erase_{database_, "DELETE FROM chunks WHERE name = ?"};
    Statement keep_{database_, "INSERT INTO previous (name, sealed) VALUES (?, ?)"};
};

}  // namespace

Revision write_rows(const Database& database, const SaveState& last, const SaveUpdate& update) {
    database.execute(concat("PRAGMA user_version = ", save_format_version).c_str());
    RowWriter writer(database, last);
    if (update.changes_blocks) {
        writer.start_previous();
        writer.delete_branches(update.expired, false);
        writer.delete_branches(update.abandoned, true);
    }
    // The order of a hash table must not reach the file, and the index fills best in its own.
    std::vector<const NamedChunkFiles::value_type*> ordered;
    ordered.reserve(update.chunks.size());
    for (const auto& chunk : update.chunks) ordered.push_back(&chunk);
    std::ranges::sort(ordered, [](const auto* a, const auto* b) {
        return std::memcmp(&a->first, &b->first, sizeof(ChunkName)) < 0;
    });
    for (const auto* const chunk : ordered)
        writer.put(chunk->first, chunk->second, update.changes_blocks);
    writer.finish_previous();
    writer.collect_parcels(update);
    if (update.cache)
        writer.replace_state(cache_name(), update.cache->empty() ? "" : to_archive(*update.cache));
    return writer.put_state(update.state);
}

void shrink_if_loose(const Database& database) {
    constexpr std::int64_t pages_not_worth_it = 16;
    const auto count = [&](const char* sql) {
        Statement query(database, sql);
        return query.step() ? query.number(0) : 0;
    };
    const std::int64_t free_pages = count("PRAGMA freelist_count");
    if (free_pages > std::max(count("PRAGMA page_count") / 4, pages_not_worth_it))
        database.execute("PRAGMA temp_store = MEMORY; VACUUM");
}

void confirm(const Database& database, const Revision& revision) {
    const std::string id = to_archive(revision.id);
    Statement(database, "REPLACE INTO confirmed (rowid, revision) VALUES (1, ?)").with(id).step();
}

}  // namespace inward::changes
