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
        Rect inside = panel(gui, 900, 620, "Journal");
        gui.paint.text(
            {inside.x, inside.y - 52, inside.width, 38},
            concat(journal.found(catalog), " of ", catalog.places().size(), " places found"),
            look::accent, Type::body, Align::right);
        Rect foot = inside.cut_bottom(look::row);
        const Rect side = inside.cut_left(210, 14);
        const std::vector<Group> groups = groups_of_places();
        groups_.compose_list(gui, side, static_cast<int>(groups.size()), [&](int index, Rect row) {
            const auto& [name, found, count] = groups[index];
            gui.paint.text(row.inset(10, 0), name, look::text);
            gui.paint.text(row.inset(10, 0), concat(found, '/', count),
                           found == count ? look::accent : look::faint, Type::small, Align::right);
        });
        const bool searching = gui.next_has_focus();
        field(gui, inside.cut_top(look::row), search_, "Search every group");
        const std::string wanted = lower_case(trim(search_.text()));
        std::vector<const content::Place*> pages;
        for (const content::Place& place : catalog.places()) {
            const bool listed =
                wanted.empty() ? group_of(place) == groups[groups_.chosen].name
                               : lower_case(place.title + ' ' + line_for(place)).find(wanted) !=
                                     std::string::npos;
            if (listed) pages.push_back(&place);
        }
        list_.compose_list(gui, inside, static_cast<int>(pages.size()),
                           [&](int index, Rect row) { paint_page(gui.paint, row, *pages[index]); });
        if (button(gui, foot.cut_right(210), "Close") ||
            (!searching && gui.take(context_.ui.settings.keys[Control::journal])))
            gui.close();
    }

private:
    struct Group {
        std::string name;
        int found = 0;
        int count = 0;
    };

    static std::string group_of(const content::Place& place) {
        return capitalised(place.group.empty() ? place.name.substr(0, place.name.find(':'))
                                               : place.group);
    }

    bool is_found(const content::Place& place) const {
        return context_.game.character().journal.has(place);
    }
    const std::string& line_for(const content::Place& place) const {
        return is_found(place) ? place.about : place.hint;
    }

    /// In the order of their first places.
    std::vector<Group> groups_of_places() const {
        std::vector<Group> groups;
        for (const content::Place& place : context_.game.catalog().places()) {
            auto group = std::ranges::find(groups, group_of(place), &Group::name);
            if (group == groups.end()) group = groups.insert(group, {group_of(place)});
            group->found += is_found(place) ? 1 : 0;
            ++group->count;
        }
        return groups;
    }

    void paint_page(const Painter& paint, Rect row, const content::Place& place) const {
        const Icons icons = context_.icons();
        const bool found = is_found(place);
        row = row.inset(8, 0);
        const Rect picture = row.cut_left(row.height);
        if (found) {
            icons.item(paint, picture, {icons.catalog.parse(place.name)});
        } else {
            paint.text(picture, "?", look::disabled, Type::bold, Align::centre);
        }
        paint.text(row.inset(0, 2).cut_top(23), capitalised(place.title),
                   found ? look::text : look::faint, Type::bold);
        paint.text(row.inset(0, 2).cut_bottom(20), line_for(place),
                   found ? look::text : look::faint, Type::small);
    }

    const PlayContext& context_;
    Grid groups_;
    TextLine search_;
    Grid list_{47};
};

}  // namespace

Gui::Screen journal_screen(const PlayContext& context) {
    return JournalScreen(context);
}

}  // namespace inward::client
