#include "site_finder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "inward/core/text.hpp"

namespace inward::tools {
namespace {

/// A shorter string would be found in many a name by chance.
constexpr std::size_t shortest_name_part = 3;
/// A new parent costs a few chunks, so each gives several proposals: more as there have been more.
constexpr std::size_t proposals_to_grow_a_batch = 32;
constexpr std::size_t largest_batch = 16;
/// A script that asks about more neighbours is taken to count them, wherever they are.
constexpr std::size_t most_neighbours_told_apart = 12;
/// How many neighbours are read in a parent, to find its least familiar steps.
constexpr std::size_t reads_for_names = std::size_t{4} * chunk_cells;
constexpr std::size_t reads_for_exposure = 512;

}  // namespace

SiteFinder::SiteFinder(generation::Generator& generator, const Homes& homes, BlockId type,
                       std::set<std::string> strings, std::set<BlockId> watched)
    : generator_(generator),
      catalog_(generator.catalog()),
      homes_(homes),
      type_(type),
      strings_(std::move(strings)),
      watched_(std::move(watched)),
      random_(catalog_[type].name_hash),
      setting_{generator.root(), {}} {
    std::erase_if(strings_, [](const auto& text) { return text.size() < shortest_name_part; });
    for (const generation::SiteRef& root : homes.roots()) {
        if (root->cell().type == type) proposals_.push_back(root);
    }
}

generation::SiteRef SiteFinder::next() {
    while (proposals_.empty()) {
        const bool vary = !corpus_.empty() && random_.below(2) == 0;
        setting_ = vary ? varied(pick(corpus_)) : fresh_setting();
        rewarded_ = false;
        propose(setting_);
    }
    ++proposed_;
    generation::SiteRef site = std::move(proposals_.back());
    proposals_.pop_back();
    return site;
}

void SiteFinder::reward() {
    if (!std::exchange(rewarded_, true)) corpus_.push_back(setting_);
}

bool SiteFinder::asks_for_names() const {
    return traced_.ancestors.any() || traced_.neighbours.any() || traced_.realm;
}

SiteFinder::Setting SiteFinder::fresh_setting() {
    const std::vector<Home> own_homes = homes_.of_type(type_);
    Setting setting{pick(homes_.roots()), {}, own_homes.empty() || random_.below(3) == 0};
    const auto home_of = [&](Cell cell) {
        const auto found = homes_.by_block().find(cell);
        return found != homes_.by_block().end() ? pick(found->second).site : nullptr;
    };
    const int way = random_.below(3);
    if (setting.placed) {
        const generation::SiteRef beside = way == 0 ? nullptr : home_of(random_ancestor());
        if (beside && (traced_.neighbours.any() || traced_.exposed.any() || traced_.realm))
            return {beside, {}};
        setting.ancestors = random_ancestors();
        if (random_.below(4) != 0) setting.ancestors.push_back(random_ancestor());
        return setting;
    }
    const generation::SiteRef parent = pick(own_homes).site;
    if (way == 0 || catalog_[parent->cell()].realm) return {parent, {}, false};
    if (const generation::SiteRef grandparent = way == 1 ? home_of(parent->cell()) : nullptr)
        return {grandparent, {parent->cell()}, false};
    setting.ancestors = random_ancestors();
    setting.ancestors.push_back(parent->cell());
    return setting;
}

/// Half are left as they are, and only get new seeds.
SiteFinder::Setting SiteFinder::varied(Setting setting) {
    if (random_.below(2) == 0) return setting;
    std::vector<Cell>& ancestors = setting.ancestors;
    while (setting.base->parent() != nullptr && !catalog_[setting.base->cell()].realm &&
           ancestors.size() < generation::known_ancestors) {
        ancestors.insert(ancestors.begin(), setting.base->cell());
        setting.base = setting.base->parent();
    }
    const auto at = ancestors.begin() + random_.below(static_cast<int>(ancestors.size()) + 1);
    const int change = random_.below(4);
    if (change == 0) {
        setting.placed = !setting.placed;
    } else if (change == 1 || at == ancestors.end()) {
        ancestors.insert(at, random_ancestor());
    } else {
        *at = random_ancestor();
    }
    if (ancestors.size() > generation::known_ancestors) ancestors.erase(ancestors.begin());
    return setting;
}

/// Those above the parent, as far up as the script looks. Some are a run of one block, for the
/// scripts that count.
std::vector<Cell> SiteFinder::random_ancestors() {
    const auto farthest = static_cast<int>(std::bit_width(traced_.ancestors.to_ulong()));
    const int most = std::max(farthest - 1, 0);
    std::vector<Cell> ancestors(random_.below(2) == 0 ? most : random_.between(0, most));
    if (random_.below(4) == 0) {
        std::ranges::fill(ancestors, random_.below(2) == 0 ? Cell{type_} : random_ancestor());
    } else {
        for (Cell& ancestor : ancestors) ancestor = random_ancestor();
    }
    return ancestors;
}

Cell SiteFinder::random_ancestor() {
    if (!watched_.empty() && random_.below(2) == 0)
        return {*std::next(watched_.begin(), random_.below(static_cast<int>(watched_.size())))};
    return pick(asks_for_names() && random_.below(4) != 0 ? named_blocks() : homes_.any_blocks());
}

Cell SiteFinder::random_variant() {
    constexpr int small_variants = 16;
    constexpr int colours = 1 << 24;
    const int way = traced_.own_block ? random_.below(4) : 0;
    if (way == 0) return {type_};
    if (way == 1) {
        const Cell named = pick(named_blocks());
        return {type_, named.variant};
    }
    return {type_, static_cast<std::uint32_t>(random_.below(way == 2 ? small_variants : colours))};
}

generation::SiteRef SiteFinder::parent_for(const Setting& setting) {
    generation::SiteRef site = setting.base;
    for (const Cell cell : setting.ancestors) {
        const std::optional<Step> step = random_.below(4) != 0
                                             ? step_to(*generator_.generate(*site), cell, random_)
                                             : std::nullopt;
        site = step ? generator_.child(*site, *step)
                    : generator_.placed_child(*site, inner_step(random_), cell);
    }
    return site;
}

/// Takes the steps of a new parent whose neighbours are the least familiar. It may find none.
void SiteFinder::propose(const Setting& setting) {
    const generation::SiteRef parent = parent_for(setting);
    const generation::SharedBlocks blocks = generator_.generate(*parent);
    const std::span<const Cell> palette = blocks->palette();
    if (!setting.placed && std::ranges::count(palette, type_, &Cell::type) == 0) return;

    std::vector<std::pair<Int3, bool>> asked;
    Neighbourhood::for_each_offset([&](Int3 offset) {
        const int index = Neighbourhood::index(offset);
        if (traced_.neighbours[index] || traced_.exposed[index])
            asked.emplace_back(offset, traced_.neighbours[index]);
    });
    const bool by_name = traced_.neighbours.any() || !watched_.empty();
    std::vector<std::uint64_t> kinds;
    for (const Cell cell : palette) kinds.push_back(by_name ? kind_of(cell) : 0);

    const std::size_t batch = std::min(1 + proposed_ / proposals_to_grow_a_batch, largest_batch);
    const std::size_t reads = by_name ? reads_for_names : reads_for_exposure;
    const std::size_t wanted = asked.empty() ? batch : std::max(batch, reads / asked.size());
    std::map<std::uint64_t, std::vector<Step>> by_view;
    std::size_t found = 0;
    visit_steps(random_, random_.below(8) == 0, [&](Step step) {
        if (!setting.placed && (*blocks)[step].type != type_) return false;
        by_view[view_from(*blocks, step, kinds, asked) + setting.placed].push_back(step);
        return ++found >= wanted;
    });
    for (std::size_t left = std::min(batch, found); left > 0; --left) {
        const auto rarest = std::ranges::min_element(
            by_view, {}, [&](const auto& entry) { return views_[entry.first]; });
        ++views_[rarest->first];
        const Step step = rarest->second.front();
        rarest->second.erase(rarest->second.begin());
        if (rarest->second.empty()) by_view.erase(rarest);
        proposals_.push_back(setting.placed
                                 ? generator_.placed_child(*parent, step, random_variant())
                                 : generator_.child(*parent, step));
    }
}

/// What a script would be told at a step. All that lies in other chunks is taken as alike.
std::uint64_t SiteFinder::view_from(const Blocks& blocks, Step step,
                                    std::span<const std::uint64_t> kinds,
                                    std::span<const std::pair<Int3, bool>> asked) const {
    std::uint64_t view = 0;
    for (const auto& [offset, by_name] : asked) {
        std::uint64_t told = 1;
        if (const Int3 cell = step.xyz() + offset; inside_chunk(cell)) {
            const Blocks::Index index = blocks.indices()[Step(cell).index()];
            const Cell block = blocks.palette()[index];
            told = by_name || watched_.contains(block.type) ? kinds[index]
                   : catalog_[block].fluid()                ? 2
                                                            : 3;
        }
        view = scramble(view + told);
    }
    return view;
}

/// Blocks are of one kind if the same strings are found in their names. It is 0 if none is.
std::uint64_t SiteFinder::kind_of(Cell cell) {
    const auto [known, is_new] = kinds_.try_emplace(cell);
    if (!is_new) return known->second;
    const std::string name = catalog_.name(cell);
    if (cell.type == type_ || watched_.contains(cell.type))
        known->second = catalog_[cell].name_hash;
    for (const std::string& text : strings_) {
        if (name.find(text) != std::string::npos) known->second += hash_text(text).low;
    }
    return known->second;
}

/// One block of each kind, and every block that a string names whole.
const std::vector<Cell>& SiteFinder::named_blocks() {
    if (!named_blocks_.empty()) return named_blocks_;
    std::set<std::uint64_t> kinds{0};
    const auto add = [&](Cell cell) {
        if (!catalog_[cell].realm && kinds.insert(kind_of(cell)).second)
            named_blocks_.push_back(cell);
    };
    for (const Cell cell : homes_.any_blocks()) add(cell);
    for (const auto& [cell, homes] : homes_.by_block()) add(cell);
    for (const std::string& text : strings_) {
        try {
            add(catalog_.parse(text.starts_with('#') ? catalog_[type_].name + text : text));
        } catch (const Error&) {
            // Most strings are no block's name.
        }
    }
    return named_blocks_;
}

std::vector<Feature> SiteFinder::answers(const generation::Surroundings& around,
                                         const generation::ScriptTrace& trace) {
    const std::string& name = catalog_[type_].name;
    std::vector features{feature_of(FeatureKind::placed, name, around.placed)};
    if (trace.own_block) {
        features.push_back(feature_of(FeatureKind::variant, name, around.block().variant != 0,
                                      kind_of(around.block())));
    }
    if (trace.realm) {
        const Cell realm = around.realm ? around.realm_block(*around.realm) : air_cell;
        features.push_back(feature_of(FeatureKind::realm, name, catalog_[realm].name_hash));
    }
    for (int nth = 0; nth < generation::known_ancestors; ++nth) {
        if (!trace.ancestors[nth]) continue;
        const std::optional<Cell> ancestor = around.ancestors[nth];
        features.push_back(
            feature_of(FeatureKind::ancestor, name, nth, ancestor ? kind_of(*ancestor) : 1));
    }
    const bool few = (trace.neighbours | trace.exposed).count() <= most_neighbours_told_apart;
    for (int index = 0; index < Neighbourhood::size; ++index) {
        const Cell cell = around.neighbours.values[index];
        if (trace.neighbours[index]) {
            features.push_back(
                feature_of(FeatureKind::neighbour, name, few ? index : 0, kind_of(cell)));
        }
        if (trace.exposed[index]) {
            features.push_back(feature_of(FeatureKind::exposed, name, few ? index : 0,
                                          catalog_[cell].fluid(), watched_.contains(cell.type)));
        }
    }
    return features;
}

}  // namespace inward::tools
