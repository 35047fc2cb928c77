// A block has a place, which keys its edits, and an origin, which alone feeds generation. They are
// the same until it is carried.
#pragma once

#include <functional>
#include <map>

#include "inward/world/chunk.hpp"

namespace inward {

/// An Error if the site lies deeper than any path may go, as copies of deep copies can.
Provenance provenance_of(const Site& site, const TypeTable& types);

class Origins {
public:
    /// It may throw an Error.
    using FindParcel = std::function<SharedChanges(Parcel)>;

    Origins(Generator& generator, const TypeTable& types, FindParcel find, Progress progress = {})
        : generator_(generator),
          types_(types),
          find_(std::move(find)),
          progress_(std::move(progress)) {}

    /// The site of the block at a change's step, wherever that came from.
    SiteRef child(const Site& parent, const Change& change);
    /// Null if the parcel is only a part of another.
    SiteRef of(Parcel parcel);
    /// Those that were asked for lately.
    std::vector<SiteRef> known() const;

private:
    Generator& generator_;
    const TypeTable& types_;
    FindParcel find_;
    Progress progress_;
    /// Each takes a walk from its root.
    std::map<Parcel, SiteRef> known_;
};

}  // namespace inward
