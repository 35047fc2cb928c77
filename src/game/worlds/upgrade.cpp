#include "inward/game/worlds/upgrade.hpp"

#include <algorithm>
#include <set>

#include "inward/changes/storage/reachable.hpp"
#include "inward/game/ground.hpp"
#include "inward/generation/algorithms.hpp"

namespace inward::game {
namespace {

/// The old editions with the newer one, less those that are left with nothing to
/// give. Algorithms keep their versions, and imported sets stay as they are.
content::Catalog combine(const Ground& old, content::Edition newer, OldGround ground) {
    std::vector<content::PackSet> sets = old.catalog.sets();
    content::PackSet& own = sets[0];
    for (const content::AlgorithmVersion& algorithm : generation::native_algorithms().newest()) {
        if (std::ranges::count(own.algorithms, algorithm.name, &content::AlgorithmVersion::name) ==
            0)
            own.algorithms.push_back(algorithm);
    }
    // A newer pack may depend on one that only the save has.
    std::vector<const content::Pack*> had;
    for (const content::Edition& edition : own.editions) {
        for (const content::Pack& pack : edition) had.push_back(&pack);
    }
    std::ranges::stable_sort(had, std::greater(), &content::Pack::version);
    for (const content::Pack* const pack : had) {
        if (std::ranges::count(newer, pack->id(), &content::Pack::id) == 0) newer.push_back(*pack);
    }
    // Ground comes from the first edition that has a name, and play from the last.
    if (ground == OldGround::renew) own.editions.insert(own.editions.begin(), newer);
    own.editions.push_back(std::move(newer));

    const content::Catalog all(std::vector{own});
    std::vector<bool> used(own.editions.size());
    used[all.world(old.facts.world).edition] = true;
    for (const content::Item item : all.items())
        used[item.thing != 0 ? all.thing(item)->edition : all[item.block].edition] = true;
    for (const content::Recipe& recipe : all.recipes()) used[recipe.edition] = true;
    for (const Cell cell : all.placeable()) {
        if (cell != air_cell) used[all.conduct(cell.type).behaviour.edition] = true;
    }
    for (const auto& [id, pack] : all.pack_scripts()) used[pack.script.edition] = true;
    for (std::size_t number = used.size(); number-- > 0;) {
        if (!used[number])
            own.editions.erase(own.editions.begin() + static_cast<std::ptrdiff_t>(number));
    }
    const auto alike = [](const content::Edition& one, const content::Edition& other) {
        return std::ranges::is_permutation(one, other, {}, &content::Pack::files,
                                           &content::Pack::files);
    };
    own.editions.erase(std::unique(own.editions.begin(), own.editions.end(), alike),
                       own.editions.end());
    return content::Catalog(std::move(sets));
}

/// Goes down the save's tree in the old world and the renewed one side by side.
class Comparison {
public:
    Comparison(const changes::SaveFile& save, Ground& old, Ground& renewed)
        : save_(save), old_(old), renewed_(renewed) {}

    /// Returns the chunk files, to lie over the one ground or the other.
    changes::NamedChunkFiles run(OldGround ground, UpgradeResult& result) {
        changes::NamedChunkFiles chunks;
        if (save_.state().edited)
            waiting_.push_back(
                {old_.generator.root(), renewed_.generator.root(), changes::root_chunk_name});
        std::set<Parcel> parcels;
        for (const auto& [name, file] : changes::reachable_chunks(save_)) {
            if (file.label) parcels.insert(file.link.stamp);
        }
        for (auto parcel = parcels.rbegin(); !waiting_.empty() || parcel != parcels.rend();) {
            if (waiting_.empty()) {
                const changes::ChunkName name = changes::parcel_link(*parcel).name();
                if (const generation::SiteRef site = old_origins_.of(*parcel))
                    waiting_.push_back({site, renewed_origins_.of(*parcel), name});
                ++parcel;
                continue;
            }
            const Place place = std::move(waiting_.back());
            waiting_.pop_back();
            changes::ChunkFile file = save_.chunk(place.name);
            if (file.label && !parcels_seen_.insert(place.name).second) continue;
            visit(place, file, ground, result);
            chunks.emplace_back(place.name, std::move(file));
        }
        // A salvage can leave a part that no whole parcel holds.
        for (const Parcel parcel : parcels) {
            const changes::ChunkName name = changes::parcel_link(parcel).name();
            if (!parcels_seen_.contains(name)) chunks.emplace_back(name, save_.chunk(name));
        }
        return chunks;
    }

private:
    struct Place {
        generation::SiteRef old;
        generation::SiteRef renewed;
        changes::ChunkName name;
        Orientation turn{};
    };

    void visit(const Place& place, changes::ChunkFile& file, OldGround ground,
               UpgradeResult& result) {
        const changes::ChunkChanges was = read(file, place).turned(place.turn);
        const auto now = changes::ChunkChanges(file, renewed_.types).turned(place.turn);
        compare(place, was, result);
        for (std::size_t at = was.all().size(); at-- > 0;) {
            const changes::Change& change = was.all()[at];
            if (!change.filled()) continue;
            waiting_.push_back({old_origins_.child(*place.old, change),
                                renewed_origins_.child(*place.renewed, now.all()[at]),
                                name_within(place.name, change), turn_within(change)});
            // Where a carried block came from, the newer interiors may make another.
            if (ground == OldGround::renew && change.replaced()) {
                std::ranges::lower_bound(file.edits, place.turn.inverse()(change.step), {},
                                         &changes::SavedEdit::step)
                    ->cell = renewed_.types.to_saved(waiting_.back().renewed->cell());
            }
        }
        if (ground == OldGround::keep) return;
        file.block = renewed_.types.to_saved(place.renewed->cell());
        file.origin = world::origin_of(*place.renewed);
    }

    changes::ChunkChanges read(const changes::ChunkFile& file, const Place& place) const {
        return save_.at_chunk(place.name, [&] { return old_.read(file, *place.old); });
    }

    void compare(const Place& place, const changes::ChunkChanges& changes, UpgradeResult& result) {
        if (changes.edit_count() == 0) return;
        const generation::SharedBlocks was = old_.generator.generate(*place.old);
        const generation::SharedBlocks now = renewed_.generator.generate(*place.renewed);
        std::size_t changed = 0;
        for (int index = 0; index < chunk_cells; ++index) {
            const Cell before = (*was)[Step(index)];
            const Cell after = (*now)[Step(index)];
            const bool same = before.variant == after.variant &&
                              old_.catalog[before].name_hash == renewed_.catalog[after].name_hash;
            if (!same && !changes[Step(index)].replaced()) ++changed;
        }
        if (changed == 0 || result.affected_count++ >= UpgradeResult::most_builds_listed) return;
        result.affected.push_back({place.old->path(), old_.catalog.name(place.old->cell()),
                                   changes.edit_count(), changed});
    }

    const changes::SaveFile& save_;
    Ground& old_;
    Ground& renewed_;
    world::Origins old_origins_ = old_.origins_in(save_);
    world::Origins renewed_origins_ = renewed_.origins_in(save_);
    std::vector<Place> waiting_;
    std::set<changes::ChunkName> parcels_seen_;
};

}  // namespace

UpgradeResult upgrade_save(const changes::SaveFile& save, const std::filesystem::path& to,
                           content::Edition newer, OldGround ground) {
    expect_supported(save.facts(), save.state(), save.path());
    Ground old(save, {});
    content::Catalog renewing = combine(old, newer, OldGround::renew);
    changes::WorldFacts facts = extended_facts(old.facts, renewing);
    facts.first_release = false;
    std::vector<std::string> failures;
    Ground renewed(facts, std::move(renewing), to,
                   {[&](const std::string& failure) { failures.push_back(failure); }});

    UpgradeResult result;
    result.added_blocks.assign(facts.types.begin() + std::ssize(old.facts.types),
                               facts.types.end());
    changes::SaveUpdate update{save.state(), Comparison(save, old, renewed).run(ground, result)};
    update.state.discarded.clear();

    if (ground == OldGround::renew) {
        if (!failures.empty())
            fail("nothing was upgraded, as a newer script fails: ", failures.front());
        changes::create_save(to, facts, renewed.catalog, update);
    } else {
        const content::Catalog keeping = combine(old, std::move(newer), OldGround::keep);
        changes::create_save(to, extended_facts(old.facts, keeping), keeping, update);
    }
    return result;
}

}  // namespace inward::game
