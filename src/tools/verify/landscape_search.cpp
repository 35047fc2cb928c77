// The search in a landscape. Plans are cheap, so many are compared, and a column is built where two
// plans differ or where one holds what has changed.
#include <algorithm>

#include "column_finder.hpp"
#include "search.hpp"
#include "set_cover.hpp"

namespace inward::tools {
namespace {

constexpr std::size_t chunks_in_a_column = content::landscape_height / chunk_side;
constexpr std::size_t chunks_for_a_plan = 4;
/// Columns side by side share most of their work.
constexpr int patch_side = 4;
constexpr std::size_t planets_for_any_biome = 2;
constexpr std::size_t planets_for_a_changed_biome = 6;
constexpr int heights_alike = 8;
/// A script that fails on both sides may take long to do so.
constexpr int most_shared_failures = 4;

class LandscapeSearch {
public:
    LandscapeSearch(Search& search, BlockId type)
        : search_(search),
          land_(search.targets.lands.at(type)),
          finder_(search.was, {type}),
          old_(finder_.landscape()),
          new_(*search.is.catalog().landscape_in(
              search.is.renumbering()({type}).value_or(air_cell).type)),
          wanted_(land_.biomes.begin(), land_.biomes.end()) {}

    bool run(std::size_t budget) {
        if (compare_upper_levels() || compare_start()) return true;
        const std::size_t plans = std::max<std::size_t>(budget / chunks_for_a_plan, 1);
        for (std::size_t turn = 0, spent = 0; spent < plans && failures_ < most_shared_failures;
             ++turn, spent += slowness_) {
            allowed_ = budget * (spent + 1) / plans;
            if (visit(propose(turn), budget)) return true;
        }
        return false;
    }

private:
    bool compare_upper_levels() {
        std::vector<generation::SiteRef> levels;
        for (generation::SiteRef site = finder_.chunk(finder_.origin(), 0); site;
             site = site->parent())
            levels.insert(levels.begin(), site);
        return std::ranges::any_of(
            levels, [&](const generation::SiteRef& site) { return search_.compare(site); });
    }

    /// Either side's start structure.
    bool compare_start() {
        const ColumnSpot& origin = finder_.origin();
        const auto compare_at = [&](generation::Terrain& terrain, const content::Landscape& land) {
            if (!land.start_structure) return false;
            try {
                const generation::Int2 column =
                    column_of(terrain.starting_place({land, origin.seed}));
                return compare_patch(origin.at(column - patch_side / 2));
            } catch (const Error&) {
                return false;  // Its columns will tell of the failure.
            }
        };
        return compare_at(search_.was.terrain(), old_) || compare_at(search_.is.terrain(), new_);
    }

    /// Wanted biomes get three turns in four. With none, every biome in turn gets one in two.
    ColumnSpot propose(std::size_t turn) {
        constexpr std::size_t turns_at_the_origin = 9;
        if (turn < turns_at_the_origin || turn % (wanted_.empty() ? 2 : 4) == 0)
            return finder_.anywhere();
        const std::size_t nth = hunts_++;
        const std::size_t biome =
            wanted_.empty() ? nth % old_.biomes.size() : wanted_[nth % wanted_.size()];
        const std::optional<ColumnSpot> spot = finder_.in_biome(
            biome, wanted_.empty() ? planets_for_any_biome : planets_for_a_changed_biome);
        return spot ? *spot : finder_.anywhere();
    }

    static std::optional<generation::ColumnPlan> plan_of(generation::Terrain& terrain,
                                                         const generation::Realm& realm,
                                                         generation::Int2 column) {
        try {
            return terrain.fresh_plan(realm, column);
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    bool visit(const ColumnSpot& spot, std::size_t budget) {
        const std::optional<generation::ColumnPlan> was =
            plan_of(search_.was.terrain(), {old_, spot.seed}, spot.column);
        generation::ScriptTrace trace;
        const std::optional<generation::ColumnPlan> is =
            plan_of(search_.is.terrain(), {new_, spot.seed, nullptr, &trace}, spot.column);
        merge_trace(search_.traced, trace);
        slowness_ = cost_of_plan(trace);
        if (!was || !is) {
            ++failures_;
            return search_.compare(finder_.chunk(spot, 0));
        }
        finder_.learn(spot, *was);
        for (const generation::Int2 column : columns_to_build(spot.column, *was, *is)) {
            if (compared_ < budget && compare_column(spot.at(column))) return true;
        }
        return compared_ < allowed_ && holds_a_change(*was) && compare_patch(spot);
    }

    bool holds_a_change(const generation::ColumnPlan& plan) const {
        if (land_.anywhere) return true;
        return std::ranges::any_of(
                   plan.biomes, [&](std::size_t biome) { return land_.biomes.contains(biome); }) ||
               std::ranges::any_of(plan.placings, [&](const generation::Placing& placing) {
                   return placing.kind == generation::Placing::Kind::structure &&
                          land_.structures.contains(placing.structure);
               });
    }

    /// The same for placings that build the same, under either catalog.
    static Hash identity(const generation::Placing& placing, const content::Landscape& land,
                         const content::Catalog& catalog) {
        const bool structure = placing.kind == generation::Placing::Kind::structure;
        return hash_of(placing.kind, placing.priority, placing.from.x, placing.from.y,
                       placing.from.z, placing.to.x, placing.to.y, placing.to.z, placing.radius,
                       placing.turns,
                       structure ? hash_text(land.structures[placing.structure].name).low
                                 : catalog[placing.block].name_hash,
                       placing.block.variant);
    }

    /// Those where the plans differ, and those that show a changed biome or structure in a new way.
    std::vector<generation::Int2> columns_to_build(generation::Int2 own,
                                                   const generation::ColumnPlan& was,
                                                   const generation::ColumnPlan& is) {
        std::vector<generation::Int2> columns;
        const auto add = [&](generation::Int2 column) {
            if (std::ranges::count(columns, column) == 0) columns.push_back(column);
        };
        const auto is_new = [&](FeatureKind kind, auto... numbers) {
            return seen_.insert(feature_of(kind, "", numbers...)).second;
        };
        const auto same_name = [&](std::size_t a, std::size_t b) {
            return old_.biomes[a].name == new_.biomes[b].name;
        };
        if (was.heights != is.heights || was.sea_levels != is.sea_levels ||
            !std::ranges::equal(was.biomes, is.biomes, same_name))
            add(own);
        for (int at = 0; at < generation::column_area; ++at) {
            const int depth = std::clamp(was.sea_levels[at] - was.heights[at], -2, 2);
            if (land_.biomes.contains(was.biomes[at]) &&
                is_new(FeatureKind::biome, was.biomes[at], depth, was.heights[at] / heights_alike))
                add(own);
        }

        std::map<Hash, std::pair<int, generation::Int2>> balance;
        const auto tally = [&](const generation::ColumnPlan& plan, const content::Landscape& land,
                               const content::Catalog& catalog, int sign) {
            for (const generation::Placing& placing : plan.placings) {
                auto& [count, column] = balance[identity(placing, land, catalog)];
                count += sign;
                column = column_of(middle_of(placing, land));
            }
        };
        tally(was, old_, search_.was.catalog(), 1);
        tally(is, new_, search_.is.catalog(), -1);
        for (const auto& [key, entry] : balance) {
            if (entry.first != 0) add(entry.second);
        }
        for (const generation::Placing& placing : was.placings) {
            if (placing.kind == generation::Placing::Kind::structure &&
                land_.structures.contains(placing.structure) &&
                is_new(FeatureKind::structure, placing.structure, placing.turns))
                add_columns_under(placing, add);
        }
        return columns;
    }

    template <class Add>
    void add_columns_under(const generation::Placing& placing, const Add& add) const {
        const Int3 size = old_.structures[placing.structure].fragment.turned_size(placing.turns);
        const generation::Int2 first = column_of(placing.from);
        const generation::Int2 last = column_of(placing.from + size - 1);
        for_each_cell({first.x, 0, first.y}, {last.x, 0, last.y}, [&](Int3 at) {
            add({at.x, at.z});
        });
    }

    bool compare_patch(const ColumnSpot& corner) {
        for (int at = 0; at < patch_side * patch_side; ++at) {
            if (compare_column(
                    corner.at(corner.column + generation::Int2(at % patch_side, at / patch_side))))
                return true;
        }
        return false;
    }

    bool compare_column(const ColumnSpot& spot) {
        if (!finder_.holds(spot.column)) return false;
        compared_ += chunks_in_a_column * slowness_;
        try {
            const auto was = search_.was.terrain().column({old_, spot.seed}, spot.column);
            const auto is = search_.is.terrain().column({new_, spot.seed}, spot.column);
            for (std::size_t at = 0; at < chunks_in_a_column; ++at) {
                if (search_.is.renumbering().same(*was->chunks[at], *is->chunks[at])) {
                    ++search_.result.chunks;
                } else if (search_.compare(
                               finder_.chunk(spot, static_cast<int>(at) * chunk_side))) {
                    return true;
                }
            }
            return false;
        } catch (const Error&) {
            ++failures_;
            return search_.compare(finder_.chunk(spot, 0));
        }
    }

    Search& search_;
    const Targets::Land& land_;
    ColumnFinder finder_;
    const content::Landscape& old_;
    const content::Landscape& new_;
    std::vector<std::size_t> wanted_;
    Features seen_;
    std::size_t hunts_ = 0;
    /// Patches keep pace with the plans, so that both last until the end of the budget.
    std::size_t compared_ = 0;
    std::size_t allowed_ = 0;
    std::size_t slowness_ = 1;
    int failures_ = 0;
};

}  // namespace

bool search_landscape(Search& search, BlockId type, std::size_t budget) {
    return LandscapeSearch(search, type).run(budget);
}

}  // namespace inward::tools
