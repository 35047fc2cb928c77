#pragma once

#include <optional>
#include <span>

#include "inward/tools/verify/findings.hpp"
#include "inward/tools/verify/record.hpp"

namespace inward::tools {

/// Which input differs and which blocks. With no `is`, a placed block has no type now.
ChunkDifference compare_snapshots(const ChunkSpot& spot, const ChunkSnapshot& was,
                                  const std::optional<ChunkSnapshot>& is);

/// The same for one of a record's samples. If only its columns differ, it says which.
ChunkDifference compare_samples(std::span<const Sample> samples, std::size_t sample,
                                const std::optional<Sample>& now);

}  // namespace inward::tools
