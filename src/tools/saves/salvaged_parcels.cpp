#include "salvaged_parcels.hpp"

namespace inward {

SalvagedParcels::SalvagedParcels(const Remains& remains, const TypeTable& types) {
    std::map<Parcel, const ChunkFile*> files;
    for (const auto& [name, file] : remains.chunks) {
        if (file.label) files[file.link.stamp] = &file;
    }
    // A parcel holds only lower numbers.
    for (const auto& [number, file] : files) {
        try {
            const SharedChanges parcel = std::make_shared<ChunkChanges>(
                without_the_lost({*file, types}).moved(file->link, file->label));
            if (parcel->provenance() != nullptr) by_origin_[parcel->origin()] = number;
            parcels_[number] = parcel;
        } catch (const Error&) {
            // It is as good as lost.
        }
    }
}

Parcel SalvagedParcels::from(Origin origin) const {
    const auto found = by_origin_.find(origin);
    return found != by_origin_.end() ? found->second : 0;
}

bool SalvagedParcels::is_missing(Parcel number) {
    if (number == 0 || parcels_.contains(number)) return false;
    lost_.insert(number);
    return true;
}

ChunkChanges SalvagedParcels::without_the_lost(const ChunkChanges& changes) {
    std::vector<Change> emptied;
    for (const Change& change : changes.all()) {
        if (is_missing(change.parcel)) emptied.emplace_back(change).parcel = 0;
    }
    return changes.exchanged(emptied);
}

}  // namespace inward
