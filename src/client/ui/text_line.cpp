#include "inward/client/ui/text_line.hpp"

#include "inward/client/ui/window.hpp"
#include "inward/game/commands/console.hpp"

namespace inward::client {
namespace {

bool continues_a_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

}  // namespace

std::size_t TextLine::before(std::size_t at) const {
    while (at > 0 && continues_a_letter(text_[--at])) {
    }
    return at;
}

std::size_t TextLine::after(std::size_t at) const {
    while (at < text_.size() && continues_a_letter(text_[++at])) {
    }
    return at;
}

void TextLine::insert(std::string text) {
    std::erase_if(text, [](unsigned char byte) { return byte < ' '; });
    if (text.size() + text_.size() > game::max_line_bytes)
        fail("that text is over the limit of 1 MB");
    if (selected_) *this = {};
    text_.insert(cursor_, text);
    cursor_ += text.size();
}

bool TextLine::edit_with_ctrl(const Event& event) {
    if (event.letter == 'a') selected_ = !text_.empty();
    if (event.letter == 'c' || event.letter == 'x') write_clipboard(text_);
    if (event.letter == 'x' || event.key == Key::backspace) *this = {};
    if (event.letter == 'v') insert(read_clipboard());
    return event.letter != 0 || event.key == Key::backspace;
}

bool TextLine::edit(const Event& event) {
    if (event.kind != Event::Kind::press) return false;
    if (event.ctrl) return edit_with_ctrl(event);
    if (!event.text.empty() ||
        (selected_ && (event.key == Key::backspace || event.key == Key::del))) {
        insert(event.text);
        return true;
    }
    switch (event.key) {
        case Key::left:
            cursor_ = selected_ ? 0 : before(cursor_);
            break;
        case Key::right:
            cursor_ = after(cursor_);
            break;
        case Key::home:
            cursor_ = 0;
            break;
        case Key::end:
            cursor_ = text_.size();
            break;
        case Key::backspace: {
            const std::size_t end = std::exchange(cursor_, before(cursor_));
            text_.erase(cursor_, end - cursor_);
            break;
        }
        case Key::del:
            text_.erase(cursor_, after(cursor_) - cursor_);
            break;
        default:
            return false;
    }
    selected_ = false;
    return true;
}

void TextLine::paint(const Painter& painter, Rect rect, bool focused) const {
    constexpr std::size_t more_bytes_than_fit = 1000;
    const auto part = [this](std::size_t from, std::size_t to) {
        return std::string_view(text_).substr(from, to - from);
    };
    std::size_t first = focused ? cursor_ : 0;
    while (first > 0 && cursor_ - first < more_bytes_than_fit &&
           painter.width(part(before(first), cursor_)) < rect.width - 30) {
        first = before(first);
    }
    const std::string_view shown = part(first, first + more_bytes_than_fit);
    const Rect band = rect.inset(0, rect.height / 2 - 12);
    if (focused && selected_)
        painter.fill({band.x, band.y, std::min(painter.width(shown), band.width), band.height},
                     look::lit, 2);
    painter.text(rect, shown);
    if (focused)
        painter.fill({band.x + painter.width(part(first, cursor_)), band.y, 2, band.height},
                     look::accent, 0);
}

}  // namespace inward::client
