// A flat world for trying a pack in, which follows the pack's files as they change.
#pragma once

#include "inward/core/files.hpp"
#include "inward/core/report.hpp"
#include "inward/game/game.hpp"

namespace inward::tools {

class ScratchWorld {
public:
    /// `setup` gives all but the save and the pack. A pack that does not load is left out until it
    /// does.
    ScratchWorld(std::filesystem::path pack, game::GameSetup setup, content::Resources& resources);

    /// Of the game to play now, which `furnish` must be given first.
    const game::GameSetup& setup() const { return setup_; }
    /// Stands any of the pack's blocks that are new in a row before the player.
    void furnish(game::Game& game);

    /// If the pack has changed and loads, this carries the player and the edits over to a new
    /// `setup`, and returns true.
    bool follow_pack(game::Game& game);
    /// What is wrong with the pack as it stands, the worst first.
    const std::vector<ReportCase>& findings() const { return report_.cases; }
    std::string summary() const;
    const std::filesystem::path& pack() const { return pack_; }

private:
    /// None if the pack does not load.
    std::optional<content::Edition> read_packs();

    std::filesystem::path pack_;
    std::vector<std::filesystem::path> folders_;
    game::GameSetup setup_;
    content::Resources& resources_;
    TemporaryFolder saves_;
    int reloads_ = 0;
    std::string stamp_;
    std::string id_;
    CheckReport report_;
    std::vector<std::string> shown_;
};

}  // namespace inward::tools
