#pragma once

#include <map>

#include "inward/client/ui/widgets.hpp"
#include "inward/game/worlds/world_list.hpp"

namespace inward::client {

/// Worlds with their pictures, of which one is chosen.
class WorldPicker {
public:
    void show(std::vector<game::ListedWorld> worlds, const std::filesystem::path& chosen = {});
    /// True if the chosen one was pressed.
    bool compose(Gui& gui, Rect rect, std::string_view if_empty);

    bool empty() const { return worlds_.empty(); }
    const game::ListedWorld& chosen() const { return worlds_[list_.chosen]; }

private:
    class Cover;

    void paint_row(const Painter& paint, Rect row, const game::ListedWorld& shown);

    std::vector<game::ListedWorld> worlds_;
    std::map<std::filesystem::path, std::shared_ptr<const Cover>> covers_;
    Grid list_{109};
};

}  // namespace inward::client
