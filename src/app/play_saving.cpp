// Pausing, saving, loading and leaving. Nothing unsaved is dropped without a question.
#include "inward/client/ui/dialogs.hpp"
#include "inward/core/text.hpp"
#include "inward/game/worlds/world_list.hpp"
#include "play.hpp"

namespace inward::app {

void Play::pause() {
    const auto save_under = [this](const std::string& name) {
        save("save as " + game::as_last_word(name));
        shell_.gui.close_all();
    };
    const auto save_and_leave = [this] {
        if (shell_.attempt([this] { save(); })) finish_saving();
        leave("leave", [] {});
    };
    open(client::pause_screen(
        context_,
        {.save = [this] { save(); },
         .save_as = [=,
                     this] { open(client::prompt("Name the new save", "", "Save", save_under)); },
         .load = [this] { ask_to_load("load"); },
         .load_previous = [this] { ask_to_load("load previous"); },
         .save_and_leave = save_and_leave,
         .quit = [this] { ask_to_quit(); }}));
}

void Play::prepare_to_save() {
    finish_saving();
    game_.set_cover_picture(game_view_.cover_picture());
}

void Play::save(const std::string& line) {
    prepare_to_save();
    command(line);
}

void Play::finish_saving() {
    if (!game_.saver().busy()) return;
    if (shell_.attempt([this] { game_.finish_save(); })) {
        const game::SavePlace& place = game_.save_place().value();
        shell_.messages.say("Saved as " +
                            (place.title.empty() ? place.path.filename().string() : place.title));
    } else {
        shell_.messages.say(
            "Your edits are still here. Esc offers Save as, and /save FILE takes any folder.");
    }
}

void Play::ask_to_load(const std::string& line) {
    finish_saving();
    const bool previous = console_.name_in(line) == "load previous";
    const auto load = [this, line, previous] {
        shell_.gui.close_all();
        command(line);
        const Shell::Waiting waiting(shell_, {"Loading…"});
        game_.settle();
        shell_.messages.say(
            previous ? concat("This is the previous save. ",
                              context_.ui.key_for(client::Control::save), " keeps it, and ",
                              context_.ui.key_for(client::Control::load), " returns to the last.")
                     : "Loaded");
    };
    std::string text = game_.has_unsaved_edits() ? "What you have not saved will be lost."
                                                 : "You have no unsaved work.";
    const changes::SaveFile* const save = game_.changes().save();
    if (const auto older = previous && save != nullptr ? save->previous() : std::nullopt) {
        text = concat("It is from ", client::local_date(older->state.cover.played),
                      ", and no older one is kept. ", text);
    }
    open(client::question(
        previous ? "Load the save before the last?" : "Go back to where you saved?", text,
        {{"Load", load}}));
}

void Play::leave(const std::string& verb, const std::function<void()>& afterwards) {
    finish_saving();
    const auto go = [this, afterwards] {
        left_ = true;
        afterwards();
    };
    if (scratch_ != nullptr || !game_.has_unsaved_edits()) return go();
    const auto save_and_go = [this, go] {
        save();
        finish_saving();
        if (!game_.has_unsaved_edits()) go();
    };
    open(client::question(concat("Save before you ", verb, '?'), "You have work that is not saved.",
                          {{"Save and " + verb, save_and_go, 's'}, {"Do not save", go, 'n'}}));
}

void Play::rescue_unsaved_work() {
    if (scratch_ != nullptr || std::exchange(left_, true)) return;
    try {
        if (const OptionalPath file = game_.rescue())
            complain("the work that was not saved is set aside in " + file->string());
    } catch (const std::exception& error) {
        complain(concat("the work that was not saved is lost: ", error.what()));
    }
}

void Play::offer_rescue() {
    const game::Reply found = start_command("rescue").value_or(game::Reply::object());
    if (!found.value("found", false)) return;
    if (found.contains("problem"))
        return shell_.report(found.value("problem", "") +
                             ". The command 'rescue discard' deletes it");
    const auto restore = [this] {
        command("rescue restore");
        const Shell::Waiting waiting(shell_, {"Loading…"});
        game_.settle();
        shell_.messages.say(concat("Your work is back, and still unsaved. ",
                                   context_.ui.key_for(client::Control::save), " saves it."));
    };
    const auto discard = [this] {
        open(client::question("Discard the rescued work?", "It will be gone for good.",
                              {{"Discard", [this] { command("rescue discard"); }}}, true));
    };
    const std::string when = client::local_date(found.value("rescued", std::int64_t{0}));
    const auto edits = found.value("edits", std::size_t{0});
    if (!found.value("saved_since", false)) {
        return open(client::question(
            "Restore your unsaved work?",
            concat("The game was ended on ", when, " with ",
                   edits > 0 ? counted(edits, "edit") : "progress",
                   " that you had not saved. Restoring brings that back as unsaved work. "
                   "If you cancel, you are asked again next time."),
            {{"Restore", restore, 'r'}, {"Discard", discard, 'd'}}));
    }
    const auto keep_apart = [this, file = found.value("file", "")] {
        const std::filesystem::path world = game::WorldList(shell_.resources).import(file);
        command("rescue discard");
        shell_.messages.say(
            concat("It is in the list of worlds as ", changes::SaveFile(world).state().title));
    };
    open(client::question(
        "Keep some older work?",
        concat("Unsaved work was rescued on ", when,
               ", but you have saved this world since. The two differ in ", counted(edits, "block"),
               ". The rescued one can become a world of its own, and this one stays as it is."),
        {{"Keep as a new world", keep_apart, 'k'}, {"Discard", discard, 'd'}}));
}

void Play::ask_to_quit() {
    leave("quit", [this] { shell_.quit(); });
}

}  // namespace inward::app
