#include "salvaged_parcels.hpp"

namespace inward::tools {

SalvagedParcels::SalvagedParcels(const changes::RecoveredRecords& recovered,
                                 const changes::TypeTable& types) {
    std::map<Parcel, const changes::ChunkFile*> files;
    for (const auto& [name, file] : recovered.chunks) {
        if (file.label) files[file.link.stamp] = &file;
    }
    // A parcel holds only lower numbers.
    for (const auto& [number, file] : files) {
        try {
            const changes::SharedChanges parcel = std::make_shared<changes::ChunkChanges>(
                without_the_lost({*file, types}).moved(file->link, file->label));
            if (parcel->provenance() != nullptr) by_origin_[parcel->origin()] = number;
            parcels_[number] = parcel;
        } catch (const Error&) {
            // It is as good as lost.
        }
    }
}

Parcel SalvagedParcels::from(changes::Origin origin) const {
    const auto found = by_origin_.find(origin);
    return found != by_origin_.end() ? found->second : 0;
}

bool SalvagedParcels::is_missing(Parcel number) {
    number = changes::unturned(number);
    if (number == 0 || parcels_.contains(number)) return false;
    lost_.insert(number);
    return true;
}

changes::ChunkChanges SalvagedParcels::without_the_lost(const changes::ChunkChanges& changes) {
    std::vector<changes::Change> emptied;
    for (const changes::Change& change : changes.all()) {
        if (is_missing(change.parcel)) emptied.emplace_back(change).parcel = 0;
    }
    return changes.exchanged(emptied);
}

}  // namespace inward::tools
