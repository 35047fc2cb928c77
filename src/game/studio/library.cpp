#include "inward/game/studio/library.hpp"

#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/saving/parcel_files.hpp"
#include "inward/game/studio/likeness.hpp"
#include "inward/sim/studio/parts.hpp"

namespace inward::game {
namespace {

LibraryPart part_in(const std::filesystem::path& file) {
    try {
        const changes::SaveFile save(file);
        if (!save.state().title.empty())
            return {save.state().title, file, save.state().cover.picture};
    } catch (const Error&) {
        // Taking it reports that.
    }
    return {file.stem().string(), file};
}

}  // namespace

std::vector<LibraryPart> list_parts(const content::Resources& resources) {
    std::vector<LibraryPart> parts;
    for (const std::filesystem::path& home : resources.homes()) {
        for (const std::filesystem::path& file : entries_of(home / "parts")) {
            if (is_named_as_a_save(file)) parts.push_back(part_in(file));
        }
    }
    std::ranges::stable_sort(parts, {},
                             [](const LibraryPart& part) { return lower_case(part.name); });
    return parts;
}

LibraryPart find_part(const content::Resources& resources, std::string_view name) {
    for (LibraryPart& part : list_parts(resources)) {
        if (equal_ignoring_case(part.name, name)) return std::move(part);
    }
    fail("the library has no part named ", quote(name));
}

LibraryPart keep_part(const Game& game, content::Item part) {
    const std::string wanted = sim::title_of(game.world(), part);
    const std::vector<LibraryPart> parts = list_parts(game.resources());
    std::string name = wanted;
    const auto is_taken = [&](const LibraryPart& other) {
        return equal_ignoring_case(other.name, name);
    };
    for (int number = 2; std::ranges::any_of(parts, is_taken); ++number)
        name = concat(wanted, ' ', number);
    const std::filesystem::path folder = game.resources().home() / "parts";
    make_folders(folder);
    const std::filesystem::path file =
        changes::first_free_path(changes::path_for_title(folder, name));
    export_parcel(game, part, name, file, Replace::no);
    return {name, file};
}

std::filesystem::path remove_part(const LibraryPart& part) {
    const std::filesystem::path folder = part.file.parent_path() / "deleted";
    make_folders(folder);
    std::filesystem::path moved = changes::first_free_path(folder / part.file.filename());
    move_file(part.file, moved);
    return moved;
}

}  // namespace inward::game
