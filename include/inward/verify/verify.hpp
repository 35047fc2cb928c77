// Determinism regression tests: record what the generators make, and check that they still do.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inward/content/catalog.hpp"
#include "inward/core/error.hpp"
#include "inward/verify/record.hpp"

namespace inward {

/// Samples `count` chunks over the block types and over depths. A failing script is an Error.
Record make_record(const Catalog& catalog, const WorldType& world, WorldSeed seed,
                   std::size_t count, int threads);

struct Difference {
    Path path;
    /// Which inputs differ, and where the blocks do.
    std::string how;
};

/// Generates the record's chunks again, in an order drawn from `shuffle` if there is one, and lists
/// those that differ, in the record's order. `report` hears of failing scripts.
std::vector<Difference> check_record(const Record& record, const Catalog& catalog, int threads,
                                     std::optional<std::uint64_t> shuffle, const Reporter& report);

}  // namespace inward
