// Fingerprints of the native algorithms, from fixed inputs that depend on no pack.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "inward/content/pack_set.hpp"

namespace inward::tools {

/// What one probe of one of `native_algorithms` gave.
struct Fingerprint {
    std::string algorithm;
    int version = 0;
    std::string probe;
    std::string digest;
};

/// At the versions that are named. An algorithm comes after those that its probes rest on.
std::vector<Fingerprint> take_fingerprints(const content::AlgorithmVersions& versions = {});

/// Those that the fingerprints were taken at.
content::AlgorithmVersions versions_in(std::span<const Fingerprint> fingerprints);

}  // namespace inward::tools
