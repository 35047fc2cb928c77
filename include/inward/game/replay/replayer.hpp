#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "inward/game/replay/replay_file.hpp"

namespace inward::game {

/// What to try in place of that which was recorded. Only a new game can be begun differently.
struct ReplayOptions {
    std::optional<WorldSeed> seed;
    std::optional<std::string> world;
    /// With any, these and the built-in pack take the place of the recorded ones.
    std::vector<std::filesystem::path> packs;
    /// Streams on this many threads meanwhile, which must make no difference.
    int threads = 1;
};

struct ReplayResult {
    std::int64_t ticks = 0;
    std::int64_t commands = 0;
    /// Names the first tick or command that went otherwise, and what differed.
    std::optional<std::string> difference;
    /// Commands that worked when they were recorded, and now fail.
    std::int64_t failures = 0;
    /// See ReplayReader::ended.
    bool ended = false;
};

/// Plays in a temporary folder, and touches no other file. `report` hears of the game's problems.
/// It stops at the first difference, unless the replay is from older rules.
ReplayResult replay(ReplayReader& reader, const ReplayOptions& options, const Reporter& report);

/// Plays all the recorded inputs, whatever they now lead to, and records that as `out`.
ReplayResult update_replay(ReplayReader& reader, const ReplayOptions& options,
                           const Reporter& report, const std::filesystem::path& out,
                           Replace replace);

}  // namespace inward::game
