// Deleted worlds, which stay until they are brought back or erased. Each lies in a numbered folder
// under `deleted/` in the saves folder, with its rescues.
#pragma once

#include "inward/game/worlds/world_list.hpp"

namespace inward::game {

class Trash {
public:
    explicit Trash(WorldList world_list) : world_list_(std::move(world_list)) {}

    std::vector<ListedWorld> worlds() const;
    /// By its title or its path. An Error, with the candidates, if that could mean two.
    std::filesystem::path find(const std::string& name) const;

    /// Returns where the save now is. It refuses one that another program has open.
    std::filesystem::path take(const std::filesystem::path& save) const;
    /// Into the saves folder, with a number after its title if another world has that by now.
    std::filesystem::path restore(const std::filesystem::path& deleted) const;
    /// For good.
    void erase(const std::filesystem::path& deleted) const;

private:
    std::filesystem::path folder() const { return world_list_.folder() / "deleted"; }

    WorldList world_list_;
};

}  // namespace inward::game
