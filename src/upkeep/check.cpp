#include "inward/upkeep/check.hpp"

#include <algorithm>
#include <set>

#include "inward/game/character.hpp"
#include "inward/storage/loose_files.hpp"
#include "inward/storage/pack_list.hpp"
#include "saved_world.hpp"

namespace inward {
namespace {

class Check {
public:
    explicit Check(const SaveFile& save) : save_(save) {}

    CheckResult run() && {
        try {
            SavedWorld world(save_.facts(), Catalog(save_.packs()), save_.path(),
                             [](const std::string&) {});
            check_player(world);
            check_tree(world);
        } catch (const Error& error) {
            note(error.what());
        }
        save_.check([this](const std::string& problem) { note(problem); });
        return std::move(result_);
    }

private:
    /// Both halves of the check may meet one piece of damage, and the first knows its path.
    void note(const std::string& problem, const std::string& place = {}) {
        if (noted_.insert(problem).second) result_.problems.push_back(problem + place);
    }

    void check_player(const SavedWorld& world) {
        try {
            if (const std::optional<SavedPlayer>& player = save_.state().player)
                expect_sound(*player, world.catalog);
        } catch (const Error& error) {
            note(concat(save_.path().string(),
                        ": the record of the player is damaged: ", error.what()));
        }
    }

    ChunkChanges read(const SavedWorld& world, const Site& site, const ChunkName& name) const {
        const ChunkFile file = save_.chunk(name);
        return save_.at_chunk(name, [&] { return world.read(file, site); });
    }

    void check_tree(SavedWorld& world) {
        Origins origins = world.origins_in(save_);
        if (save_.state().edited)
            check_branch(world, origins, world.generator.root(), root_chunk_name);
        for (Parcel parcel = save_.state().parcels; parcel > 0; --parcel) {
            try {
                if (const SiteRef site = origins.of(parcel))
                    check_branch(world, origins, site, parcel_link(parcel).name());
            } catch (const Error& error) {
                note(error.what(), concat(" (parcel ", parcel, ")"));
                // Or else a count that is far too high would take hours.
                if (parcel > save_.state().revision.chunks.count) return;
            }
        }
    }

    void check_branch(SavedWorld& world, Origins& origins, const SiteRef& top,
                      const ChunkName& top_name) {
        for (std::vector<std::pair<SiteRef, ChunkName>> unchecked{{top, top_name}};
             !unchecked.empty();) {
            const auto [site, name] = std::move(unchecked.back());
            unchecked.pop_back();
            try {
                const ChunkChanges changes = read(world, *site, name);
                if (changes.label() != nullptr && !parcels_checked_.insert(name).second) continue;
                ++result_.chunk_files;
                result_.edits += changes.edit_count();
                for (const Change& change : changes.all()) {
                    if (change.filled())
                        unchecked.emplace_back(origins.child(*site, change),
                                               name_within(name, change));
                }
            } catch (const Error& error) {
                note(error.what(), concat(" (the edits in ", abbreviate_path(path_of(*site)), ")"));
            }
        }
    }

    const SaveFile& save_;
    std::set<std::string> noted_;
    std::set<ChunkName> parcels_checked_;
    CheckResult result_;
};

}  // namespace

CheckResult check_save(const SaveFile& save) {
    return Check(save).run();
}

std::size_t pack_save(const std::filesystem::path& folder, const std::filesystem::path& save) {
    LooseSave loose = read_loose_save(folder);
    const Catalog catalog(std::move(loose.packs));
    if (PackRecords(catalog).name() != loose.facts.packs) {
        fail(folder.string(),
             ": its packs are not those that were unpacked, and could move the ground; ",
             "'inward save upgrade' brings in changed packs");
    }
    const CheckResult checked = check_save(
        *create_save(save, loose.facts, catalog, {loose.state, std::move(loose.chunks), {}, {}}));
    if (checked.problems.empty()) return checked.chunk_files;
    std::error_code ignored;
    std::filesystem::remove(save, ignored);
    fail(folder.string(), " does not make a sound save: ", checked.problems.front());
}

}  // namespace inward
