#pragma once

#include <map>
#include <set>

#include "inward/changes/storage/recovered_records.hpp"
#include "inward/game/worlds/saved_world.hpp"

namespace inward {

/// The parcels among a damaged save's remains.
class SalvagedParcels {
public:
    SalvagedParcels(const Remains& remains, const TypeTable& types);

    Parcel last() const { return parcels_.empty() ? 0 : parcels_.rbegin()->first; }
    const std::map<Parcel, SharedChanges>& all() const { return parcels_; }
    /// One whose block was generated there, or 0.
    Parcel from(Origin origin) const;

    /// If so, it counts as lost from now on.
    bool is_missing(Parcel number);
    /// A block that was a lost parcel becomes a plain one of its type.
    ChunkChanges without_the_lost(const ChunkChanges& changes);
    std::size_t lost_count() const { return lost_.size(); }

private:
    std::map<Parcel, SharedChanges> parcels_;
    std::map<Origin, Parcel> by_origin_;
    std::set<Parcel> lost_;
};

}  // namespace inward
