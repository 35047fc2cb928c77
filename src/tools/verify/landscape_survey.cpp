// Looks for chunks with each biome, layer, plant, structure and guest of each generator, and for
// columns that take each branch of its script.
#include <algorithm>

#include "column_finder.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/guests.hpp"
#include "survey.hpp"

namespace inward::tools {
namespace {

// Plans are cheap. A column needs the plans of all that can reach it, so it is built only when its
// plan promises something new.
constexpr std::size_t least_plans = 64;
constexpr std::size_t most_plans = 2000;
/// Many a layer cannot occur, such as the sea of a peak, so the hunt for one ends early.
constexpr int hunts_for_layers = 24;
constexpr int builds_for_layers = 2;
constexpr int builds_for_plants = 24;
constexpr std::size_t planets_surveyed = 2;
constexpr int eye_over_the_start = 2;

class LandscapeSurvey {
public:
    LandscapeSurvey(PackSurvey& survey, Cell realm_block)
        : survey_(survey),
          catalog_(survey.generator.catalog()),
          realm_block_(realm_block),
          finder_(survey.generator, realm_block),
          landscape_(finder_.landscape()),
          biomes_(landscape_.biomes.size()) {
        for (std::size_t biome = 0; biome < biomes_.size(); ++biome) add_goals_of(biome);
        for (std::size_t at = 0; at < landscape_.structures.size(); ++at) {
            survey.goals.push_back({structure_feature(at), FeatureKind::structure, landscape_.name,
                                    "the structure " + landscape_.structures[at].name});
        }
    }

    void run() {
        try {
            if (landscape_.start_structure) {
                const ColumnSpot& origin = finder_.origin();
                const Int3 eye =
                    survey_.generator.terrain().starting_place(finder_.realm_of(origin));
                offer(origin.at(column_of(eye)), eye.y - eye_over_the_start,
                      {structure_feature(*landscape_.start_structure)});
            }
            for (int turn = 0; spent_ < most_plans; ++turn) {
                const bool hunting = spent_ >= least_plans && turn % 4 != 0;
                const std::optional<ColumnSpot> hunted = hunting ? hunt() : std::nullopt;
                if (hunting && !hunted && !lacks_script_goals()) break;
                visit(hunted ? *hunted : finder_.anywhere());
            }
            for (const content::Guest& guest : catalog_[realm_block_].guests) seat(guest);
        } catch (const Error& error) {
            survey_.failures.try_emplace(realm_block_.type, error.what());
        }
        survey_.files.merge(traced_.files);
    }

private:
    struct BiomeGoals {
        std::vector<Feature> layers;
        std::vector<Feature> plants;
        std::vector<Feature> structures;
        int hunts = 0;
        /// On dry land, and under water.
        std::array<int, 2> builds{};
    };

    Feature biome_feature(std::size_t biome) const {
        return feature_of(FeatureKind::biome, landscape_.name, biome);
    }
    Feature block_feature(FeatureKind kind, std::size_t biome, Cell block) const {
        return feature_of(kind, landscape_.name, biome, catalog_[block].name_hash);
    }
    Feature structure_feature(std::size_t structure) const {
        return feature_of(FeatureKind::structure, landscape_.name, structure);
    }

    void add_goals_of(std::size_t number) {
        const content::Biome& biome = landscape_.biomes[number];
        survey_.goals.push_back({biome_feature(number), FeatureKind::biome, landscape_.name,
                                 "the biome " + biome.name});
        const auto add = [&](FeatureKind kind, Cell block, std::vector<Feature>& list) {
            const Feature feature = block_feature(kind, number, block);
            if (block == air_cell || std::ranges::count(list, feature) > 0) return;
            list.push_back(feature);
            survey_.goals.push_back(
                {feature, kind, landscape_.name, concat(catalog_[block].name, " in ", biome.name)});
        };
        BiomeGoals& goals = biomes_[number];
        for (const content::Layer& layer : biome.layers)
            add(FeatureKind::layer, layer.block, goals.layers);
        for (const content::Layer& layer : biome.sea_layers)
            add(FeatureKind::layer, layer.block, goals.layers);
        for (const auto& [plant, weight] : biome.plants.entries)
            add(FeatureKind::plant, plant, goals.plants);
        for (const auto& [structure, weight] : biome.structures.entries)
            goals.structures.push_back(structure_feature(structure));
    }

    bool lacks(std::span<const Feature> features) const {
        return !std::ranges::all_of(features, [&](Feature one) { return survey_.cover.has(one); });
    }

    /// Lines, and structures that only a script can place.
    bool lacks_script_goals() {
        for (std::size_t at = 0; at < landscape_.structures.size(); ++at) {
            if (!survey_.cover.has(structure_feature(at))) return true;
        }
        return survey_.lacks_lines(traced_);
    }

    /// A column of the next biome that still has something to show.
    std::optional<ColumnSpot> hunt() {
        for (std::size_t tried = 0; tried < biomes_.size(); ++tried) {
            const std::size_t biome = next_hunted_++ % biomes_.size();
            BiomeGoals& goals = biomes_[biome];
            if (!(goals.hunts < hunts_for_layers && lacks(goals.layers)) &&
                !(goals.builds[0] < builds_for_plants && lacks(goals.plants)) &&
                !lacks(goals.structures))
                continue;
            ++goals.hunts;
            if (std::optional<ColumnSpot> spot = finder_.in_biome(biome, planets_surveyed))
                return spot;
        }
        return std::nullopt;
    }

    void offer(const ColumnSpot& spot, int y, std::vector<Feature> features) {
        if (!finder_.holds(spot.column) || !lacks(features)) return;
        survey_.cover.offer(finder_.chunk(spot, y), std::move(features));
    }

    void visit(const ColumnSpot& spot) {
        generation::ScriptTrace trace;
        generation::Realm realm = finder_.realm_of(spot);
        realm.trace = &trace;
        const generation::ColumnPlan plan =
            survey_.generator.terrain().fresh_plan(realm, spot.column);
        merge_trace(traced_, trace);
        spent_ += cost_of_plan(trace);
        finder_.learn(spot, plan);

        // By chunk of the column.
        std::map<int, std::vector<Feature>> features;
        features[plan.heights[0] / chunk_side] = line_features(trace);
        for (const generation::Placing& placing : plan.placings) {
            const Int3 middle = middle_of(placing, landscape_);
            const Feature feature =
                placing.kind == generation::Placing::Kind::structure
                    ? structure_feature(placing.structure)
                    : feature_of(FeatureKind::placing, landscape_.name, placing.kind,
                                 catalog_[placing.block].name_hash);
            if (middle.y < 0 || middle.y >= content::landscape_height) continue;
            if (column_of(middle) == spot.column) {
                features[middle.y / chunk_side].push_back(feature);
            } else {
                offer(spot.at(column_of(middle)), middle.y, {feature});
            }
        }
        const bool built = promises_blocks(plan);
        if (built) add_blocks(spot, plan, features);
        for (auto& [chunk, shown] : features) {
            if (built && lacks(shown)) survey_.homes.add(finder_.chunk(spot, chunk * chunk_side));
            offer(spot, chunk * chunk_side, std::move(shown));
        }
    }

    bool promises_blocks(const generation::ColumnPlan& plan) {
        std::map<std::pair<std::size_t, bool>, int> areas;
        for (int at = 0; at < generation::column_area; ++at)
            ++areas[{plan.biomes[at], plan.heights[at] < plan.sea_levels[at]}];
        bool promising = false;
        for (const auto& [ground, area] : areas) {
            const auto [biome, wet] = ground;
            int& builds = biomes_[biome].builds[wet ? 1 : 0];
            const bool for_layers = builds < builds_for_layers && lacks(biomes_[biome].layers);
            const bool for_plants = builds < builds_for_plants && !wet &&
                                    area >= generation::column_area / 4 &&
                                    lacks(biomes_[biome].plants);
            if (!for_layers && !for_plants && survey_.cover.has(biome_feature(biome))) continue;
            ++builds;
            promising = true;
        }
        return promising;
    }

    void add_blocks(const ColumnSpot& spot, const generation::ColumnPlan& plan,
                    std::map<int, std::vector<Feature>>& features) const {
        const auto column = survey_.generator.terrain().column(finder_.realm_of(spot), spot.column);
        std::set<std::pair<int, Feature>> found;
        for (int at = 0; at < generation::column_area; ++at) {
            const std::size_t biome = plan.biomes[at];
            const int ground = plan.heights[at];
            const auto note = [&](FeatureKind kind, int y, const std::vector<Feature>& goals) {
                const Cell block = (*column)[Int3(at % chunk_side, y, at / chunk_side)];
                const Feature feature = block_feature(kind, biome, block);
                if (std::ranges::count(goals, feature) > 0) found.emplace(y / chunk_side, feature);
            };
            found.emplace(ground / chunk_side, biome_feature(biome));
            if (ground + 1 < content::landscape_height)
                note(FeatureKind::plant, ground + 1, biomes_[biome].plants);
            // Each stratum is noted where it begins and where it ends.
            const int top = std::max<int>(ground, plan.sea_levels[at]);
            note(FeatureKind::layer, top, biomes_[biome].layers);
            for (Int3 cell(at % chunk_side, top, at / chunk_side); cell.y > 0; --cell.y) {
                if ((*column)[cell] == (*column)[cell - Int3(0, 1, 0)]) continue;
                note(FeatureKind::layer, cell.y, biomes_[biome].layers);
                note(FeatureKind::layer, cell.y - 1, biomes_[biome].layers);
            }
        }
        for (const auto& [chunk, feature] : found) features[chunk].push_back(feature);
    }

    void seat(const content::Guest& guest) {
        int left = builds_for_plants;
        finder_.visit_surface_chunks(
            guest_tries_in_a_landscape,
            [&](const Hash& seed) { return generation::is_drawn(guest, seed); },
            [&](const generation::SiteRef& site) {
                const generation::Surroundings around = survey_.generator.surroundings(*site);
                const bool seated =
                    *survey_.generator.generate(*site) !=
                    *generation::realm_interior(around, survey_.generator.terrain());
                if (seated) survey_.cover.offer(site, {feature_of(FeatureKind::guest, guest.name)});
                return seated || --left == 0;
            });
    }

    PackSurvey& survey_;
    const content::Catalog& catalog_;
    Cell realm_block_;
    ColumnFinder finder_;
    const content::Landscape& landscape_;
    std::vector<BiomeGoals> biomes_;
    std::size_t next_hunted_ = 0;
    std::size_t spent_ = 0;
    generation::ScriptTrace traced_;
};

}  // namespace

void survey_landscapes(PackSurvey& survey) {
    const content::Catalog& catalog = survey.generator.catalog();
    for (const Cell cell : catalog.placeable()) {
        if (catalog[cell].realm) LandscapeSurvey(survey, cell).run();
    }
}

}  // namespace inward::tools
