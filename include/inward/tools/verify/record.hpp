// A determinism record: sampled chunks with what they hashed to, as text that diffs well.
//
// It also keeps the files of the packs that made them. From those, a check can generate any
// chunk as it was, sampled or not, and so follow a difference up to where it began.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "inward/content/pack.hpp"
#include "inward/core/random.hpp"
#include "inward/tools/verify/probes.hpp"
#include "inward/tools/verify/rehearsal.hpp"
#include "inward/tools/verify/snapshot.hpp"

namespace inward::tools {

/// Format 1 has one world, at most one placed block on a path, and no roles.
inline constexpr int record_format = 2;

inline constexpr std::size_t max_record_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_record_chunks = 100'000;
inline constexpr std::size_t max_record_source_bytes = std::size_t{64} << 20;

/// What a person reads of a chunk. The inputs' digests are short, as they only explain a diff.
struct Columns {
    /// As the console's `hash` and `get` give them.
    std::string hash;
    std::string block;
    std::string lineage;
    std::string neighbours;
    std::string seed;

    bool operator==(const Columns&) const = default;
};

/// Why a chunk is in a record. An update chooses the aimed ones anew, and keeps the others.
enum class SampleRole { spread, aimed, pinned };

struct Sample {
    ChunkSpot spot;
    Columns columns;
    std::string packed_snapshot;
    SampleRole role = SampleRole::spread;
    /// Its place among the record's worlds.
    std::size_t world = 0;

    ChunkSnapshot snapshot() const { return unpack_snapshot(packed_snapshot, spot); }
};

/// By pack id, each file that generation reads, under its lower-case name. Text is cleaned.
using Sources = std::map<std::string, content::Pack::Files>;

struct RecordedWorld {
    std::string name;
    WorldSeed seed{};

    bool operator==(const RecordedWorld&) const = default;
};

/// As in "inward:cosmos with seed 7".
std::string describe(const RecordedWorld& world);

struct Record {
    /// That of the file that it was read from.
    int format = record_format;
    std::vector<RecordedWorld> worlds;
    /// World by world.
    std::vector<Sample> samples;
    std::vector<Fingerprint> fingerprints;
    Sources sources;
    /// The rules of play that they were made under.
    int rules = 0;
    std::vector<Rehearsal> rehearsals{};
};

/// In the newest format. Every released one can be read.
std::string format_record(const Record& record);
/// `file` is for messages.
Record parse_record(std::string_view bytes, std::string_view file);

}  // namespace inward::tools
