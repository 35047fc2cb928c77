// The list of a save's parcels, with a count of the references to each. It lets a save share and
// collect parcels without reading every chunk file, and can always be made again from those.
#pragma once

#include <map>

#include "database.hpp"
#include "inward/changes/storage/chunk_file.hpp"

namespace inward::changes {

class ParcelList {
public:
    struct Entry {
        /// None if the parcel itself is missing.
        std::optional<Hash> content;
        /// From the rows of `chunks` and of `previous`.
        std::uint64_t references = 0;
    };

    /// Nothing if the save has no list, as in format 1, or a damaged one.
    static std::optional<ParcelList> stored_in(const Database& database);
    /// Reads every row. Nothing is known of a damaged one, so it counts as holding every parcel.
    static ParcelList counted_in(const Database& database);
    /// Whichever there is of those two. `last` is the state's last number.
    static ParcelList of(const Database& database, Parcel last);

    const std::map<Parcel, Entry>& entries() const { return entries_; }
    bool has(Parcel parcel) const;
    /// Whether it would keep every parcel that `other` does.
    bool covers(const ParcelList& other) const;
    std::string encoded() const;

    /// For a row that comes, and one that goes.
    void add(const ChunkFile& file);
    void remove(const ChunkFile& file);
    void erase(Parcel parcel) { entries_.erase(parcel); }

private:
    std::map<Parcel, Entry> entries_;
};

}  // namespace inward::changes
