// A stack of screens, each a function that lays itself out and acts on input in the same breath.
//
// The top one runs once for every event, and once more to be drawn. So a slow frame loses no click
// and no letter. Whatever can be clicked can also be reached with Tab and the arrows.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "inward/client/ui/event.hpp"
#include "inward/client/ui/painter.hpp"

namespace inward::client {

/// What the player does to one part of a screen.
struct Touch {
    bool hovered = false;
    bool focused = false;
    /// It is under the pointer or has the focus, whichever the player used last.
    bool pointed_at = false;
    /// The left button, or Enter.
    bool pressed = false;
    /// The right button, or Space.
    bool pressed_otherwise = false;
    /// The left button went down on it, and is down still.
    bool held = false;
};

class Gui {
public:
    using Screen = std::function<void(Gui&)>;

    explicit Gui(Painter& painter) : paint(painter) {}

    bool showing() const { return !stack_.empty(); }
    void open(Screen screen);
    /// The screen that is running, which goes on to its end.
    void close();
    void close_all() {
        stack_.clear();
        dragged_.reset();
    }

    /// Escape closes a screen that does not take it.
    void handle(const Event& event);
    void compose() { run_top(std::nullopt); }

    /// Screens name the same parts in the same order each time. The first begins with the focus.
    Touch part(Rect rect);
    bool next_has_focus() const { return top_->focus == std::ssize(parts_); }

    /// Null if there is none, or it has been taken.
    const Event* event() const { return taken_ ? nullptr : &event_; }
    void take_event() { taken_ = true; }
    /// Takes the event if it is a press of this key.
    bool take(Key key);

    glm::vec2 pointer() const { return pointer_; }
    bool by_keyboard() const { return by_keyboard_; }
    bool shift() const { return shift_; }
    bool dragging() const { return dragged_.has_value(); }

    Painter& paint;

private:
    struct Opened {
        Screen screen;
        int focus = 0;
    };

    void run_top(std::optional<Event> event);
    void move_focus(const Event& event);
    std::optional<int> nearest_part(glm::vec2 direction) const;

    std::vector<std::shared_ptr<Opened>> stack_;
    std::shared_ptr<Opened> top_;
    std::vector<Rect> parts_;
    Event event_;
    bool taken_ = true;
    std::optional<int> dragged_;
    glm::vec2 pointer_{-1};
    bool by_keyboard_ = true;
    bool shift_ = false;
};

}  // namespace inward::client
