// A determinism record: sampled chunks with what they hashed to, as text that diffs well.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "inward/core/path.hpp"
#include "inward/core/random.hpp"

namespace inward {

/// What one chunk came out as. The inputs' digests are short, since they only explain a difference.
struct Outcome {
    std::string block;
    std::string lineage;
    std::string neighbours;
    std::string seed;
    /// A hex digit for each layer of cells, from y = 0 up.
    std::string layers;
    /// As the console's `hash` gives it.
    std::string hash;

    bool operator==(const Outcome&) const = default;
};

struct Sample {
    Path path;
    /// The block was put there, as by `set`, rather than generated.
    bool placed = false;
    Outcome outcome;
};

struct Record {
    WorldSeed seed{};
    std::string world;
    std::vector<Sample> samples;
};

std::string format_record(const Record& record);
/// `file` is for messages.
Record parse_record(std::string_view bytes, std::string_view file);

}  // namespace inward
