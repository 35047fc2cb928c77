#include "parcel_list.hpp"

#include <algorithm>

#include "inward/changes/storage/archive.hpp"
#include "schema.hpp"

namespace inward::changes {
namespace {

struct ListedParcel {
    Parcel number = 0;
    ParcelList::Entry entry;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& number& entry.content& entry.references;
    }
};

}  // namespace

std::optional<ParcelList> ParcelList::stored_in(const Database& database) {
    Statement query(database, select_state_sql);
    const Hash name = parcel_list_name();
    if (!query.with(name).step()) return std::nullopt;
    try {
        ParcelList list;
        for (const auto& [number, entry] : from_archive<std::vector<ListedParcel>>(
                 unseal(query.bytes(0), name, max_record_bytes).bytes))
            list.entries_.emplace_hint(list.entries_.end(), number, entry);
        return list;
    } catch (const Error&) {
        return std::nullopt;
    }
}

ParcelList ParcelList::counted_in(const Database& database) {
    ParcelList list;
    bool damaged = false;
    Statement rows(database,
                   "SELECT name, sealed FROM chunks UNION ALL SELECT name, sealed FROM previous");
    while (rows.step()) {
        const ChunkName name{rows.hash(0)};
        if (name == state_name() || name == previous_tally_name()) continue;
        try {
            list.add(unseal_chunk_file(rows.bytes(1), name));
        } catch (const Error&) {
            damaged = true;
        }
    }
    for (auto& [number, entry] : list.entries_) entry.references += damaged ? 1 : 0;
    return list;
}

ParcelList ParcelList::of(const Database& database, Parcel last) {
    if (last == 0) return {};
    std::optional<ParcelList> stored = stored_in(database);
    return stored ? std::move(*stored) : counted_in(database);
}

bool ParcelList::has(Parcel parcel) const {
    const auto found = entries_.find(parcel);
    return found != entries_.end() && found->second.content;
}

bool ParcelList::covers(const ParcelList& other) const {
    return std::ranges::all_of(other.entries_, [&](const auto& theirs) {
        const auto own = entries_.find(theirs.first);
        return own != entries_.end() && own->second.content == theirs.second.content &&
               own->second.references >= theirs.second.references;
    });
}

std::string ParcelList::encoded() const {
    std::vector<ListedParcel> listed;
    listed.reserve(entries_.size());
    for (const auto& [number, entry] : entries_) listed.push_back({number, entry});
    return to_archive(listed);
}

void ParcelList::add(const ChunkFile& file) {
    if (file.label) entries_[file.link.stamp].content = parcel_content(file);
    for (const SavedParcel& held : file.parcels) ++entries_[unturned(held.parcel)].references;
}

void ParcelList::remove(const ChunkFile& file) {
    for (const SavedParcel& held : file.parcels) {
        const auto found = entries_.find(unturned(held.parcel));
        if (found != entries_.end() && found->second.references > 0) --found->second.references;
    }
}

}  // namespace inward::changes
