// Which chunks hang beneath those whose own files are lost.
//
// An intact chunk file says where it hangs. For a lost one there is only its name, which hashes its
// parent's name, its step and its stamp, so those are found by trying them.
#pragma once

#include <map>
#include <vector>

#include "inward/changes/storage/recovered_records.hpp"

namespace inward::tools {

/// By the lost parent's name, in rising order of step and then of stamp.
using Kinship = std::map<changes::ChunkName, std::vector<changes::ChunkLink>>;

/// Leaves out the branches that `state` lists as discarded.
Kinship find_kinship(const changes::RecoveredRecords& recovered, const changes::SaveState& state);

}  // namespace inward::tools
