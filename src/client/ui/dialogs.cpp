#include "inward/client/ui/dialogs.hpp"

#include <algorithm>
#include <ctime>
#include <iomanip>

#include "inward/client/ui/icons.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/core/files.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"

namespace inward::client {
namespace {

namespace fs = std::filesystem;

class FileBrowser {
public:
    FileBrowser(std::string heading, std::vector<std::string> endings, std::string verb,
                std::function<void(const fs::path&)> accept, Choosing choosing)
        : heading_(std::move(heading)),
          endings_(std::move(endings)),
          verb_(std::move(verb)),
          accept_(std::move(accept)),
          wants_folder_(choosing == Choosing::folder || endings_.empty()) {
        enter(expanded("~"));
    }

    void operator()(Gui& gui) {
        Rect inside = panel(gui, 760, 620, heading_);
        Rect buttons = inside.cut_bottom(look::row);
        gui.paint.paragraph(inside.cut_bottom(36), problem_, look::alarm, Type::small);
        const bool typed = field(gui, inside.cut_top(look::row), path_);
        const auto row = [&](int index, Rect rect) {
            gui.paint.text(rect.inset(12, 0), names_[index],
                           names_[index].ends_with('/') ? look::faint : look::text);
        };
        const int before = list_.chosen;
        const bool opened = list_.compose_list(gui, inside, static_cast<int>(names_.size()), row);
        if (opened || list_.chosen != before) path_ = TextLine(chosen().string());
        const bool asked = button(gui, buttons.cut_right(170), verb_, {.primary = true});
        if (button(gui, buttons.cut_right(130), "Cancel")) gui.close();
        if (!typed && !opened && !asked) return;

        const fs::path path = expanded(path_.text());
        std::error_code ignored;
        if (is_directory(path, ignored) && (opened || !wants_folder_)) return enter(path);
        problem_ = try_and_close(gui, [&] { accept_(path); });
    }

private:
    static fs::path expanded(const std::string& text) {
        if (text != "~" && !text.starts_with("~/")) return text;
        return platform::home_folder().value_or("/") += text.substr(1);
    }

    fs::path chosen() const { return (folder_ / names_[list_.chosen]).lexically_normal(); }

    void enter(const fs::path& folder) {
        std::error_code ignored;
        folder_ = (absolute(folder, ignored) / "").lexically_normal();
        path_ = TextLine(folder_.string());
        names_.clear();
        for (const fs::path& entry : entries_of(folder_)) {
            const std::string name = entry.filename().string();
            if (name.starts_with('.')) continue;
            if (is_directory(entry, ignored)) {
                names_.push_back(name + '/');
            } else if (std::ranges::count(endings_, lower_case(entry.extension().string())) > 0) {
                names_.push_back(name);
            }
        }
        std::ranges::sort(names_, {}, lower_case);
        names_.insert(names_.begin(), "../");
        list_ = {34};
        problem_.clear();
    }

    std::string heading_;
    std::vector<std::string> endings_;
    std::string verb_;
    std::function<void(const fs::path&)> accept_;
    bool wants_folder_;
    fs::path folder_;
    TextLine path_;
    std::vector<std::string> names_;
    Grid list_;
    std::string problem_;
};

}  // namespace

std::string local_date(std::int64_t seconds) {
    const std::time_t time = seconds;
    // Only the main thread asks.
    const std::tm* const local = seconds != 0 ? std::localtime(&time) : nullptr;
    return local != nullptr ? concat(std::put_time(local, "%Y-%m-%d %H:%M")) : "unknown";
}

Gui::Screen question(const std::string& heading, const std::string& text,
                     std::vector<Answer> answers, bool grave) {
    answers.insert(grave ? answers.begin() : answers.end(), {"Cancel", [] {}});
    return [=](Gui& gui) {
        const float width = answers.size() > 2 ? 700 : 580;
        const float text_height = std::min(gui.paint.extent(text, width - 52).y, 300.0F);
        Rect inside = panel(gui, width, 162 + text_height, heading);
        const Rect buttons = inside.cut_bottom(look::row);
        gui.paint.paragraph(inside, text, look::faint);
        const int count = static_cast<int>(answers.size());
        for (int at = 0; at < count; ++at) {
            if (!button(gui, buttons.column(at, count), answers[at].label,
                        {.primary = at == 0, .letter = answers[at].letter})) {
                continue;
            }
            gui.close();
            answers[at].act();
        }
    };
}

Gui::Screen prompt(std::string heading, std::string suggestion, std::string verb,
                   std::function<void(const std::string&)> accept) {
    return [heading = std::move(heading), line = TextLine(std::move(suggestion)),
            verb = std::move(verb), accept = std::move(accept),
            problem = std::string()](Gui& gui) mutable {
        Rect inside = panel(gui, 580, 232, heading);
        const Rect buttons = inside.cut_bottom(look::row, 2);
        const bool typed = field(gui, inside.cut_top(look::row), line);
        gui.paint.paragraph(inside, problem, look::alarm, Type::small);
        const bool filled = !trim(line.text()).empty();
        if (button(gui, buttons.column(0, 2), verb, {true, filled}) || (typed && filled))
            problem = try_and_close(gui, [&] { accept(std::string(trim(line.text()))); });
        if (button(gui, buttons.column(1, 2), "Cancel")) gui.close();
    };
}

Gui::Screen file_browser(std::string heading, std::vector<std::string> endings, std::string verb,
                         std::function<void(const fs::path&)> accept, Choosing choosing) {
    return FileBrowser(std::move(heading), std::move(endings), std::move(verb), std::move(accept),
                       choosing);
}

void paint_progress(const Painter& paint, std::string_view what, double fraction,
                    bool cancellable) {
    paint.fill(paint.screen(), look::night, 0);
    Rect rect = Rect::around(paint.screen().centre(), 420, 220);
    paint_emblem(paint, rect.cut_top(110, 20).centre(), 50);
    paint.text(rect.cut_top(30), what, look::text, Type::bold, Align::centre);
    Rect bar = rect.cut_top(8, 14);
    paint.fill(bar, look::raised, 4);
    bar.width *= static_cast<float>(std::clamp(fraction, 0.02, 1.0));
    paint.fill(bar, look::accent, 4);
    if (cancellable)
        paint.text(rect.cut_top(20), "Esc cancels", look::faint, Type::small, Align::centre);
}

}  // namespace inward::client
