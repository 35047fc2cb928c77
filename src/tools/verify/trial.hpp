// Runs a recorded chunk's interior under other packs, with the inputs that it had.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inward/generation/generator.hpp"

namespace inward::tools {

/// From one catalog's blocks to those of the same names in another.
class Renumbering {
public:
    Renumbering(const content::Catalog& was, const content::Catalog& is);

    /// Nothing if its type has gone.
    std::optional<Cell> operator()(Cell cell) const;
    /// A site's surroundings. Nothing if the other catalog has no place like it.
    std::optional<generation::Surroundings> operator()(const generation::Site& site,
                                                       generation::Surroundings around) const;

    bool same(const Blocks& was, const Blocks& is) const;

private:
    const content::Catalog& was_;
    const content::Catalog& is_;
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
        generation::SharedBlocks blocks = {};
        /// It ran to its end, and did not give what the recorded packs give.
        bool differs = false;
    };

    Trial(generation::Generator& was, content::Catalog other,
          const generation::PlanetOptions& planets);

    const content::Catalog& catalog() const { return other_; }
    const Renumbering& renumbering() const { return renumbering_; }
    generation::Terrain& terrain() { return interiors_.terrain(); }

    Result run(const generation::Site& site);

private:
    generation::Generator& was_;
    content::Catalog other_;
    Renumbering renumbering_;
    generation::Interiors interiors_;
};

}  // namespace inward::tools
