#pragma once

#include "inward/tools/verify/probes.hpp"

namespace inward::tools {

/// A phrase for each algorithm whose recorded version now gives another output, those that others
/// rest on first.
std::vector<std::string> broken_algorithms(std::span<const Fingerprint> recorded);

/// A phrase for each algorithm that has a newer version than the recorded one.
std::vector<std::string> newer_algorithms(std::span<const Fingerprint> recorded);

}  // namespace inward::tools
