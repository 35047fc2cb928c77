#pragma once

#include <span>
#include <string>
#include <vector>

#include "inward/tools/verify/probes.hpp"

namespace inward::tools {

/// A phrase for each algorithm, those that others rest on first.
struct NativeChanges {
    /// Another output under the same version.
    std::vector<std::string> broken;
    std::vector<std::string> upgraded;

    bool any() const { return !broken.empty() || !upgraded.empty(); }
};

NativeChanges compare_fingerprints(std::span<const Fingerprint> was,
                                   std::span<const Fingerprint> is);

}  // namespace inward::tools
