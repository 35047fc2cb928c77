#include "inward/generation/interiors.hpp"

#include "inward/generation/algorithms.hpp"
#include "inward/generation/guests.hpp"
#include "inward/generation/sculpture/part.hpp"

namespace inward::generation {
namespace {

constexpr std::size_t recent_chunks = 1024;

std::size_t place_among_fixed(const Site& site) {
    return static_cast<std::size_t>(site.cell().type) * Orientation::count +
           site.orientation().number();
}

Blocks with_parts_stood_in_for(const Blocks& blocks) {
    if (!blocks.has_parts()) return blocks;
    Blocks plain;
    for (int index = 0; index < chunk_cells; ++index)
        plain.set(Step(index), stand_in_for_part(blocks[Step(index)], Step(index)));
    return plain;
}

}  // namespace

Interiors::Interiors(const content::Catalog& catalog, Reporter report, PlanetOptions planets,
                     const Reporter& print)
    : catalog_(catalog),
      report_(std::move(report)),
      hosts_([&catalog, print] { return std::make_unique<ScriptHost>(catalog, print); }),
      terrain_(catalog, std::move(planets), print),
      recent_(recent_chunks) {
    // Starting a host now finds scripts that do not compile before play begins.
    hosts_.borrow();
    for (const content::BlockType& type : catalog.types()) {
        const Cell cell{static_cast<BlockId>(fixed_.size() / Orientation::count)};
        fixed_.insert(fixed_.end(), Orientation::count,
                      type.has_interior() ? nullptr : std::make_shared<Blocks>(cell));
    }
}

SharedBlocks Interiors::find(const Site& site) const {
    if (const SharedBlocks* const kept = site.kept()) return *kept;
    const std::scoped_lock lock(mutex_);
    const SharedBlocks& fixed = fixed_[place_among_fixed(site)];
    if (fixed && site.cell().variant == 0) return fixed;
    const Remembered& recent = recent_[site.key().low % recent_chunks];
    return recent.key == site.key() ? recent.blocks : nullptr;
}

SharedBlocks Interiors::make(const Site& site, const Surroundings& surroundings) {
    const bool costly = needs_simulation(surroundings, catalog_);
    if (SharedBlocks known = costly ? trusted(site) : nullptr) {
        site.keep(known);
        return known;
    }
    if (costly) terrain_.await(realm_of(surroundings, catalog_).value());
    ++scripts_run_;
    bool same_everywhere = false;
    SharedBlocks blocks;
    try {
        blocks = run(surroundings, same_everywhere);
        if (costly) {
            site.keep(blocks);
            return blocks;
        }
    } catch (const Error& error) {
        blocks = std::make_shared<Blocks>(error_cell);
        report_once(surroundings, error.what());
    }
    const std::scoped_lock lock(mutex_);
    if (same_everywhere && site.cell().variant == 0) {
        fixed_[place_among_fixed(site)] = blocks;
    } else {
        recent_[site.key().low % recent_chunks] = {site.key(), blocks};
    }
    return blocks;
}

void Interiors::take_on_trust(CostlyChunks chunks) {
    const std::scoped_lock lock(mutex_);
    trusted_ = std::move(chunks);
}

SharedBlocks Interiors::trusted(const Site& site) const {
    const std::scoped_lock lock(mutex_);
    const auto found = trusted_.find(site.key());
    return found != trusted_.end() ? found->second : nullptr;
}

std::optional<Blocks> Interiors::imagine(const Surroundings& surroundings) {
    try {
        bool same_everywhere = false;
        const SharedBlocks blocks = run(surroundings, same_everywhere);
        if (catalog_.globe_in(surroundings.block().type) != nullptr)
            return impression_of_globe(*blocks, realm_of(surroundings, catalog_).value());
        const std::optional<RealmView> view = RealmView::of(surroundings, terrain_);
        return view ? view->stand_ins(*blocks) : with_parts_stood_in_for(*blocks);
    } catch (const Error&) {
        return std::nullopt;
    }
}

SharedBlocks Interiors::run(const Surroundings& surroundings, bool& same_everywhere) {
    SharedBlocks painted = paint(surroundings, same_everywhere);
    if (!guests_of(surroundings, catalog_).empty()) {
        same_everywhere = false;
        auto blocks = std::make_shared<Blocks>(*painted);
        native_algorithms().guests.select(versions_for(surroundings, catalog_))(
            *blocks, surroundings, catalog_);
        painted = std::move(blocks);
    }
    if (!surroundings.orientation.turns() || painted->uniform()) return painted;
    return std::make_shared<Blocks>(surroundings.orientation(*painted));
}

SharedBlocks Interiors::paint(const Surroundings& surroundings, bool& same_everywhere) {
    if (catalog_[surroundings.block()].realm) return realm_interior(surroundings, terrain_);
    Interior interior = hosts_.borrow()->run(surroundings);
    same_everywhere = interior.same_everywhere;
    return std::make_shared<Blocks>(std::move(interior.blocks));
}

std::optional<RealmView> Interiors::realm_view(const Surroundings& surroundings,
                                               Likeness likeness) {
    std::optional<RealmView> view = RealmView::of(surroundings, terrain_, likeness);
    if (view && !view->failure.empty()) report_once(surroundings, view->failure);
    return view;
}

void Interiors::report_once(const Surroundings& surroundings, const std::string& failure) {
    const bool in_realm = surroundings.block() == realm_cell && surroundings.realm;
    const Cell block =
        in_realm ? surroundings.realm_block(*surroundings.realm) : surroundings.block();
    const std::scoped_lock lock(mutex_);
    if (failed_.insert(block.type).second)
        report_(concat(failure, " (inside ", catalog_.name(block), ")"));
}

}  // namespace inward::generation
