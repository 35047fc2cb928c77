// A block has a place, which keys its edits, and an origin, which alone feeds generation. They are
// the same until it is carried.
#pragma once

#include <functional>
#include <map>

#include "inward/world/chunk.hpp"

namespace inward::world {

/// An Error if the site lies deeper than any path may go, as copies of deep copies can.
changes::Provenance provenance_of(const generation::Site& site, const changes::TypeTable& types);

class Origins {
public:
    /// It may throw an Error.
    using FindParcel = std::function<changes::SharedChanges(Parcel)>;

    Origins(generation::Generator& generator, const changes::TypeTable& types, FindParcel find,
            Progress progress = {})
        : generator_(generator),
          types_(types),
          find_(std::move(find)),
          progress_(std::move(progress)) {}

    /// The site of the block at a change's step, wherever that came from.
    generation::SiteRef child(const generation::Site& parent, const changes::Change& change);
    /// Null if the parcel is only a part of another.
    generation::SiteRef of(Parcel parcel);
    /// Those that were asked for lately.
    std::vector<generation::SiteRef> known() const;

private:
    generation::Generator& generator_;
    const changes::TypeTable& types_;
    FindParcel find_;
    Progress progress_;
    /// Each takes a walk from its root.
    std::map<Parcel, generation::SiteRef> known_;
};

}  // namespace inward::world
