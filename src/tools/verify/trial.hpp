// Runs a recorded chunk's interior under other packs, with the inputs that it had.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inward/generation/generator.hpp"

namespace inward {

/// From one catalog's blocks to those of the same names in another.
class Renumbering {
public:
    Renumbering(const Catalog& was, const Catalog& is);

    /// Nothing if its type has gone.
    std::optional<Cell> operator()(Cell cell) const;
    /// A site's surroundings. Nothing if the other catalog has no place like it.
    std::optional<Surroundings> operator()(const Site& site, Surroundings around) const;

    bool same(const Blocks& was, const Blocks& is) const;

private:
    const Catalog& was_;
    const Catalog& is_;
    std::vector<std::optional<BlockId>> types_;
};

class Trial {
public:
    struct Result {
        /// The chunk's own type is not in the catalog.
        bool gone = false;
        /// The script's message, if it failed.
        std::string failure = {};
        /// Null unless the script ran to its end.
        SharedBlocks blocks = {};
        /// It ran to its end, and did not give what the recorded packs give.
        bool differs = false;
    };

    Trial(Generator& was, Catalog other, const PlanetOptions& planets);

    const Catalog& catalog() const { return other_; }
    const Renumbering& renumbering() const { return renumbering_; }
    Terrain& terrain() { return interiors_.terrain(); }

    Result run(const Site& site);

private:
    Generator& was_;
    Catalog other_;
    Renumbering renumbering_;
    Interiors interiors_;
};

}  // namespace inward
