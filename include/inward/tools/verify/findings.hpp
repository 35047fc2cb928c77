// What a check found, grouped by root cause, and how it reads.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inward/core/report.hpp"
#include "inward/tools/verify/snapshot.hpp"

namespace inward::tools {

/// Which of a chunk's inputs differs. A seed follows from the other two, so they are named first.
enum class ChunkInput { none, lineage, neighbour, seed };

struct CellChange {
    Step step;
    std::string was;
    std::string is;
};

struct ChunkDifference {
    ChunkSpot spot;
    /// As recorded.
    std::string type;
    /// Its place in the record, from 0, if it is a sample.
    std::optional<std::size_t> sample;
    /// It is not in the record, but a search found it.
    bool searched = false;
    /// Empty if the record has only one.
    std::string world;
    ChunkInput input = ChunkInput::none;
    /// Which ancestor or neighbour, say, with what it was and is.
    std::string detail;
    /// Nothing, if the chunk can no longer be made.
    std::optional<std::vector<CellChange>> blocks;
};

struct Cause {
    enum class Kind {
        /// Native code gives another output under the same version.
        released_algorithm,
        /// The world's seed or its root.
        world,
        /// A script, a texture or a block's definition.
        pack,
        /// A chunk's line disagrees with the cells that the record keeps for it.
        damage,
        /// A behaviour, a creature or a pack's script does something else.
        play,
    };

    struct Effect {
        std::size_t count = 0;
        ChunkDifference shallowest;
    };

    void count(ChunkDifference difference);
    std::size_t chunks_affected() const;

    Kind kind = Kind::pack;
    std::string what;
    /// For one in the packs: where to look, if that is known, and its places among their edits.
    std::string file;
    int line = 0;
    std::vector<std::size_t> edits;
    /// Where it begins. There is none if only a probe has seen it, or if its world is not sampled.
    std::optional<ChunkDifference> lead;
    /// The message of the lead's script, if it now fails.
    std::string failure;
    /// For one in play: the subjects of the rehearsals that go otherwise.
    std::vector<std::string> subjects;
    /// The samples that it changes.
    std::map<ChunkInput, Effect> effects;
    /// Checking these samples alone finds it again, with the same lead. With none, it takes a
    /// whole check.
    std::vector<std::size_t> witnesses;
};

struct Warning {
    enum class Kind {
        /// Something that generation reads has changed, and a search found no chunk that differs.
        unproven,
        /// The packs or the program have something that the record does not sample.
        unrecorded,
    };

    Kind kind = Kind::unproven;
    std::string subject;
    std::string message;
    /// Empty, and 0, where they are not known.
    std::string file = {};
    int line = 0;
};

struct Findings {
    /// The samples, and the chunks that searches found to differ.
    std::size_t checked = 0;
    std::size_t differing = 0;
    /// In the record's order.
    std::optional<ChunkDifference> first;
    /// Empty if all is as recorded.
    std::vector<Cause> causes;
    std::vector<Warning> warnings;
    /// How many chunks the searches compared.
    std::size_t searched = 0;
};

/// Gives the shell command that checks some of the samples, or with none all of the record.
using CommandFor = std::function<std::string(std::span<const std::size_t> samples)>;

std::string format_findings(const Findings& findings, const CommandFor& command_for);
/// If `strict`, what a warning speaks of counts as something that could not be checked.
CheckReport report_findings(const Findings& findings, const CommandFor& command_for, bool strict);

}  // namespace inward::tools
