#include "inward/client/screens/screens.hpp"
#include "inward/client/ui/icons.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/core/text.hpp"

namespace inward::client {
namespace {

class JournalScreen {
public:
    explicit JournalScreen(const PlayContext& context) : context_(context) {}

    void operator()(Gui& gui) {
        const content::Catalog& catalog = context_.game.catalog();
        const sim::Journal& journal = context_.game.character().journal;
        const auto& pages = catalog.places();
        Rect inside = panel(gui, 900, 620, "Journal");
        gui.paint.text({inside.x, inside.y - 52, inside.width, 38},
                       concat(journal.found(catalog), " of ", pages.size(), " places found"),
                       look::accent, Type::body, Align::right);
        Rect foot = inside.cut_bottom(look::row);
        list_.compose_list(gui, inside, static_cast<int>(pages.size()),
                           [&](int index, Rect row) { paint_page(gui.paint, row, pages[index]); });
        if (button(gui, foot.cut_right(210), "Close") ||
            gui.take(context_.ui.settings.keys[Control::journal]))
            gui.close();
    }

private:
    void paint_page(const Painter& paint, Rect row, const content::Place& place) const {
        const Icons icons = context_.icons();
        row = row.inset(8, 0);
        const Rect picture = row.cut_left(row.height);
        if (context_.game.character().journal.has(place)) {
            icons.item(paint, picture, {icons.catalog.parse(place.name)});
            paint.text(row.cut_left(160), capitalised(place.title), look::text, Type::bold);
            paint.text(row, place.about, look::text, Type::small);
        } else {
            paint.text(picture, "?", look::disabled, Type::bold, Align::centre);
            paint.text(row, place.hint, look::faint, Type::small);
        }
    }

    const PlayContext& context_;
    Grid list_{47};
};

}  // namespace

Gui::Screen journal_screen(const PlayContext& context) {
    return JournalScreen(context);
}

}  // namespace inward::client
