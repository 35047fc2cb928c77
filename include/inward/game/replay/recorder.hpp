#pragma once

#include <filesystem>
#include <fstream>

#include "inward/game/replay/replay_file.hpp"

namespace inward::game {

/// Writes a replay of all that passes through a console, from the start of its game. Each step
/// reaches the file before it runs, so a crash is recorded too. If the disk fails, play goes on.
class Recorder : Console::Listener {
public:
    Recorder(Console& console, std::filesystem::path file, Replace replace = Replace::no);
    /// For a game that began as `start` says.
    Recorder(Console& console, std::filesystem::path file, Replace replace,
             const ReplayStart& start);
    ~Recorder() override;
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    /// Ends the replay, which otherwise reads as that of a crash. An Error if it is not whole.
    void close();

private:
    void command_begins(const std::string& line) override;
    void command_ends(const Reply& reply) override;
    void tick_begins(const sim::Input& input) override;
    void tick_ends() override;

    void write(std::string_view text);

    Console& console_;
    Game& game_;
    std::filesystem::path file_;
    std::ofstream out_;
    std::string trouble_;
    StateHasher hasher_;
    std::int64_t ticks_ = 0;
    Parcel last_parcel_before_ = 0;

    /// A replay's own saves always succeed, and no other program writes them. Where that was not so
    /// here, what a load finds is attached.
    std::optional<std::uint64_t> revision_before_load_;
    std::size_t failed_saves_ = 0;
};

}  // namespace inward::game
