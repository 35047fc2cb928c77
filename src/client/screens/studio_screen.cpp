// A panel at the side, so that what its tools do stays in sight.
#include "inward/client/ui/widgets.hpp"
#include "studio_pages.hpp"

namespace inward::client {

Gui::Screen studio_screen(const PlayContext& context) {
    return [&context, pages = std::array{tools_page(context), colour_page(context),
                                         parts_page(context)}](Gui& gui) {
        constexpr auto names = std::to_array<std::string_view>({"tools", "colour", "parts"});
        const Rect side = gui.paint.screen().inset(12).cut_right(400);
        gui.paint.fill(side, look::panel, 14);
        gui.paint.outline(side, look::raised, 1.5F, 14);
        Rect inside = side.inset(18, 16);
        choice(gui, inside.cut_top(38, 10), names, context.studio.page);
        pages[context.studio.page](gui, inside);
        if (gui.take(context.ui.settings.keys[Control::studio])) gui.close();
    };
}

}  // namespace inward::client
