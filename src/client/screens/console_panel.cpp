#include "inward/client/screens/console_panel.hpp"

#include "inward/client/ui/widgets.hpp"
#include "inward/core/text.hpp"

namespace inward::client {
namespace {

constexpr std::size_t most_entries = 200;
constexpr std::size_t most_bytes_shown = 1200;

std::string plain(const game::Reply& value) {
    if (value.is_string()) return value.get<std::string>();
    if (!value.is_array()) return game::to_line(value);
    std::string text;
    for (const game::Reply& item : value) text += plain(item) + ' ';
    return text;
}

}  // namespace

void ConsolePanel::recall(std::size_t index) {
    recalled_ = std::min(index, history_.size());
    line_ = TextLine(recalled_ < history_.size() ? history_[recalled_] : "", false);
}

void ConsolePanel::show_reply(const game::Reply& reply) {
    for (const auto& field : reply.items()) {
        if (field.key() == "error") {
            log(plain(field.value()), look::alarm);
        } else if (field.key() == "commands") {
            for (const game::Reply& command : field.value()) log(plain(command), look::faint);
        } else if (field.key() != "ok") {
            log(field.key() + ": " + plain(field.value()), look::faint);
        }
    }
    if (reply.size() == 1) log("done", look::faint);
}

void ConsolePanel::log(std::string text, Ink ink) {
    if (text.size() > most_bytes_shown) text = concat(first_letters(text, most_bytes_shown), "…");
    log_.push_back({std::move(text), ink});
    if (log_.size() > most_entries) log_.pop_front();
    hidden_ = 0;
}

std::optional<std::string> ConsolePanel::compose(Gui& gui) {
    if (gui.take(Key::up)) recall(recalled_ > 0 ? recalled_ - 1 : 0);
    if (gui.take(Key::down)) recall(recalled_ + 1);
    for (const auto& [key, by] : {std::pair(Key::wheel_up, 2), std::pair(Key::wheel_down, -2),
                                  std::pair(Key::page_up, 12), std::pair(Key::page_down, -12)}) {
        if (gui.take(key)) hidden_ = std::clamp(hidden_ + by, 0, static_cast<int>(log_.size()) - 1);
    }

    Rect rect{14, 90, 860, 400};
    gui.paint.fill(rect, look::panel, 12);
    rect = rect.inset(14);
    const bool entered = field(gui, rect.cut_bottom(38), line_);
    const Rect heading = rect.cut_top(22);
    auto entry = log_.rbegin() + hidden_;
    for (; entry != log_.rend(); ++entry) {
        const float height = gui.paint.extent(entry->text, rect.width, Type::small).y;
        if (height > rect.height) break;
        gui.paint.paragraph(rect.cut_bottom(height, 4), entry->text, entry->ink, Type::small);
    }
    if (entry != log_.rend()) {
        gui.paint.text(heading, concat("Scroll up for ", log_.rend() - entry, " more"),
                       look::accent, Type::small, Align::right);
    }
    if (!entered) return std::nullopt;

    std::string line = line_.text();
    if (!line.empty()) {
        log("› " + line, look::text);
        history_.push_back(line);
    }
    recall(history_.size());
    // Players of other games begin every command with it.
    return line.starts_with('/') ? line.substr(1) : line;
}

}  // namespace inward::client
