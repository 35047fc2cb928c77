// This file is compiled alone, so that test/next_release can link another in its place.
#include "inward/generation/algorithms.hpp"

namespace inward::generation {

const NativeAlgorithms& native_algorithms() {
    // A later version is pushed onto its algorithm's list here.
    static const NativeAlgorithms all = first_versions();
    return all;
}

}  // namespace inward::generation
