#include "inward/upkeep/shelf.hpp"

#include <algorithm>
#include <set>

#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/address.hpp"
#include "inward/storage/save_names.hpp"
#include "inward/upkeep/upgrade.hpp"

namespace inward {
namespace {

namespace fs = std::filesystem;

std::string title_of(const SaveFile& save) {
    return save.state().title.empty() ? save.path().stem().string() : save.state().title;
}

fs::path write_titled(const SaveFile& save, const fs::path& to, const std::string& title) {
    SaveUpdate update{save.state(), {}, {}, {}};
    update.state.title = title;
    if (to.has_parent_path()) make_folders(to.parent_path());
    write_save(to, save, update);
    return to;
}

void expect_free(const fs::path& path, const std::string& title) {
    if (save_exists(path)) fail("there is a world named ", quote(title), " already");
}

void expect_changeable(const SaveFile& save) {
    if (const auto& why = save.why_read_only())
        fail("cannot change ", save.path().string(), ": ", *why);
}

void remove_file(const fs::path& path) {
    std::error_code problem;
    if (!fs::remove(path, problem)) {
        fail("cannot delete ", path.string(), ": ",
             problem ? problem.message() : "there is no such file");
    }
}

ShelvedWorld describe(const fs::path& path) {
    ShelvedWorld entry;
    entry.path = path;
    entry.title = path.stem().string();
    try {
        const SaveFile save(path);
        const SaveState& state = save.state();
        entry.title = title_of(save);
        entry.world = save.facts().world;
        entry.seed = save.facts().seed;
        if (state.player && state.player->survival != 0) entry.mode = Mode::survival;
        entry.cover = state.cover;
    } catch (const Error& error) {
        entry.problem = error.what();
    }
    return entry;
}

}  // namespace

Shelf::Shelf(const Resources& resources) {
    for (const fs::path& home : resources.homes()) folders_.push_back(home / "saves");
}

std::vector<fs::path> saves_in(const fs::path& folder) {
    std::vector<fs::path> files = entries_of(folder);
    std::erase_if(files, [](const fs::path& file) {
        std::error_code ignored;
        return !equal_ignoring_case(file.extension().string(), ".inward") ||
               !is_regular_file(file, ignored);
    });
    return files;
}

std::vector<ShelvedWorld> Shelf::worlds() const {
    std::vector<ShelvedWorld> worlds;
    for (const fs::path& folder : folders_)
        std::ranges::transform(saves_in(folder), std::back_inserter(worlds), describe);
    std::ranges::stable_sort(worlds, std::greater(),
                             [](const ShelvedWorld& world) { return world.cover.played; });
    return worlds;
}

std::string Shelf::free_title(const std::string& title) const {
    for (int number = 1;; ++number) {
        std::string tried = number == 1 ? title : concat(title, ' ', number);
        if (std::ranges::none_of(folders_, [&](const fs::path& folder) {
                return save_exists(path_for_title(folder, tried));
            }))
            return tried;
    }
}

fs::path Shelf::find(const std::string& name) const {
    const std::vector<ShelvedWorld> all = worlds();
    const auto found = std::ranges::find(all, name, &ShelvedWorld::title);
    if (found != all.end()) return found->path;
    if (!save_exists(name)) fail("there is no world named ", quote(name), "; 'worlds' lists them");
    return name;
}

fs::path Shelf::create(const NewWorld& wanted, Resources& resources) const {
    fs::path to = path_for_title(folder(), wanted.title);
    expect_free(to, wanted.title);
    constexpr int slashes_in_an_address = 5;
    std::optional<Address> address;
    if (std::ranges::count(wanted.seed, '/') == slashes_in_an_address)
        address = parse_address(wanted.seed);
    Game game({.save = SavePlace(to, wanted.title),
               .seed = address ? address->seed : parse_seed(wanted.seed),
               .world = address ? address->world : wanted.world,
               .packs = wanted.packs,
               .mode = wanted.mode},
              resources);
    if (address) game.simulation().travel(from_saved(address->pose, game.world()));
    game.begin_save();
    game.finish_save();
    return to;
}

fs::path Shelf::copy(const fs::path& save, const std::string& title) const {
    const fs::path to = path_for_title(folder(), title);
    expect_free(to, title);
    return write_titled(SaveFile(save), to, title);
}

fs::path Shelf::import(const fs::path& file) const {
    const SaveFile save(file);
    const std::string title = free_title(title_of(save));
    return write_titled(save, path_for_title(folder(), title), title);
}

fs::path Shelf::upgrade(const fs::path& save, Resources& resources) const {
    const SaveFile old(save);
    std::set<std::string> had;
    for (const Edition& edition : old.packs()) {
        for (const Pack& pack : edition) had.insert(pack.id());
    }
    std::vector<fs::path> folders = resources.installed_packs();
    std::erase_if(folders, [&](const fs::path& folder) {
        return !had.contains(pack_id_in(folder).value_or(""));
    });
    const std::string title = free_title(title_of(old) + " (upgraded)");
    const fs::path to = path_for_title(folder(), title);
    make_folders(folder());
    upgrade_save(old, to, resources.packs(folders), Ground::keep);
    return write_titled(SaveFile(to), to, title);
}

fs::path export_save(const fs::path& save, fs::path to) {
    std::error_code ignored;
    if (is_directory(to, ignored) || !to.has_filename()) to /= save.filename();
    if (save_exists(to)) fail("cannot export to ", to.string(), ": it exists");
    const SaveFile opened(save);
    return write_titled(opened, to, title_of(opened));
}

fs::path rename_save(const fs::path& save, const std::string& title) {
    const SaveFile opened(save);
    expect_changeable(opened);
    fs::path to = path_for_title(save.parent_path(), title);
    if (to != save) expect_free(to, title);
    // A crash in between leaves both, and so loses nothing.
    write_titled(opened, to, title);
    if (to != save) remove_file(save);
    return to;
}

void delete_save(const fs::path& save) {
    std::optional<SaveFile> opened;
    try {
        opened.emplace(save);
    } catch (const Error&) {
        // A damaged save can be deleted too, but no other kind of file.
        if (!equal_ignoring_case(save.extension().string(), ".inward")) throw;
    }
    if (opened) expect_changeable(*opened);
    remove_file(save);
}

}  // namespace inward
