#pragma once

#include "inward/content/models/block_names.hpp"

namespace inward::content {

inline constexpr auto shape_kinds =
    std::to_array<std::string_view>({"stairs", "slab", "fence", "wall", "pane", "gate", "door",
                                     "trapdoor", "sheet", "carpet", "rod", "knob"});

/// `state` is as Minecraft writes it: `[facing=east,half=top]`. Empty if it is a whole block.
std::vector<CellBox> shape_of(std::string_view kind, std::string_view state);

}  // namespace inward::content
