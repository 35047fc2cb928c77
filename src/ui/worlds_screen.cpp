#include <ctime>
#include <map>

#include "icons.hpp"
#include "inward/core/files.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"
#include "inward/ui/dialogs.hpp"
#include "inward/ui/screens.hpp"
#include "inward/upkeep/shelf.hpp"
#include "widgets.hpp"

namespace inward {
namespace {

namespace fs = std::filesystem;

std::string local_date(std::int64_t seconds) {
    const std::time_t time = seconds;
    std::tm local{};
    std::array<char, 32> text{};
    if (seconds == 0 || localtime_r(&time, &local) == nullptr) return "unknown";
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

void show_in_file_manager(const fs::path& folder) {
    make_folders(folder);
    const std::string place = absolute(folder).string();
    if (platform::start_program("xdg-open", place)) return;
    write_clipboard(place);
    fail("there is no xdg-open to show ", place, ", so its name has been copied");
}

/// A save's picture as a texture, cut to the shape of the list's.
class Cover {
public:
    explicit Cover(const std::string& png) {
        constexpr std::size_t most_bytes = 1 << 20;
        try {
            const Image image = decode_png(png, most_bytes);
            size_ = {image.width, image.height};
            texture_.emplace(Size{image.width, image.height}, GL_RGBA8, GL_LINEAR,
                             image.texels.data());
        } catch (const Error&) {
            // The emblem stands in for it.
        }
    }

    void paint(const Painter& painter, Rect rect) const {
        if (!texture_) {
            painter.fill(rect, look::night, 0);
            return paint_emblem(painter, rect.centre(), rect.height * 0.3F);
        }
        const glm::vec2 part = glm::vec2(rect.width, rect.height) / size_;
        const float most = std::max(part.x, part.y);
        painter.image(texture_->id(),
                      {rect.low(), {rect.high().x, rect.y}, rect.high(), {rect.x, rect.high().y}},
                      Rect::around({0.5F, 0.5F}, part.x / most, part.y / most), 0xffffffff);
    }

private:
    glm::vec2 size_{1};
    std::optional<gl::Image> texture_;
};

class WorldsScreen {
public:
    WorldsScreen(const Desk& desk, WorldOpener open) : desk_(desk), open_(std::move(open)) {
        refresh({});
    }

    void compose(Gui& gui) {
        Rect inside = panel(gui, 1000, 660, "Worlds");
        Rect side = inside.cut_right(200, 20);
        const bool any = !worlds_.empty();
        if (!any) gui.paint.text(inside, "No worlds yet.", look::faint, Type::body, Align::centre);
        const bool chosen = any && list_.compose_list(gui, inside, static_cast<int>(worlds_.size()),
                                                      [&](int index, Rect row) {
                                                          paint_row(gui.paint, row, worlds_[index]);
                                                      });
        if (any && (button(gui, side.cut_top(50), "Play", {.primary = true}) || chosen)) {
            if (!world().problem.empty()) fail(world().problem);
            open_(world().path, false);
        }
        if (button(gui, side.cut_top(look::row, 24), "New world", {!any, true, 'n'}))
            gui.open(new_world_screen(desk_, open_));
        compose_upkeep(gui, side, any);
        if (button(gui, side.cut_bottom(look::row), "Back")) gui.close();
    }

private:
    const ShelvedWorld& world() const { return worlds_[list_.chosen]; }

    void refresh(const fs::path& chosen) {
        worlds_ = shelf_.worlds();
        covers_.clear();
        const auto found = std::ranges::find(worlds_, chosen, &ShelvedWorld::path);
        list_.chosen = found == worlds_.end() ? 0 : static_cast<int>(found - worlds_.begin());
        list_.top_row = list_.chosen;
    }

    void paint_row(const Painter& paint, Rect row, const ShelvedWorld& shown) {
        row = row.inset(8);
        covers_.try_emplace(shown.path, shown.cover.picture)
            .first->second.paint(paint, row.cut_left(row.height * 16 / 9, 14));
        paint.text(row.cut_top(34, 4), shown.title, look::text, Type::bold);
        if (!shown.problem.empty())
            return paint.paragraph(row, shown.problem, look::alarm, Type::small);
        paint.text(
            row.cut_top(22, 0),
            concat(capitalised(std::string(name_of(shown.mode))), " · ", plain_name(shown.world),
                   " · seed ", static_cast<std::int64_t>(shown.seed)),
            look::faint, Type::small);
        paint.text(row.cut_top(22),
                   concat("Saved ", local_date(shown.cover.played), " · begun ",
                          local_date(shown.cover.created)),
                   look::faint, Type::small);
    }

    void compose_upkeep(Gui& gui, Rect& side, bool any) {
        const auto offered = [&](const char* label, char letter, bool enabled) {
            return button(gui, side.cut_top(look::row), label, {false, enabled, letter});
        };
        if (offered("Rename", 'r', any)) {
            gui.open(prompt("Rename the world", world().title, "Rename", [this](const auto& title) {
                refresh(rename_save(world().path, title));
            }));
        }
        if (offered("Copy", 'c', any)) {
            gui.open(
                prompt("Name the copy", shelf_.free_title(world().title), "Copy",
                       [this](const auto& title) { refresh(shelf_.copy(world().path, title)); }));
        }
        if (offered("Upgrade", 'u', any)) {
            gui.open(question(
                "Upgrade a copy?",
                "The copy gets the newest blocks and recipes. Its ground and your "
                "builds stay as they are, and so does this save.",
                {{"Upgrade", [this] { refresh(shelf_.upgrade(world().path, desk_.resources)); }}}));
        }
        if (offered("Export", 'e', any)) {
            gui.open(file_browser("Export to a folder", "", "Export", [this](const fs::path& to) {
                desk_.messages.say("Wrote " + export_save(world().path, to).string());
            }));
        }
        if (offered("Import", 'i', true)) {
            gui.open(file_browser("Import a world", ".inward", "Import",
                                  [this](const fs::path& file) { refresh(shelf_.import(file)); }));
        }
        if (offered("Open folder", 'o', true))
            show_in_file_manager(any ? world().path.parent_path() : shelf_.folder());
        if (offered("Delete", 'd', any) || (any && gui.take(Key::del))) {
            const auto remove = [this] {
                delete_save(world().path);
                refresh({});
            };
            gui.open(question(
                "Delete this world?",
                concat("“", world().title, "” and all that is built in it will be gone for good."),
                {{"Delete", remove}}, true));
        }
    }

    Desk desk_;
    WorldOpener open_;
    Shelf shelf_{desk_.resources};
    std::vector<ShelvedWorld> worlds_;
    std::map<fs::path, Cover> covers_;
    Grid list_{109};
};

}  // namespace

Gui::Screen worlds_screen(const Desk& desk, WorldOpener open) {
    return [screen = std::make_shared<WorldsScreen>(desk, std::move(open))](Gui& gui) {
        screen->compose(gui);
    };
}

}  // namespace inward
