// This file is compiled alone, so that test/next_release can link another in its place.
#include "inward/generation/algorithms.hpp"

namespace inward::generation {

const NativeAlgorithms& native_algorithms() {
    // A later version goes onto its algorithm's list here: `all.planets.versions.push_back(...)`.
    // test/next_release/algorithms.cpp has an example of each.
    static const NativeAlgorithms all = released_versions();
    return all;
}

}  // namespace inward::generation
