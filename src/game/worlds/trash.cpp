#include "inward/game/worlds/trash.hpp"

#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "world_files.hpp"

namespace inward::game {

std::vector<ListedWorld> Trash::worlds() const {
    return worlds_in(entries_of(folder()));
}

std::filesystem::path Trash::find(const std::string& name) const {
    const std::optional<std::filesystem::path> found = world_named(worlds(), name);
    if (!found) fail("no deleted world is named ", quote(name), "; 'worlds deleted' lists them");
    return *found;
}

std::filesystem::path Trash::take(const std::filesystem::path& save) const {
    const bool was_saved = changes::save_exists(save) || changes::rescues_of(save).empty();
    const bool named_as_a_save = is_named_as_a_save(save);
    std::optional<changes::SaveFile> opened;
    try {
        if (was_saved) opened.emplace(save);
    } catch (const Error&) {
        // A damaged save can be deleted too, but no other kind of file.
        if (std::error_code ignored; !named_as_a_save || !is_regular_file(save, ignored)) throw;
    }
    if (opened) prepare_to_move(*opened);

    std::filesystem::path to = folder() / "1";
    for (int number = 2; !entries_of(to).empty(); ++number) to = folder() / std::to_string(number);
    make_folders(to);
    to /= save.filename().string() + (named_as_a_save ? "" : ".inward");
    if (was_saved) move_file(save, to);
    move_rescues(save, to);
    return to;
}

std::filesystem::path Trash::restore(const std::filesystem::path& deleted) const {
    const std::vector<ListedWorld> alone = worlds_in(std::array{deleted.parent_path()});
    const auto world = std::ranges::find(alone, deleted, &ListedWorld::path);
    if (world == alone.end()) fail("there is no deleted world at ", deleted.string());
    const std::string title = world_list_.free_title(world->title);
    std::filesystem::path to = changes::path_for_title(world_list_.folder(), title);
    const bool was_saved = changes::save_exists(deleted);
    if (was_saved) move_file(deleted, to);
    move_rescues(deleted, to);
    std::error_code ignored;
    remove(deleted.parent_path(), ignored);
    if (was_saved && world->problem.empty() && title != world->title)
        write_titled(changes::SaveFile(to), to, title);
    return to;
}

void Trash::erase(const std::filesystem::path& deleted) const {
    std::error_code ignored;
    if (!equivalent(deleted.parent_path().parent_path(), folder(), ignored))
        fail("there is no deleted world at ", deleted.string());
    // The rescues of a link are those of a save that lies elsewhere.
    for (const std::filesystem::path& file : entries_of(deleted.parent_path())) {
        if (file == deleted || changes::save_rescued_in(file) == deleted) remove_file(file);
    }
    remove(deleted.parent_path(), ignored);
}

}  // namespace inward::game
