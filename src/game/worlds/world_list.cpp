#include "inward/game/worlds/world_list.hpp"

#include <algorithm>
#include <set>

#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/address.hpp"
#include "inward/game/seed_text.hpp"
#include "inward/game/worlds/upgrade.hpp"
#include "world_files.hpp"

namespace inward::game {
namespace {

namespace fs = std::filesystem;

std::string title_of(const changes::SaveFile& save) {
    const fs::path file = changes::save_rescued_in(save.path()).value_or(save.path());
    return save.state().title.empty() ? file.stem().string() : save.state().title;
}

ListedWorld describe(const fs::path& path) {
    ListedWorld entry;
    entry.path = path;
    entry.title = path.stem().string();
    const std::vector<fs::path> rescues = changes::rescues_of(path);
    entry.has_rescue = !rescues.empty();
    entry.was_saved = changes::save_exists(path) || rescues.empty();
    try {
        const changes::SaveFile save(entry.was_saved ? path : rescues.back());
        const changes::SaveState& state = save.state();
        if (!state.title.empty()) entry.title = state.title;
        entry.world = save.facts().world;
        entry.seed = save.facts().seed;
        if (state.player && state.player->survival != 0) entry.mode = sim::Mode::survival;
        entry.cover = state.cover;
    } catch (const Error& error) {
        entry.problem = error.what();
    }
    return entry;
}

bool is_same_place(const fs::path& one, const fs::path& other) {
    return real_path(one) == real_path(other);
}

bool has_title(std::span<const ListedWorld> worlds, const std::string& title) {
    return std::ranges::any_of(worlds, [&](const ListedWorld& world) {
        return world.title == title || world.path.filename() == changes::path_for_title({}, title);
    });
}

[[noreturn]] void fail_as_ambiguous(const std::string& name, std::span<const fs::path> files) {
    std::vector<std::string> paths;
    for (const fs::path& file : files) paths.push_back(file.string());
    fail(quote(name), " could mean ", join(paths, " or "), "; give the path of one");
}

}  // namespace

WorldList::WorldList(const content::Resources& resources) {
    for (const fs::path& home : resources.homes()) folders_.push_back(home / "saves");
}

std::vector<fs::path> saves_in(const fs::path& folder) {
    std::vector<fs::path> files = entries_of(folder);
    std::erase_if(files, [](const fs::path& file) {
        std::error_code ignored;
        return !is_named_as_a_save(file) || !is_regular_file(file, ignored);
    });
    return files;
}

std::vector<ListedWorld> worlds_in(std::span<const fs::path> folders) {
    std::vector<ListedWorld> worlds;
    for (const fs::path& folder : folders) {
        std::set<fs::path> saves;
        std::ranges::copy(saves_in(folder), std::inserter(saves, saves.end()));
        for (const fs::path& file : entries_of(folder)) {
            if (const auto save = changes::save_rescued_in(file); save && is_named_as_a_save(*save))
                saves.insert(*save);
        }
        std::ranges::transform(saves, std::back_inserter(worlds), describe);
    }
    std::ranges::stable_sort(worlds, std::greater(),
                             [](const ListedWorld& world) { return world.cover.played; });
    return worlds;
}

std::optional<fs::path> world_named(std::span<const ListedWorld> worlds, const std::string& name) {
    std::vector<fs::path> found;
    for (const ListedWorld& world : worlds) {
        if (world.title == name || is_same_place(world.path, name)) found.push_back(world.path);
    }
    if (found.size() > 1) fail_as_ambiguous(name, found);
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::vector<ListedWorld> WorldList::worlds() const {
    return worlds_in(folders_);
}

fs::path WorldList::new_path(const std::string& title) const {
    if (has_title(worlds(), title)) fail("there is a world named ", quote(title), " already");
    return changes::path_for_title(folder(), title);
}

std::string WorldList::free_title(const std::string& title) const {
    std::string tried = title;
    const std::vector<ListedWorld> all = worlds();
    for (int number = 2; has_title(all, tried); ++number) tried = concat(title, ' ', number);
    return tried;
}

fs::path WorldList::find(const std::string& name) const {
    const std::optional<fs::path> listed = world_named(worlds(), name);
    std::error_code ignored;
    const bool is_file = fs::is_regular_file(name, ignored);
    if (listed && is_file && !is_same_place(*listed, name))
        fail_as_ambiguous(name, std::array{*listed, fs::absolute(name)});
    if (!listed && !is_file) fail("there is no world named ", quote(name), "; 'worlds' lists them");
    return listed.value_or(name);
}

SavePlace WorldList::place_for(const std::string& title) const {
    const fs::path own = changes::path_for_title(folder(), title);
    std::vector<fs::path> found;
    for (const ListedWorld& world : worlds()) {
        if (world.title == title || world.path == own) found.push_back(world.path);
    }
    if (found.size() > 1) fail_as_ambiguous(title, found);
    return {found.empty() ? own : found[0], title};
}

fs::path WorldList::create(const NewWorld& wanted, content::Resources& resources) const {
    fs::path to = new_path(wanted.title);
    constexpr int slashes_in_an_address = 5;
    const SeedText seed(wanted.seed);
    const auto slashes = std::ranges::count(wanted.seed, '/');
    // A whole address with a mistake in it is refused, and not hashed.
    const bool is_address = slashes == slashes_in_an_address ||
                            (slashes > slashes_in_an_address && !seed.doubt.empty());
    const std::optional<Address> address = is_address ? parse_address(wanted.seed) : seed.address;
    Game game({.save = SavePlace(to, wanted.title),
               .seed = address ? address->seed : parse_seed(wanted.seed),
               .world = address ? address->world : wanted.world,
               .packs = wanted.packs,
               .mode = wanted.mode,
               .edition = address ? std::optional(address->edition) : std::nullopt},
              resources);
    if (address) {
        expect_edition(*address, *game.ground());
        game.simulation().travel(sim::from_saved(address->pose, game.world()));
    }
    game.saving().begin();
    game.saving().finish();
    return to;
}

fs::path WorldList::copy(const fs::path& save, const std::string& title) const {
    const fs::path to = new_path(title);
    return write_titled(changes::SaveFile(save), to, title);
}

fs::path WorldList::import(const fs::path& file) const {
    const changes::SaveFile save(file);
    const std::string title = free_title(title_of(save));
    return write_titled(save, changes::path_for_title(folder(), title), title);
}

fs::path WorldList::upgrade(const fs::path& save, content::Resources& resources,
                            const Reporter& warn) const {
    const changes::SaveFile old(save);
    std::set<std::string> had;
    const content::PackSet own = old.packs().front();
    for (const content::Edition& edition : own.editions) {
        for (const content::Pack& pack : edition) had.insert(pack.id());
    }
    std::vector<fs::path> folders = resources.installed_packs();
    std::erase_if(folders, [&](const fs::path& folder) {
        return !had.contains(content::pack_id_in(folder).value_or(""));
    });
    const std::string title = free_title(title_of(old) + " (upgraded)");
    const fs::path to = changes::path_for_title(folder(), title);
    make_folders(folder());
    upgrade_save(old, to, resources.packs(folders), OldGround::keep);
    for (const content::InputWarning& warning : resources.warnings_for(folders))
        warn(warning.text());
    return write_titled(changes::SaveFile(to), to, title);
}

fs::path export_save(const fs::path& save, fs::path to) {
    std::error_code ignored;
    if (is_directory(to, ignored) || !to.has_filename()) to /= save.filename();
    if (changes::save_exists(to)) fail("cannot export to ", to.string(), ": it exists");
    const changes::SaveFile opened(save);
    return write_titled(opened, to, title_of(opened));
}

fs::path WorldList::rename(const fs::path& save, const std::string& title) const {
    fs::path to = changes::path_for_title(save.parent_path(), title);
    const bool taken = std::ranges::any_of(worlds(), [&](const ListedWorld& world) {
        return world.title == title && !is_same_place(world.path, save);
    });
    if (taken || (to != save && (changes::save_exists(to) || !changes::rescues_of(to).empty())))
        fail("there is a world named ", quote(title), " already");
    const changes::SaveFile opened(save);
    prepare_to_move(opened);
    // A crash in between leaves both, and so loses nothing.
    write_titled(opened, to, title);
    if (to == save) return to;
    move_rescues(save, to);
    remove_file(save);
    return to;
}

}  // namespace inward::game
