// Fingerprints of the native algorithms, from fixed inputs that depend on no pack.
#pragma once

#include <string>
#include <vector>

namespace inward::tools {

/// What one probe of one of `native_algorithms` gave.
struct Fingerprint {
    std::string algorithm;
    int version = 0;
    std::string probe;
    std::string digest;
};

/// An algorithm comes after those that its probes rest on.
std::vector<Fingerprint> take_fingerprints();

}  // namespace inward::tools
