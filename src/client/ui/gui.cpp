#include "inward/client/ui/gui.hpp"

#include <glm/geometric.hpp>

namespace inward::client {

void Gui::open(Screen screen) {
    stack_.push_back(std::make_shared<Opened>(Opened{std::move(screen)}));
    dragged_.reset();
}

void Gui::close() {
    std::erase(stack_, top_);
    dragged_.reset();
}

void Gui::handle(const Event& event) {
    const bool by_mouse = event.kind == Event::Kind::motion || event.key >= Key::mouse_left;
    if (by_mouse) pointer_ = paint.to_points(event.at);
    const bool is_shift = event.key == Key::left_shift || event.key == Key::right_shift;
    if (by_mouse || (event.kind == Event::Kind::press && !is_shift)) by_keyboard_ = !by_mouse;
    shift_ = event.shift;
    if (event.kind == Event::Kind::release && event.key == Key::mouse_left) dragged_.reset();
    // A held key must not answer the question that it has just raised.
    if (event.repeated && (event.key == Key::enter || event.key == Key::escape)) return;
    run_top(event);
}

void Gui::run_top(std::optional<Event> event) {
    if (!showing()) return;
    top_ = stack_.back();
    taken_ = !event;
    event_ = std::move(event).value_or(Event{});
    parts_.clear();
    top_->screen(*this);
    top_->focus = std::min(top_->focus, std::max(static_cast<int>(parts_.size()) - 1, 0));
    if (take(Key::escape)) close();
    if (!taken_ && event_.kind == Event::Kind::press && !parts_.empty()) move_focus(event_);
    top_.reset();
}

bool Gui::take(Key key) {
    const bool found = !taken_ && event_.presses(key);
    if (found) take_event();
    return found;
}

Touch Gui::part(Rect rect) {
    const int number = static_cast<int>(parts_.size());
    parts_.push_back(rect);
    Touch touch;
    touch.hovered = !by_keyboard_ && rect.contains(pointer_);
    if (touch.hovered) {
        touch.pressed = take(Key::mouse_left);
        touch.pressed_otherwise = take(Key::mouse_right);
        if (touch.pressed || touch.pressed_otherwise) top_->focus = number;
        if (touch.pressed) dragged_ = number;
    }
    touch.focused = top_->focus == number;
    touch.pointed_at = by_keyboard_ ? touch.focused : touch.hovered;
    touch.held = dragged_ == number;
    if (touch.focused && by_keyboard_) {
        touch.pressed = take(Key::enter);
        touch.pressed_otherwise = take(Key::space);
    }
    return touch;
}

void Gui::move_focus(const Event& event) {
    const int count = static_cast<int>(parts_.size());
    if (event.key == Key::tab) top_->focus = (top_->focus + (event.shift ? count - 1 : 1)) % count;
    const glm::vec2 direction(
        static_cast<int>(event.key == Key::right) - static_cast<int>(event.key == Key::left),
        static_cast<int>(event.key == Key::down) - static_cast<int>(event.key == Key::up));
    if (direction != glm::vec2(0)) top_->focus = nearest_part(direction).value_or(top_->focus);
}

std::optional<int> Gui::nearest_part(glm::vec2 direction) const {
    const Rect from = parts_[top_->focus];
    const int along = direction.x != 0 ? 0 : 1;
    std::optional<int> nearest;
    float least = 0;
    for (int number = 0; number < std::ssize(parts_); ++number) {
        const Rect to = parts_[number];
        const float ahead = direction[along] > 0 ? to.low()[along] - from.high()[along]
                                                 : from.low()[along] - to.high()[along];
        const glm::vec2 apart = glm::max(to.low() - from.high(), from.low() - to.high());
        const float cost = ahead + 8 * std::max(apart[1 - along], 0.0F) +
                           0.01F * glm::distance(from.centre(), to.centre());
        if (ahead < -1 || (nearest && cost >= least)) continue;
        nearest = number;
        least = cost;
    }
    return nearest;
}

}  // namespace inward::client
