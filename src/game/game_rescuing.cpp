// The Game's rescues: setting unsaved work aside, and taking it back.
#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"
#include "inward/game/game.hpp"
#include "inward/game/rescue.hpp"

namespace inward::game {

std::optional<std::filesystem::path> Game::rescue_file() const {
    if (!save_place_) return std::nullopt;
    const std::vector<std::filesystem::path> files = changes::rescues_of(save_place_->path);
    return files.empty() ? std::nullopt : std::optional(files.back());
}

std::filesystem::path Game::expect_rescue_file() const {
    const std::optional<std::filesystem::path> file = rescue_file();
    if (!file) fail("there is no rescued work for this world");
    return *file;
}

std::optional<std::filesystem::path> Game::rescue() {
    try {
        finish_save();
    } catch (const Error&) {
        // Then that work is to be rescued too.
    }
    if (!save_place_ || !has_unsaved_edits()) return std::nullopt;
    SavePlace place = *save_place_;
    const auto write_to = [&](const std::filesystem::path& file) {
        if (!place.title.empty()) make_folders(file.parent_path());
        write_aside({file, state_to_save(place), {}, problems_.reporter()}, facts_,
                    loaded_->changes);
        drop_restored_rescue();
        return file;
    };
    try {
        return write_to(changes::next_rescue_of(place.path));
    } catch (const Error&) {
        // The save's folder may be read-only, full or gone. The work becomes a world of its own.
        const std::string name = place.path.stem().string();
        for (int number = 1; number == 1 || changes::save_exists(place.path); ++number) {
            place = SavePlace::titled(
                concat(name, " (rescued", number > 1 ? concat(' ', number) : "", ')'), resources_);
        }
        return write_to(place.path);
    }
}

std::size_t Game::restore_rescue() {
    finish_save();
    const std::filesystem::path file = expect_rescue_file();
    if (has_unsaved_work())
        fail("that would drop the work that you have not saved; save or load first");
    std::unique_ptr<changes::SaveFile> save = reopen_save();
    const RescuedWork work = read_rescue(file, facts_, save.get());
    begin_again(std::move(save), work.overlay);
    loaded_->restored_rescue = file;
    return work.edits;
}

void Game::discard_rescue() {
    const std::filesystem::path file = expect_rescue_file();
    std::error_code problem;
    if (!remove(file, problem)) fail("cannot delete ", file.string(), ": ", problem.message());
    if (loaded_->restored_rescue != file) return;
    loaded_->restored_rescue.reset();
    note_unsaved();
}

void Game::drop_restored_rescue() {
    std::error_code ignored;
    if (const auto file = std::exchange(loaded_->restored_rescue, std::nullopt))
        remove(*file, ignored);
}

}  // namespace inward::game
