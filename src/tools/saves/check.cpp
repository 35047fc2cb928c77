#include "inward/tools/saves/check.hpp"

#include <algorithm>
#include <set>

#include "inward/changes/storage/loose_files.hpp"
#include "inward/changes/storage/pack_list.hpp"
#include "inward/game/ground.hpp"
#include "inward/sim/play_state.hpp"

namespace inward::tools {
namespace {

class Check {
public:
    explicit Check(const changes::SaveFile& save) : save_(save) {}

    CheckResult run() && {
        try {
            game::Ground ground(save_, {});
            check_player(ground);
            check_tree(ground);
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

    void check_player(const game::Ground& ground) {
        try {
            sim::expect_sound(save_.state(), ground.catalog);
        } catch (const Error& error) {
            note(concat(save_.path().string(),
                        ": the record of the player is damaged: ", error.what()));
        }
    }

    changes::ChunkChanges read(const game::Ground& ground, const generation::Site& site,
                               const changes::ChunkName& name) const {
        const changes::ChunkFile file = save_.chunk(name);
        return save_.at_chunk(name, [&] { return ground.read(file, site); });
    }

    void check_tree(game::Ground& ground) {
        world::Origins origins = ground.origins_in(save_);
        if (save_.state().edited)
            check_branch(ground, origins, ground.generator.root(), changes::root_chunk_name);
        std::ranges::copy(changes::parcels_in_hand(save_.state()), std::back_inserter(held_));
        for (const Parcel parcel : held_) check_parcel(ground, origins, parcel);
        // The rest are there for undo and the previous save.
        const std::tuple counts(result_.chunk_files, result_.edits);
        for (const auto& [parcel, content] : save_.parcels()) check_parcel(ground, origins, parcel);
        std::tie(result_.chunk_files, result_.edits) = counts;
    }

    void check_parcel(game::Ground& ground, world::Origins& origins, Parcel parcel) {
        try {
            if (const generation::SiteRef site = origins.of(changes::unturned(parcel)))
                check_branch(ground, origins, site, changes::parcel_link(parcel).name());
        } catch (const Error& error) {
            note(error.what(), concat(" (parcel ", parcel, ")"));
        }
    }

    void check_branch(game::Ground& ground, world::Origins& origins, const generation::SiteRef& top,
                      const changes::ChunkName& top_name) {
        for (std::vector<std::tuple<generation::SiteRef, changes::ChunkName, Orientation>>
                 unchecked{{top, top_name, {}}};
             !unchecked.empty();) {
            const auto [site, name, turn] = std::move(unchecked.back());
            unchecked.pop_back();
            try {
                const changes::ChunkChanges changes = read(ground, *site, name).turned(turn);
                if (changes.label() != nullptr && !parcels_checked_.insert(name).second) continue;
                ++result_.chunk_files;
                result_.edits += changes.edit_count();
                for (const changes::Change& change : changes.all()) {
                    if (change.marked && change.parcel != 0) held_.push_back(change.parcel);
                    if (change.filled())
                        unchecked.emplace_back(origins.child(*site, change),
                                               game::name_within(name, change),
                                               game::turn_within(change));
                }
            } catch (const Error& error) {
                note(error.what(), concat(" (the edits in ", abbreviate_path(site->path()), ")"));
            }
        }
    }

    const changes::SaveFile& save_;
    std::set<std::string> noted_;
    std::set<changes::ChunkName> parcels_checked_;
    /// By the inventory, and by blocks that have been edited since they were put down.
    std::vector<Parcel> held_;
    CheckResult result_;
};

}  // namespace

CheckResult check_save(const changes::SaveFile& save) {
    game::expect_supported(save.facts(), save.state(), save.path());
    return Check(save).run();
}

std::size_t pack_save(const std::filesystem::path& folder, const std::filesystem::path& save) {
    changes::LooseSave loose = changes::read_loose_save(folder);
    game::expect_supported(loose.facts, loose.state, folder);
    const content::Catalog catalog(std::move(loose.packs));
    const changes::PackRecords records(catalog);
    bool unchanged = records.name() == loose.facts.packs;
    for (std::size_t set = 1; set < catalog.set_count(); ++set)
        unchanged = unchanged && records.name(set) == loose.facts.imports[set - 1].packs;
    if (!unchanged) {
        fail(folder.string(),
             ": its packs are not those that were unpacked, and could move the ground; ",
             "'inward save upgrade' brings in changed packs");
    }
    const CheckResult checked = check_save(
        *changes::create_save(save, loose.facts, catalog, {loose.state, std::move(loose.chunks)}));
    if (checked.problems.empty()) return checked.chunk_files;
    std::error_code ignored;
    std::filesystem::remove(save, ignored);
    fail(folder.string(), " does not make a sound save: ", checked.problems.front());
}

}  // namespace inward::tools
