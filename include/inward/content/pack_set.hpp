#pragma once

#include <cstdint>

#include "inward/content/pack.hpp"

namespace inward::content {

/// Selects the code of one native algorithm. See generation/algorithms.hpp.
struct AlgorithmVersion {
    std::string name;
    std::int32_t version = 0;

    bool operator==(const AlgorithmVersion&) const = default;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& name& version;
    }
};

/// An empty list stands for the newest of each.
using AlgorithmVersions = std::vector<AlgorithmVersion>;

/// All that one world generates with. A parcel takes its world's set along to another.
struct PackSet {
    /// Each type and each world comes from the first edition that defines it.
    std::vector<Edition> editions;
    AlgorithmVersions algorithms{};
};

}  // namespace inward::content
