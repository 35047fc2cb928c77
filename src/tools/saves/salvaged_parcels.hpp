#pragma once

#include <map>
#include <set>

#include "inward/changes/storage/recovered_records.hpp"
#include "inward/game/ground.hpp"

namespace inward::tools {

/// The parcels among a damaged save's records.
class SalvagedParcels {
public:
    SalvagedParcels(const changes::RecoveredRecords& recovered, const changes::TypeTable& types);

    Parcel last() const { return parcels_.empty() ? 0 : parcels_.rbegin()->first; }
    const std::map<Parcel, changes::SharedChanges>& all() const { return parcels_; }
    /// One whose block was generated there, or 0.
    Parcel from(changes::Origin origin) const;

    /// If so, it counts as lost from now on.
    bool is_missing(Parcel number);
    /// A block that was a lost parcel becomes a plain one of its type.
    changes::ChunkChanges without_the_lost(const changes::ChunkChanges& changes);
    std::size_t lost_count() const { return lost_.size(); }

private:
    std::map<Parcel, changes::SharedChanges> parcels_;
    std::map<changes::Origin, Parcel> by_origin_;
    std::set<Parcel> lost_;
};

}  // namespace inward::tools
