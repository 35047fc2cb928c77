#include "inward/client/screens/screens.hpp"
#include "inward/client/ui/dialogs.hpp"
#include "inward/core/files.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"
#include "inward/game/worlds/trash.hpp"
#include "world_picker.hpp"

namespace inward::client {
namespace {

namespace fs = std::filesystem;

void show_in_file_manager(const fs::path& folder) {
    make_folders(folder);
    const std::string place = absolute(folder).string();
    if (platform::show_folder(place)) return;
    write_clipboard(place);
    fail("there is no file manager to show ", place, ", so its name has been copied");
}

class DeletedWorldsScreen {
public:
    DeletedWorldsScreen(const game::WorldList& world_list,
                        std::function<void(const fs::path&)> restored)
        : trash_(world_list), restored_(std::move(restored)) {
        list_.show(trash_.worlds());
    }

    void compose(Gui& gui) {
        Rect inside = panel(gui, 1000, 660, "Deleted worlds");
        Rect side = inside.cut_right(200, 20);
        const bool any = !list_.empty();
        const bool chosen = list_.compose(gui, inside, "No deleted worlds.");
        if (button(gui, side.cut_top(50, 24), "Bring back", {true, any, 'b'}) || chosen) {
            restored_(trash_.restore(list_.chosen().path));
            gui.close();
        }
        if (button(gui, side.cut_top(look::row), "Erase for good", {false, any, 'e'})) {
            const auto erase = [this] {
                trash_.erase(list_.chosen().path);
                list_.show(trash_.worlds());
            };
            gui.open(question("Erase this world?",
                              concat("“", list_.chosen().title,
                                     "” and all that is built in it will be gone for good."),
                              {{"Erase", erase}}, true));
        }
        if (button(gui, side.cut_bottom(look::row), "Back")) gui.close();
    }

private:
    game::Trash trash_;
    std::function<void(const fs::path&)> restored_;
    WorldPicker list_;
};

class WorldsScreen {
public:
    WorldsScreen(const UiContext& ui, WorldOpener open) : ui_(ui), open_(std::move(open)) {
        refresh({});
    }

    void compose(Gui& gui) {
        Rect inside = panel(gui, 1000, 660, "Worlds");
        Rect side = inside.cut_right(200, 20);
        const bool any = !list_.empty();
        const bool chosen = list_.compose(gui, inside, "No worlds yet.");
        if (any && (button(gui, side.cut_top(50), "Play", {.primary = true}) || chosen)) {
            if (!world().problem.empty()) fail(world().problem);
            open_(world().path, false);
        }
        if (button(gui, side.cut_top(look::row, 24), "New world", {!any, true, 'n'}))
            gui.open(new_world_screen(ui_, open_));
        compose_upkeep(gui, side, any);
        if (button(gui, side.cut_bottom(look::row), "Back")) gui.close();
        if (button(gui, {side.x, inside.y - 52, side.width, 38}, "Deleted worlds",
                   {.letter = 'w'})) {
            const auto screen = std::make_shared<DeletedWorldsScreen>(
                world_list_, [this](const fs::path& restored) { refresh(restored); });
            gui.open([screen](Gui& over) { screen->compose(over); });
        }
    }

private:
    const game::ListedWorld& world() const { return list_.chosen(); }
    void refresh(const fs::path& chosen) { list_.show(world_list_.worlds(), chosen); }

    void compose_upkeep(Gui& gui, Rect& side, bool any) {
        const auto offered = [&](const char* label, char letter, bool enabled) {
            return button(gui, side.cut_top(look::row), label, {false, enabled, letter});
        };
        if (offered("Rename", 'r', any)) {
            gui.open(prompt("Rename the world", world().title, "Rename", [this](const auto& title) {
                refresh(world_list_.rename(world().path, title));
            }));
        }
        if (offered("Copy", 'c', any)) {
            gui.open(prompt(
                "Name the copy", world_list_.free_title(world().title), "Copy",
                [this](const auto& title) { refresh(world_list_.copy(world().path, title)); }));
        }
        if (offered("Upgrade", 'u', any)) {
            gui.open(question("Upgrade a copy?",
                              "The copy gets the newest blocks and recipes. Its ground and your "
                              "builds stay as they are, and so does this save.",
                              {{"Upgrade", [this] {
                                    refresh(world_list_.upgrade(world().path, ui_.resources,
                                                                [this](const std::string& warning) {
                                                                    ui_.messages.say(warning, true);
                                                                }));
                                }}}));
        }
        if (offered("Export", 'e', any)) {
            gui.open(file_browser("Export to a folder", {}, "Export", [this](const fs::path& to) {
                ui_.messages.say("Wrote " + game::export_save(world().path, to).string());
            }));
        }
        if (offered("Import", 'i', true)) {
            gui.open(
                file_browser("Import a world", {".inward"}, "Import",
                             [this](const fs::path& file) { refresh(world_list_.import(file)); }));
        }
        if (offered("Open folder", 'o', true))
            show_in_file_manager(any ? world().path.parent_path() : world_list_.folder());
        if (offered("Delete", 'd', any) || (any && gui.take(Key::del))) {
            const auto remove = [this] {
                game::Trash(world_list_).take(world().path);
                refresh({});
            };
            gui.open(question("Delete this world?",
                              concat("“", world().title,
                                     "” goes to Deleted worlds, where you can bring it back."),
                              {{"Delete", remove}}, true));
        }
    }

    UiContext ui_;
    WorldOpener open_;
    game::WorldList world_list_{ui_.resources};
    WorldPicker list_;
};

}  // namespace

Gui::Screen worlds_screen(const UiContext& ui, WorldOpener open) {
    return [screen = std::make_shared<WorldsScreen>(ui, std::move(open))](Gui& gui) {
        screen->compose(gui);
    };
}

}  // namespace inward::client
