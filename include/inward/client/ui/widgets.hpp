// The parts that screens are made of. Most return whether the player acted on them.
#pragma once

#include <chrono>

#include "inward/client/ui/gui.hpp"
#include "inward/client/ui/text_line.hpp"

namespace inward::client {

/// Dims the world, and returns the inside of a panel in the middle of the screen.
Rect panel(Gui& gui, float width, float height, std::string_view heading);

struct ButtonStyle {
    bool primary = false;
    bool enabled = true;
    /// A letter of the label that presses it.
    char letter = 0;
};

bool button(Gui& gui, Rect rect, std::string_view label, ButtonStyle style = {});
/// One of several, side by side.
bool choice(Gui& gui, Rect rect, std::span<const std::string_view> options, int& chosen);
void slider(Gui& gui, Rect rect, double& value, double low, double high, double step);
/// True when Enter is pressed in it.
bool field(Gui& gui, Rect rect, TextLine& line, std::string_view placeholder = {});

/// Closes the screen if `work` succeeds. If not, returns the Error as a sentence.
std::string try_and_close(Gui& gui, const std::function<void()>& work);

/// Rows of cells that scroll, and of which one is chosen. It takes the focus as one part.
struct Grid {
    using Cell = std::function<void(int index, Rect rect, Touch touch)>;

    /// A cell's Touch is focused if it is the chosen one.
    void compose(Gui& gui, Rect rect, int count, const Cell& cell);
    /// For a list: a click chooses a row, and a second one or Enter returns true.
    bool compose_list(Gui& gui, Rect rect, int count, const std::function<void(int, Rect)>& row);

    float height_for(int count, int most_rows) const;

    float row_height = look::row;
    int columns = 1;
    int chosen = 0;
    int top_row = 0;
    std::chrono::steady_clock::time_point last_click{};
};

}  // namespace inward::client
