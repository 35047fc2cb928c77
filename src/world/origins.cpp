#include "inward/world/origins.hpp"

#include <algorithm>

namespace inward::world {
namespace {

constexpr std::size_t most_known_origins = 256;

}  // namespace

changes::Provenance provenance_of(const generation::Site& site, const changes::TypeTable& types) {
    std::vector<const generation::Site*> lineage;
    for (const generation::Site* at = &site; at != nullptr; at = at->parent())
        lineage.push_back(at);
    if (std::ssize(lineage) - 1 > max_depth)
        fail("that block was generated past the limit of ", max_depth, " levels");

    changes::Provenance provenance{site.seed(), types.to_saved(lineage.back()->cell()), {}, {}};
    provenance.turn = static_cast<std::uint8_t>(lineage.back()->orientation().number());
    for (lineage.pop_back(); !lineage.empty(); lineage.pop_back()) {
        const generation::Site& at = *lineage.back();
        if (at.placed())
            provenance.placed.push_back(
                {static_cast<std::uint32_t>(provenance.path.size()), types.to_saved(at.cell())});
        provenance.path.push_back(at.step());
    }
    return provenance;
}

generation::SiteRef Origins::child(const generation::Site& parent, const changes::Change& change) {
    generation::SiteRef carried =
        change.parcel != 0 && change.replaced() ? of(change.parcel) : nullptr;
    return carried ? carried : current_child(parent, change, generator_);
}

generation::SiteRef Origins::of(Parcel parcel) {
    if (const auto found = known_.find(parcel); found != known_.end()) return found->second;
    const changes::SharedChanges changes = find_(changes::unturned(parcel));
    const Orientation turn = changes::turn_of(parcel);
    const changes::Provenance* const from = changes->provenance();
    if (from == nullptr) return nullptr;

    generation::SiteRef site = generator_.root_of(types_.from_saved(from->root), from->seed,
                                                  turn * Orientation(from->turn));
    auto placed = from->placed.begin();
    for (std::size_t index = 0; index < from->path.size(); ++index) {
        if (progress_)
            progress_(static_cast<double>(index) / static_cast<double>(from->path.size()));
        const Step step = turn(from->path[index]);
        site = placed != from->placed.end() && placed->index == index
                   ? generator_.placed_child(*site, step, types_.from_saved((placed++)->block))
                   : generator_.child(*site, step);
    }
    if (known_.size() == most_known_origins) known_.clear();
    return known_[parcel] = site;
}

std::vector<generation::SiteRef> Origins::known() const {
    std::vector<generation::SiteRef> sites;
    sites.reserve(known_.size());
    for (const auto& entry : known_) sites.push_back(entry.second);
    return sites;
}

}  // namespace inward::world
