#include "inward/game/saving/rescue.hpp"

#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"
#include "inward/game/saving/loading.hpp"
#include "inward/game/saving/rescued_work.hpp"

namespace inward::game {
namespace {

std::filesystem::path expect_rescue_file(const Game& game) {
    const std::optional<std::filesystem::path> file = rescue_file(game);
    if (!file) fail("there is no rescued work for this world");
    return *file;
}

}  // namespace

std::optional<std::filesystem::path> rescue_file(const Game& game) {
    const std::optional<SavePlace>& place = game.saving().place();
    if (!place) return std::nullopt;
    const std::vector<std::filesystem::path> files = changes::rescues_of(place->path);
    return files.empty() ? std::nullopt : std::optional(files.back());
}

std::optional<std::filesystem::path> rescue(Game& game) {
    Saving& saving = game.saving();
    try {
        saving.finish();
    } catch (const Error&) {
        // Then that work is to be rescued too.
    }
    if (!saving.place() || !saving.has_unsaved_edits()) return std::nullopt;
    SavePlace place = saving.place().value();
    const auto write_to = [&](const std::filesystem::path& file) {
        if (!place.title.empty()) make_folders(file.parent_path());
        write_aside({file, saving.state_for(place), {}, game.problems().reporter()}, game.facts(),
                    game.changes());
        saving.delete_restored_rescue();
        return file;
    };
    try {
        return write_to(changes::next_rescue_of(place.path));
    } catch (const Error&) {
        // The save's folder may be read-only, full or gone. The work becomes a world of its own.
        const std::string name = place.path.stem().string();
        for (int number = 1; number == 1 || changes::save_exists(place.path); ++number) {
            place = SavePlace::titled(
                concat(name, " (rescued", number > 1 ? concat(' ', number) : "", ')'),
                game.resources());
        }
        return write_to(place.path);
    }
}

std::size_t restore_rescue(Game& game) {
    game.saving().finish();
    const changes::SaveFile rescued(expect_rescue_file(game));
    if (game.saving().has_unsaved_work())
        fail("that would drop the work that you have not saved; save or load first");
    std::unique_ptr<changes::SaveFile> save = reopen_save(game);
    const RescuedWork work = read_rescue(rescued, game.facts(), save.get());
    const std::shared_ptr<Ground> ground =
        ground_of(save && save->facts().extends(rescued.facts()) ? *save : rescued, game);
    begin_from(game, ground, std::move(save), work.overlay);
    game.saving().start_afresh(rescued.path());
    return work.edits;
}

void discard_rescue(Game& game) {
    const std::filesystem::path file = expect_rescue_file(game);
    remove_file(file);
    if (game.saving().restored_rescue() != file) return;
    game.saving().delete_restored_rescue();
    game.saving().note_unsaved();
}

}  // namespace inward::game
