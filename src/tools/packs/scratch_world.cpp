#include "inward/tools/packs/scratch_world.hpp"

#include <algorithm>

#include "inward/core/text.hpp"
#include "inward/game/worlds/upgrade.hpp"
#include "inward/tools/packs/pack_check.hpp"

namespace inward::tools {
namespace {

/// It changes when any file does.
std::string stamp_of(const std::filesystem::path& folder) {
    std::string stamp;
    std::error_code ignored;
    for (const std::filesystem::path& entry : entries_of(folder)) {
        if (entry.filename().string().starts_with('.') || is_symlink(entry, ignored)) continue;
        stamp += is_directory(entry, ignored)
                     ? stamp_of(entry)
                     : concat(entry.string(), ' ', file_size(entry, ignored), ' ',
                              last_write_time(entry, ignored).time_since_epoch().count(), '\n');
    }
    return stamp;
}

}  // namespace

ScratchWorld::ScratchWorld(std::filesystem::path pack, game::GameSetup setup,
                           content::Resources& resources)
    : pack_(std::move(pack)),
      folders_(setup.packs),
      setup_(std::move(setup)),
      resources_(resources) {
    if (!content::has_manifest(pack_))
        fail("there is no pack in ", pack_.string(), "; 'inward pack new' starts one");
    folders_.insert(folders_.begin(), pack_);
    if (read_packs()) setup_.packs = folders_;
}

std::optional<content::Edition> ScratchWorld::read_packs() {
    stamp_ = stamp_of(pack_);
    CheckedPack checked = check_pack(folders_, resources_);
    if (checked.packs) id_ = checked.name;
    report_ = std::move(checked.report);
    std::erase_if(report_.cases,
                  [](const ReportCase& item) { return item.verdict == Verdict::passed; });
    std::ranges::stable_sort(report_.cases, std::greater(), &ReportCase::verdict);
    return std::move(checked.packs);
}

std::string ScratchWorld::summary() const {
    return summary_of(report_);
}

void ScratchWorld::furnish(game::Game& game) {
    constexpr int row = 7;
    constexpr std::size_t most_shown = 28;
    game.saving().forget_place();
    // A new player begins a little above the ground.
    for (int tick = 0; reloads_ == 0 && tick < sim::ticks_per_second; ++tick) game.tick({});
    for (const Cell block : game.catalog().placeable()) {
        const std::string name = game.catalog().name(block);
        if (!name.starts_with(id_ + ':') || std::ranges::count(shown_, name) > 0 ||
            shown_.size() == most_shown)
            continue;
        const auto nth = static_cast<int>(shown_.size());
        shown_.push_back(name);
        const int across = (nth % row + 1) / 2 * (nth % row % 2 == 0 ? -2 : 2);
        const world::NodeRef place = game.player().eye_block()->beside({across, nth / row * 2, -3});
        if (place)
            game.world().replace(*place->parent(), place->step().xyz(), place->step().xyz(), block);
    }
}

bool ScratchWorld::follow_pack(game::Game& game) {
    if (stamp_of(pack_) == stamp_) return false;
    std::optional<content::Edition> packs = read_packs();
    if (!packs) return false;
    const auto file = [&](std::string_view role) {
        return saves_ / concat(reloads_, role, ".inward");
    };
    std::error_code ignored;
    ++reloads_;
    game.saving().begin(game::SavePlace(file("-old")));
    game.saving().finish();
    game.saving().forget_place();
    game::upgrade_save(*game.changes().save(), file("-new"), std::move(*packs),
                       game::OldGround::renew);
    for (const std::filesystem::path& stale : entries_of(saves_.path())) {
        if (!stale.filename().string().starts_with(concat(reloads_, '-'))) remove(stale, ignored);
    }
    setup_.save = game::SavePlace(file("-new"));
    return true;
}

}  // namespace inward::tools
