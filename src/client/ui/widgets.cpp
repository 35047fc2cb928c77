#include "inward/client/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::client {
namespace {

constexpr float grid_gap = 4;
constexpr float scroll_bar_width = 8;
constexpr std::chrono::milliseconds double_click{500};

void show_focus(Gui& gui, Rect rect, Touch touch) {
    if (touch.focused && gui.by_keyboard())
        gui.paint.outline(rect.inset(-3), look::text, 2, look::rounding + 3);
}

/// -1, 0 or 1.
int take_sideways(Gui& gui, Touch touch) {
    if (!touch.focused) return 0;
    return gui.take(Key::left) ? -1 : static_cast<int>(gui.take(Key::right));
}

/// An arrow that would leave the grid is left to move the focus.
bool step_by_keys(Gui& gui, Grid& grid, int count, int rows_shown) {
    const int column = grid.chosen % grid.columns;
    const int last_row = (count - 1) / grid.columns;
    const std::array<std::tuple<Key, bool, int>, 8> steps{{
        {Key::left, column > 0, -1},
        {Key::right, column < grid.columns - 1 && grid.chosen < count - 1, 1},
        {Key::up, grid.chosen >= grid.columns, -grid.columns},
        {Key::down, grid.chosen / grid.columns < last_row, grid.columns},
        {Key::page_up, true, -rows_shown * grid.columns},
        {Key::page_down, true, rows_shown * grid.columns},
        {Key::home, true, -count},
        {Key::end, true, count},
    }};
    for (const auto& [key, possible, by] : steps) {
        if (!possible || !gui.take(key)) continue;
        grid.chosen = std::clamp(grid.chosen + by, 0, std::max(count - 1, 0));
        return true;
    }
    return false;
}

}  // namespace

Rect panel(Gui& gui, float width, float height, std::string_view heading) {
    gui.paint.fill(gui.paint.screen(), look::veil, 0);
    const Rect rect = Rect::around(gui.paint.screen().centre(), width, height);
    gui.paint.fill(rect, look::panel, 14);
    gui.paint.outline(rect, look::raised, 1.5F, 14);
    Rect inside = rect.inset(26, 22);
    if (!heading.empty())
        gui.paint.text(inside.cut_top(38, 14), heading, look::text, Type::heading);
    return inside;
}

bool button(Gui& gui, Rect rect, std::string_view label, ButtonStyle style) {
    const Touch touch = gui.part(rect);
    const bool lit = touch.pointed_at && style.enabled;
    const bool gold = style.primary && style.enabled;
    const Ink ink = gold ? look::on_accent : style.enabled ? look::text : look::disabled;
    const Type type = style.primary ? Type::bold : Type::body;
    gui.paint.fill(rect, gold ? 0xb88a24ff : 0x1c2440ff);
    const Rect face{rect.x, rect.y, rect.width, rect.height - 3};
    gui.paint.fill(face, gold ? (lit ? 0xffe090ff : look::accent) : lit ? look::lit : look::raised);
    gui.paint.text(face.inset(6, 0), label, ink, type, Align::centre);
    show_focus(gui, rect, touch);

    const std::size_t marked = lower_case(label).find(style.letter);
    if (marked != std::string::npos) {
        const float left = face.centre().x - gui.paint.width(label, type) / 2;
        gui.paint.fill({left + gui.paint.width(label.substr(0, marked), type), face.centre().y + 9,
                        gui.paint.width(label.substr(marked, 1), type), 1.5F},
                       look::faded(ink, 0.6), 0);
    }
    const Event* const event = gui.event();
    const bool typed = style.letter != 0 && event != nullptr && !event->repeated &&
                       event->kind == Event::Kind::press && event->letter == style.letter;
    if (typed) gui.take_event();
    return style.enabled &&
           (typed || touch.pressed || (touch.pressed_otherwise && gui.by_keyboard()));
}

bool choice(Gui& gui, Rect rect, std::span<const std::string_view> options, int& chosen) {
    const Touch touch = gui.part(rect);
    const int count = static_cast<int>(options.size());
    const int before = chosen;
    chosen = std::clamp(chosen + take_sideways(gui, touch), 0, count - 1);
    if ((touch.pressed || touch.pressed_otherwise) && gui.by_keyboard())
        chosen = (chosen + 1) % count;
    gui.paint.fill(rect, look::well);
    for (int at = 0; at < count; ++at) {
        const Rect cell = rect.column(at, count, 0);
        const bool hovered = touch.hovered && cell.contains(gui.pointer());
        if (hovered && touch.pressed) chosen = at;
        if (at == chosen || hovered)
            gui.paint.fill(cell.inset(3), at == chosen ? look::lit : 0x1c2440ff, 5);
        gui.paint.text(cell, capitalised(std::string(options[at])),
                       at == chosen ? look::text : look::faint, Type::body, Align::centre);
    }
    show_focus(gui, rect, touch);
    return chosen != before;
}

void slider(Gui& gui, Rect rect, double& value, double low, double high, double step) {
    const Touch touch = gui.part(rect);
    const Rect track = rect.inset(10, rect.height / 2 - 3);
    const int nudge = take_sideways(gui, touch);
    if (touch.held || nudge != 0) {
        const double wanted = nudge != 0
                                  ? value + nudge * step
                                  : std::lerp(low, high, (gui.pointer().x - track.x) / track.width);
        value = std::clamp(std::round(wanted / step) * step, low, high);
    }
    const float filled = track.width * static_cast<float>((value - low) / (high - low));
    gui.paint.fill(track, look::well, 3);
    gui.paint.fill({track.x, track.y, filled, track.height}, look::accent, 3);
    gui.paint.fill(Rect::around({track.x + filled, track.centre().y}, 18, 18),
                   touch.pointed_at ? look::text : look::accent, 5);
    show_focus(gui, rect, touch);
}

bool field(Gui& gui, Rect rect, TextLine& line, std::string_view placeholder) {
    const Touch touch = gui.part(rect);
    if (touch.pressed_otherwise && gui.by_keyboard())
        line.edit({Event::Kind::press, Key::space, " "});
    if (touch.focused && gui.event() != nullptr && line.edit(*gui.event())) gui.take_event();
    gui.paint.fill(rect, look::well);
    gui.paint.outline(rect, touch.focused ? look::accent : look::raised, 1.5F);
    if (line.text().empty()) gui.paint.text(rect.inset(15, 0), placeholder, look::disabled);
    line.paint(gui.paint, rect.inset(12, 0), touch.focused);
    return touch.pressed && gui.by_keyboard();
}

std::string try_and_close(Gui& gui, const std::function<void()>& work) {
    try {
        work();
        gui.close();
        return {};
    } catch (const Error& error) {
        return as_sentence(error.what());
    }
}

float Grid::height_for(int count, int most_rows) const {
    const int rows = std::min((count + columns - 1) / columns, most_rows);
    return static_cast<float>(rows) * (row_height + grid_gap) - grid_gap;
}

void Grid::compose(Gui& gui, Rect rect, int count, const Cell& cell) {
    const Touch touch = gui.part(rect);
    const int rows = (count + columns - 1) / columns;
    const int shown = static_cast<int>((rect.height + grid_gap) / (row_height + grid_gap));
    chosen = std::clamp(chosen, 0, std::max(count - 1, 0));
    if (touch.focused && step_by_keys(gui, *this, count, shown))
        top_row = std::clamp(top_row, chosen / columns - shown + 1, chosen / columns);
    if (touch.hovered)
        top_row += gui.take(Key::wheel_up) ? -1 : static_cast<int>(gui.take(Key::wheel_down));

    if (rows > shown) {
        const Rect bar = rect.cut_right(scroll_bar_width, 6);
        const float pitch = bar.height / static_cast<float>(rows);
        if (touch.held && gui.pointer().x >= bar.x &&
            gui.pointer().x < bar.x + 2 * scroll_bar_width)
            top_row = static_cast<int>((gui.pointer().y - bar.y) / pitch) - shown / 2;
        top_row = std::clamp(top_row, 0, rows - shown);
        gui.paint.fill(bar, look::well, 4);
        gui.paint.fill({bar.x, bar.y + pitch * static_cast<float>(top_row), bar.width,
                        std::max(pitch * static_cast<float>(shown), 8.0F)},
                       look::lit, 4);
    } else {
        top_row = 0;
    }

    Rect row;
    for (int index = top_row * columns; index < std::min(count, (top_row + shown) * columns);
         ++index) {
        if (index % columns == 0) row = rect.cut_top(row_height, grid_gap);
        const Rect place = row.column(index % columns, columns, grid_gap);
        Touch own;
        own.hovered = touch.hovered && place.contains(gui.pointer());
        own.pointed_at = gui.by_keyboard() ? touch.focused && index == chosen : own.hovered;
        own.pressed = own.pointed_at && touch.pressed;
        own.pressed_otherwise = own.pointed_at && touch.pressed_otherwise;
        if (own.pressed || own.pressed_otherwise) {
            if (std::exchange(chosen, index) != index) last_click = {};
        }
        own.focused = index == chosen;
        cell(index, place, own);
        if (own.pointed_at && gui.by_keyboard()) gui.paint.outline(place, look::text);
    }
}

bool Grid::compose_list(Gui& gui, Rect rect, int count, const std::function<void(int, Rect)>& row) {
    bool confirmed = false;
    compose(gui, rect, count, [&](int index, Rect place, Touch touch) {
        gui.paint.fill(place, touch.focused   ? look::raised
                              : touch.hovered ? 0x1c2440ff
                                              : look::well);
        row(index, place);
        if (!touch.pressed) return;
        const auto now = std::chrono::steady_clock::now();
        confirmed = gui.by_keyboard() || now - std::exchange(last_click, now) < double_click;
    });
    return confirmed;
}

}  // namespace inward::client
