// The saves that a player has, and what a list of worlds can do with them. Any thread.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "inward/game/commands/console.hpp"

namespace inward::game {

struct ListedWorld {
    std::filesystem::path path;
    /// The file's own name, if the save has no title.
    std::string title;
    std::string world;
    WorldSeed seed{};
    sim::Mode mode = sim::Mode::creative;
    changes::SaveCover cover;
    /// Unsaved work was set aside for it. Then the save itself may never have been written.
    bool has_rescue = false;
    bool was_saved = true;
    /// Why it cannot be opened, if it cannot.
    std::string problem;
};

struct NewWorld {
    std::string title;
    /// Any text. An address gives the world and the place as well.
    std::string seed = "0";
    sim::Mode mode = sim::Mode::creative;
    std::string world = GameSetup().world;
    std::vector<std::filesystem::path> packs{};
};

class WorldList {
public:
    /// New saves go into the first folder.
    explicit WorldList(std::vector<std::filesystem::path> folders) : folders_(std::move(folders)) {}
    /// The checkout's saves folder, if it is one, and the user's.
    explicit WorldList(const content::Resources& resources);

    const std::filesystem::path& folder() const { return folders_.front(); }
    /// The last played first.
    std::vector<ListedWorld> worlds() const;
    /// By its title or its path. An Error, with the candidates, if that could mean two.
    std::filesystem::path find(const std::string& name) const;
    /// The world of that title, or else where a new one goes.
    SavePlace place_for(const std::string& title) const;
    /// The title itself, or else with the first number that no save has.
    std::string free_title(const std::string& title) const;

    // Each returns the new save, and never takes the place of another.
    std::filesystem::path create(const NewWorld& wanted, content::Resources& resources) const;
    std::filesystem::path copy(const std::filesystem::path& save, const std::string& title) const;
    std::filesystem::path import(const std::filesystem::path& file) const;
    /// It refuses a save that another program has open.
    std::filesystem::path rename(const std::filesystem::path& save, const std::string& title) const;
    /// Beside the old one, with the installed versions of its packs on the same ground.
    std::filesystem::path upgrade(const std::filesystem::path& save, content::Resources& resources,
                                  const Reporter& warn) const;

private:
    /// An Error if the title is taken.
    std::filesystem::path new_path(const std::string& title) const;

    std::vector<std::filesystem::path> folders_;
};

/// `to` may be a folder. Returns the file.
std::filesystem::path export_save(const std::filesystem::path& save, std::filesystem::path to);

/// The saves in some folders, and those that only a rescue is left of. The last played first.
std::vector<ListedWorld> worlds_in(std::span<const std::filesystem::path> folders);
/// The one of `worlds` that has that title or that path, if any. An Error if several have.
std::optional<std::filesystem::path> world_named(std::span<const ListedWorld> worlds,
                                                 const std::string& name);

/// The files right in a folder whose names end in `.inward`, sorted.
std::vector<std::filesystem::path> saves_in(const std::filesystem::path& folder);

/// `worlds`, and a `world` command for each of the above.
void add_world_commands(Console& console);

}  // namespace inward::game
