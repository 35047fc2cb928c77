// The pages of the Studio's screen. Each lays itself out in the rect that it is given.
#pragma once

#include "inward/client/screens/screens.hpp"
#include "inward/client/studio/studio.hpp"

namespace inward::client {

inline constexpr float tool_row = 36;

using StudioPage = std::function<void(Gui&, Rect)>;

StudioPage tools_page(const PlayContext& context);
StudioPage colour_page(const PlayContext& context);
StudioPage parts_page(const PlayContext& context);

inline void caption(Gui& gui, Rect& rect, std::string_view text) {
    gui.paint.text(rect.cut_top(22, 2), text, look::faint, Type::small);
}

}  // namespace inward::client
