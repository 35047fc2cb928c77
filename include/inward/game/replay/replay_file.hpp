// A replay is text: how the game began, then each command and tick with a hash of what it led to.
// docs/determinism.md describes the format.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <variant>

#include "inward/core/line_reader.hpp"
#include "inward/game/replay/state_hash.hpp"
#include "inward/sim/input.hpp"

namespace inward::game {

inline constexpr std::string_view replay_heading = "inward-replay";
inline constexpr int replay_format_version = 2;

struct ReplayStart {
    WorldSeed seed{};
    std::string world;
    sim::Mode mode = sim::Mode::creative;
    /// If not, the attached save is an empty one, which only carries the packs.
    bool from_save = false;
    std::string save;
    /// Format 1 does not name them, and has the first.
    int rules = sim::play_rules;
};

std::string format_start(const ReplayStart& start);
std::string format_attachment(std::string_view save);

struct ReplayedCommand {
    struct Outcome {
        StateHash state;
        std::uint32_t reply = 0;
    };

    std::string line;
    /// What a `load` found, if the replay's own saves would not have led to it.
    std::optional<std::string> save;
    /// It changed nothing, and might not fail again: the disk was full, or the player cancelled.
    bool failed = false;
    /// None if the recording ends first. Nor if it was refused after it had numbered parcels, and
    /// so must run again for later ones to get the same numbers.
    std::optional<Outcome> outcome;
};

struct ReplayedTick {
    sim::Input input;
    std::optional<StateHash> state;
};

using ReplayStep = std::variant<ReplayedCommand, ReplayedTick>;

/// Reads a step at a time, so a replay may be of any length. An Error names the file and the line.
class ReplayReader {
public:
    /// `file` is for messages.
    ReplayReader(std::istream& in, std::string file);

    const std::string& file() const { return file_; }
    const ReplayStart& start() const { return start_; }
    std::optional<ReplayStep> next();

    /// Of the last step: its file and line, and the ticks up to it.
    std::string place() const;
    std::int64_t ticks() const { return ticks_; }
    /// Whether the recording was closed. It is not if the game crashed, or the file is cut short.
    bool ended() const { return ended_; }

private:
    /// The next line's first word in lower case, with the rest of it in `rest_`.
    std::optional<std::string> next_key();
    std::string value_of(std::string_view key);
    void read_start();
    std::string read_attachment();
    std::optional<ReplayStep> read_step();
    ReplayedCommand read_command();
    ReplayedTick read_tick();

    LineReader lines_;
    std::string file_;
    std::string rest_;
    ReplayStart start_;
    std::size_t step_line_ = 0;
    std::int64_t ticks_ = 0;
    bool ended_ = false;
};

}  // namespace inward::game
