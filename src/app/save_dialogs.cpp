#include "save_dialogs.hpp"

#include "inward/client/ui/dialogs.hpp"
#include "inward/core/text.hpp"
#include "inward/game/saving/rescue.hpp"
#include "inward/game/worlds/world_list.hpp"

namespace inward::app {

void SaveDialogs::pause() {
    const auto save_under = [this](const std::string& name) {
        save("save as " + game::as_last_word(name));
        world_.shell.gui.close_all();
    };
    const auto save_and_leave = [this] {
        if (world_.shell.attempt([this] { save(); })) finish_saving();
        leave("leave", [] {});
    };
    const auto use = [this](client::Control control) {
        world_.shell.gui.close_all();
        for (const auto kind : {client::Event::Kind::press, client::Event::Kind::release})
            world_.shell.post({.kind = kind, .control = control});
    };
    world_.open(client::pause_screen(
        world_.context, {.save = [this] { save(); },
                         .save_as =
                             [=, this] {
                                 world_.open(
                                     client::prompt("Name the new save", "", "Save", save_under));
                             },
                         .load = [this] { ask_to_load("load"); },
                         .load_previous = [this] { ask_to_load("load previous"); },
                         .save_and_leave = save_and_leave,
                         .quit = [this] { ask_to_quit(); },
                         .use = use}));
}

void SaveDialogs::prepare_to_save() {
    finish_saving();
    world_.game.saving().set_cover_picture(world_.view.cover_picture());
}

void SaveDialogs::save(const std::string& line) {
    prepare_to_save();
    world_.run(line);
}

void SaveDialogs::finish_saving() {
    if (!world_.game.saving().saver().busy()) return;
    if (world_.shell.attempt([this] { world_.game.saving().finish(); })) {
        const game::SavePlace& place = world_.game.saving().place().value();
        world_.shell.messages.say(
            "Saved as " + (place.title.empty() ? place.path.filename().string() : place.title));
    } else {
        world_.shell.messages.say(
            "Your edits are still here. Esc offers Save as, and /save FILE takes any folder.");
    }
}

void SaveDialogs::ask_to_load(const std::string& line) {
    finish_saving();
    const bool previous = world_.console.name_in(line) == "load previous";
    const auto load = [this, line, previous] {
        world_.shell.gui.close_all();
        world_.run(line);
        const Shell::Waiting waiting(world_.shell, {"Loading…"});
        world_.game.settle();
        world_.shell.messages.say(
            previous
                ? concat("This is the previous save. ",
                         world_.context.ui.key_for(client::Control::save), " keeps it, and ",
                         world_.context.ui.key_for(client::Control::load), " returns to the last.")
                : "Loaded");
    };
    std::string text = world_.game.saving().has_unsaved_edits()
                           ? "What you have not saved will be lost."
                           : "You have no unsaved work.";
    const changes::SaveFile* const save = world_.game.changes().save();
    if (const auto older = previous && save != nullptr ? save->previous() : std::nullopt) {
        text = concat("It is from ", client::local_date(older->state.cover.played),
                      ", and no older one is kept. ", text);
    }
    world_.open(client::question(
        previous ? "Load the save before the last?" : "Go back to where you saved?", text,
        {{"Load", load}}));
}

void SaveDialogs::leave(const std::string& verb, const std::function<void()>& afterwards) {
    finish_saving();
    const auto go = [this, afterwards] {
        left_ = true;
        afterwards();
    };
    if (!keeps_work_ || !world_.game.saving().has_unsaved_edits()) return go();
    const auto save_and_go = [this, go] {
        save();
        finish_saving();
        if (!world_.game.saving().has_unsaved_edits()) go();
    };
    world_.open(
        client::question(concat("Save before you ", verb, '?'), "You have work that is not saved.",
                         {{"Save and " + verb, save_and_go, 's'}, {"Do not save", go, 'n'}}));
}

void SaveDialogs::rescue_unsaved_work() {
    if (!keeps_work_ || std::exchange(left_, true)) return;
    try {
        if (const OptionalPath file = game::rescue(world_.game))
            complain("the work that was not saved is set aside in " + file->string());
    } catch (const std::exception& error) {
        complain(concat("the work that was not saved is lost: ", error.what()));
    }
}

void SaveDialogs::offer_rescue() {
    const game::Reply found = world_.start("rescue").value_or(game::Reply::object());
    if (!found.value("found", false)) return;
    if (found.contains("problem"))
        return world_.shell.report(found.value("problem", "") +
                                   ". The command 'rescue discard' deletes it");
    const auto restore = [this] {
        world_.run("rescue restore");
        const Shell::Waiting waiting(world_.shell, {"Loading…"});
        world_.game.settle();
        world_.shell.messages.say(concat("Your work is back, and still unsaved. ",
                                         world_.context.ui.key_for(client::Control::save),
                                         " saves it."));
    };
    const auto discard = [this] {
        world_.open(client::question("Discard the rescued work?", "It will be gone for good.",
                                     {{"Discard", [this] { world_.run("rescue discard"); }}},
                                     true));
    };
    const std::string when = client::local_date(found.value("rescued", std::int64_t{0}));
    const auto edits = found.value("edits", std::size_t{0});
    if (!found.value("saved_since", false)) {
        return world_.open(client::question(
            "Restore your unsaved work?",
            concat("The game was ended on ", when, " with ",
                   edits > 0 ? counted(edits, "edit") : "progress",
                   " that you had not saved. Restoring brings that back as unsaved work. "
                   "If you cancel, you are asked again next time."),
            {{"Restore", restore, 'r'}, {"Discard", discard, 'd'}}));
    }
    const auto keep_apart = [this, file = found.value("file", "")] {
        const std::filesystem::path world = game::WorldList(world_.shell.resources).import(file);
        world_.run("rescue discard");
        world_.shell.messages.say(
            concat("It is in the list of worlds as ", changes::SaveFile(world).state().title));
    };
    world_.open(client::question(
        "Keep some older work?",
        concat("Unsaved work was rescued on ", when,
               ", but you have saved this world since. The two differ in ", counted(edits, "block"),
               ". The rescued one can become a world of its own, and this one stays as it is."),
        {{"Keep as a new world", keep_apart, 'k'}, {"Discard", discard, 'd'}}));
}

void SaveDialogs::ask_to_quit() {
    leave("quit", [this] { world_.shell.quit(); });
}

}  // namespace inward::app
