// The kinds of place that the player has been inside.
#pragma once

#include <string>
#include <vector>

#include "inward/world/world.hpp"

namespace inward::sim {

/// The news of a new place begins so.
inline constexpr std::string_view discovery_heading = "Discovered: ";

/// What an eye in this chunk is inside, if that is a place. Air and a landscape's pieces count as
/// what they lie in.
const content::Place* place_around(world::World& world, world::Node& chunk);

class Journal {
public:
    Journal() = default;
    /// Names that the packs no longer have are kept, in case they come back.
    explicit Journal(std::vector<std::string> names) : names_(std::move(names)) {}

    /// In the order of discovery.
    const std::vector<std::string>& names() const { return names_; }
    std::size_t size() const { return names_.size(); }
    bool has(const content::Place& place) const;
    /// Whether it is new.
    bool note(const content::Place& place);
    /// How many of the catalog's places it has.
    std::size_t found(const content::Catalog& catalog) const;

private:
    std::vector<std::string> names_;
};

}  // namespace inward::sim
