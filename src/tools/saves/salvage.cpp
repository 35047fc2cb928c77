#include "inward/tools/saves/salvage.hpp"

#include <algorithm>

#include "inward/changes/storage/pack_list.hpp"
#include "inward/changes/storage/reachable.hpp"
#include "inward/game/ground.hpp"
#include "inward/sim/play_state.hpp"
#include "kinship.hpp"
#include "salvaged_parcels.hpp"

namespace inward::tools {
namespace {

namespace fs = std::filesystem;

content::Catalog salvage_packs(const changes::RecoveredRecords& recovered,
                               const changes::WorldFacts& facts,
                               std::span<const content::Pack> spares, const fs::path& save) {
    const content::Catalog spare_catalog(content::Edition(spares.begin(), spares.end()));
    changes::PackRecords spare(spare_catalog);
    spare.files[spare.name()] = spare.lists[0];
    const auto find = [&](const Hash& name) {
        if (recovered.pack_records.contains(name)) return recovered.pack_records.at(name);
        if (!spare.files.contains(name)) fail("name a folder that has the same pack with --pack");
        return std::string(spare.files.at(name));
    };
    return content::Catalog(changes::assemble_packs(facts, find, save));
}

changes::RecoveredRecords read_salvageable(const fs::path& file) {
    changes::RecoveredRecords recovered = changes::recover_records(file);
    if (!recovered.facts) {
        fail("cannot salvage ", file.string(),
             ": it is not an Inward save, or both records of its world are lost");
    }
    game::expect_supported(*recovered.facts, recovered.state.value_or(changes::SaveState()), file);
    return recovered;
}

class Salvage {
public:
    Salvage(const changes::RecoveredRecords& recovered, game::Ground& ground)
        : recovered_(recovered), ground_(ground) {
        salvage_state();
        kinship_ = find_kinship(recovered, update_.state);
    }

    SalvageResult write(const fs::path& to) && {
        const bool root_found = recovered_.chunks.contains(changes::root_chunk_name) ||
                                kinship_.contains(changes::root_chunk_name);
        if (update_.state.edited || (!recovered_.state && root_found)) salvage_tree();
        note_what_is_unaccounted_for();
        update_.state.edited = !update_.chunks.empty();
        update_.state.discarded.clear();
        add_parcels();
        result_.chunk_files = update_.chunks.size();
        for (const auto& [name, file] : update_.chunks) result_.edits += file.edits.size();
        changes::create_save(to, ground_.facts, ground_.catalog, update_);
        return std::move(result_);
    }

private:
    struct Place {
        generation::SiteRef site;
        changes::ChunkLink link;
        changes::ChunkName name;
    };

    void salvage_state() {
        changes::SaveState& state = update_.state;
        state = recovered_.state.value_or(recovered_.older_state.value_or(changes::SaveState()));
        try {
            if (!recovered_.state) fail("lost");
            sim::expect_sound(state, ground_.catalog);
        } catch (const Error&) {
            if (recovered_.state) state.player.reset();
            if (!state.player) state.sections.clear();
            player_is_lost_ = true;
            result_.losses.push_back(concat(
                "the player's record is lost, so they are ",
                state.player ? "where they were at the previous save" : "at the world's start"));
        }
        // With no player, the last parcel is the one in hand.
        state.parcels = std::max(state.player ? state.parcels : 0, parcels_.last());
        if (!state.player) return;
        std::erase_if(state.player->inventory, [this](const changes::SavedStack& stack) {
            return parcels_.is_missing(changes::parcel_named_in(stack.item));
        });
    }

    /// With the player's record went the knowledge of which parcels they carried.
    void hand_out_unheld_parcels() {
        const std::vector<Parcel> in_hand =
            update_.state.player ? changes::parcels_in_hand(update_.state) : std::vector<Parcel>();
        std::set<Parcel> held(in_hand.begin(), in_hand.end());
        for (const auto& [name, file] : update_.chunks) {
            for (const changes::SavedParcel& inside : file.parcels)
                held.insert(changes::unturned(inside.parcel));
        }
        std::size_t left_out = 0;
        for (auto entry = parcels_.all().rbegin(); entry != parcels_.all().rend(); ++entry) {
            const auto& [number, parcel] = *entry;
            for (const changes::Change& change : parcel->all())
                held.insert(changes::unturned(change.parcel));
            if (held.contains(number) || parcel->provenance() == nullptr) continue;
            left_out += hand_out({parcel->block(), 0, number}) ? 0 : 1;
        }
        if (left_out > 0)
            result_.losses.push_back(
                concat("carried blocks that no slot was free for: ", left_out));
    }

    bool hand_out(content::Item item) {
        std::optional<changes::SavedPlayer>& player = update_.state.player;
        if (!player) {
            changes::Changes none(ground_.types, nullptr);
            world::World start(ground_.generator, none);
            player = sim::to_saved(sim::new_character(ground_.catalog.world(ground_.facts.world),
                                                      start, sim::Mode::creative),
                                   ground_.catalog);
        }
        for (std::uint8_t slot = 0; slot < sim::first_crafting_slot; ++slot) {
            if (std::ranges::count(player->inventory, slot, &changes::SavedStack::slot) > 0)
                continue;
            player->inventory.push_back({slot, ground_.catalog.name(item), 1});
            return true;
        }
        return false;
    }

    void add_parcels() {
        if (player_is_lost_) hand_out_unheld_parcels();
        std::map<changes::ChunkName, changes::ChunkFile> files(update_.chunks.begin(),
                                                               update_.chunks.end());
        for (const auto& [number, parcel] : parcels_.all())
            files[parcel->link().name()] = parcel->to_file(ground_.types);
        update_.chunks = changes::reachable_chunks(
            update_.state, [&](const changes::ChunkName& name) { return files.at(name); });
    }

    void salvage_tree() {
        for (std::vector<Place> waiting{{ground_.generator.root(), {}, changes::root_chunk_name}};
             !waiting.empty();) {
            const Place place = std::move(waiting.back());
            waiting.pop_back();
            const changes::ChunkChanges changes = parcels_.without_the_lost(salvage_chunk(place));
            update_.chunks.emplace_back(place.name, changes.to_file(ground_.types));
            for (const changes::Change& change : changes.all()) {
                if (!change.marked) continue;
                const changes::ChunkLink link{place.name, change.step, change.stamp};
                waiting.push_back({origins_.child(*place.site, change), link, link.name()});
            }
        }
    }

    std::optional<changes::ChunkChanges> read(
        const std::map<changes::ChunkName, changes::ChunkFile>& files, const Place& place) const {
        try {
            if (files.contains(place.name)) return ground_.read(files.at(place.name), *place.site);
        } catch (const Error&) {
            // It is as good as lost.
        }
        return std::nullopt;
    }

    changes::ChunkChanges salvage_chunk(const Place& place) {
        if (std::optional<changes::ChunkChanges> intact = read(recovered_.chunks, place))
            return std::move(*intact);
        const std::optional<changes::ChunkChanges> older = read(recovered_.older_chunks, place);
        note_loss(place, older.has_value());
        const changes::ChunkChanges changes = older.value_or(
            changes::ChunkChanges(place.link, place.site->cell(), world::origin_of(*place.site)));

        std::vector<changes::Change> children;
        for (const changes::ChunkLink& link : kinship_[place.name]) {
            const std::optional<Cell> block =
                link.stamp == 0 ? Cell() : placed_block(*place.site, link);
            if (!block) continue;
            // Of several at one step, the latest replacement is the one that stands.
            if (!children.empty() && children.back().step == link.step) children.pop_back();
            // A block that was carried there still has its parcel's origin.
            const auto own = recovered_.chunks.find(link.name());
            const bool placed = link.stamp != 0 && own != recovered_.chunks.end();
            children.push_back({link.step, true, link.stamp, *block,
                                placed ? parcels_.from(own->second.origin) : 0});
        }
        return changes.exchanged(children);
    }

    /// What was put at a link. If its own file is lost too, its children's origins can still tell.
    std::optional<Cell> placed_block(const generation::Site& parent,
                                     const changes::ChunkLink& link) {
        const changes::ChunkName name = link.name();
        for (const auto* const files : {&recovered_.chunks, &recovered_.older_chunks}) {
            if (!files->contains(name)) continue;
            const changes::SavedCell block = files->at(name).block;
            if (ground_.types.knows(block)) return ground_.types.from_saved(block);
        }
        const std::vector<std::pair<changes::ChunkLink, const changes::ChunkFile*>> way =
            way_to_an_intact_file(name);
        if (way.empty()) return std::nullopt;
        for (const Cell guess : changes::listed_types(ground_.catalog)) {
            generation::SiteRef site = ground_.generator.placed_child(parent, link.step, guess);
            for (const auto& [down, file] : way) {
                const Cell block = down.stamp != 0 ? ground_.types.from_saved(file->block) : Cell();
                site = world::current_child(*site, {down.step, true, down.stamp, block},
                                            ground_.generator);
            }
            // An origin goes by names, and only the block tells two pack sets apart.
            const changes::ChunkFile& intact = *way.back().second;
            if (world::origin_of(*site) == intact.origin &&
                ground_.types.to_saved(site->cell()).type == intact.block.type)
                return guess;
        }
        return std::nullopt;
    }

    /// Through lost chunks that were generated, since only those are known without their files.
    std::vector<std::pair<changes::ChunkLink, const changes::ChunkFile*>> way_to_an_intact_file(
        changes::ChunkName name) {
        std::vector<std::pair<changes::ChunkLink, const changes::ChunkFile*>> way;
        while (true) {
            const std::vector<changes::ChunkLink>& children = kinship_[name];
            const auto intact =
                std::ranges::find_if(children, [&](const changes::ChunkLink& child) {
                    return recovered_.chunks.contains(child.name());
                });
            if (intact != children.end()) {
                way.emplace_back(*intact, &recovered_.chunks.at(intact->name()));
                return way;
            }
            const auto generated =
                std::ranges::find(children, changes::Stamp{0}, &changes::ChunkLink::stamp);
            if (generated == children.end()) return {};
            name = way.emplace_back(*generated, nullptr).first.name();
        }
    }

    void note_loss(const Place& place, bool has_older) {
        constexpr std::size_t most_named = 100;
        if (++lost_ > most_named) return;
        result_.losses.push_back(
            concat("the edits made directly in ", abbreviate_path(place.site->path()),
                   has_older ? " are back at the previous save" : " are lost"));
    }

    void note_what_is_unaccounted_for() {
        if (parcels_.lost_count() > 0) {
            result_.losses.push_back(
                concat("chunk files of carried blocks lost: ", parcels_.lost_count()));
        }
        if (lost_ > 0) {
            result_.losses.push_back(concat("chunk files of the world lost: ", lost_,
                                            ", or more if some lay beneath those"));
        } else if (recovered_.state &&
                   recovered_.tally.count == recovered_.state->revision.chunks.count &&
                   recovered_.tally != recovered_.state->revision.chunks) {
            result_.losses.emplace_back(
                "some chunk files are from another save of this world, and are kept as they are");
        }
    }

    const changes::RecoveredRecords& recovered_;
    game::Ground& ground_;
    SalvagedParcels parcels_{recovered_, ground_.types};
    world::Origins origins_{ground_.generator, ground_.types,
                            [this](Parcel number) { return parcels_.all().at(number); }};
    Kinship kinship_;
    changes::SaveUpdate update_;
    SalvageResult result_;
    std::size_t lost_ = 0;
    bool player_is_lost_ = false;
};

}  // namespace

bool can_salvage(const fs::path& file) {
    try {
        read_salvageable(file);
        return true;
    } catch (const Error&) {
        return false;
    }
}

SalvageResult salvage_save(const fs::path& from, const fs::path& to,
                           std::span<const content::Pack> spare_packs) {
    const changes::RecoveredRecords recovered = read_salvageable(from);
    const changes::WorldFacts& facts = recovered.facts.value();
    game::Ground ground(facts, salvage_packs(recovered, facts, spare_packs, from), from, {});
    return Salvage(recovered, ground).write(to);
}

}  // namespace inward::tools
