// The files that a player keeps apart from any world: settings, and the hints that they have used.
#pragma once

#include <filesystem>
#include <optional>
#include <set>

#include "inward/client/settings/settings.hpp"
#include "inward/game/commands/console.hpp"

namespace inward::client {

class UserFiles {
public:
    /// With no folder, nothing is kept.
    explicit UserFiles(std::optional<std::filesystem::path> folder);

    Settings& settings() { return settings_; }
    /// Why the settings are the defaults and not the file's. Empty if all is well.
    const std::string& problem() const { return problem_; }
    /// Writes them and then takes them, or fails and does neither. A file with a mistake is the
    /// player's to mend, and is never written over.
    void change_settings(Settings wanted);
    /// Writes what was changed through `settings()`. After an Error, that holds until the game
    /// ends.
    void keep_settings();

    bool has_learned(const std::string& hint) const { return learned_.contains(hint); }
    void learn(const std::string& hint);

private:
    std::optional<std::filesystem::path> folder_;
    Settings settings_;
    /// What the file had when it was last read or written, and what was last meant for it.
    Settings kept_;
    Settings tried_;
    std::string problem_;
    std::set<std::string> learned_;
};

/// `settings`, `setting` and `bind`.
void add_settings_commands(game::Console& console, UserFiles& user);

}  // namespace inward::client
