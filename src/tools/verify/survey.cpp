#include "survey.hpp"

#include <algorithm>

#include "inward/core/text.hpp"
#include "observe.hpp"

namespace inward::tools {
namespace {

/// By FeatureKind.
constexpr auto goal_nouns =
    std::to_array<std::string_view>({"line", "guest", "biome", "layer", "plant", "structure"});

void add_lines_and_guests(PackSurvey& survey) {
    const content::Catalog& catalog = survey.generator.catalog();
    std::set<std::string> scripts;
    for (const Cell cell : catalog.placeable()) {
        scripts.merge(survey.scripts.scripts_of(cell.type));
        for (const content::Guest& guest : catalog[cell].guests) {
            const std::string id = guest.name.substr(0, guest.name.find(':'));
            survey.goals.push_back(
                {feature_of(FeatureKind::guest, guest.name), FeatureKind::guest,
                 std::ranges::find(catalog.packs(), id, &content::Pack::id)->locate("guests.toml"),
                 "the guest " + guest.name});
        }
    }
    for (const std::string& script : scripts) {
        for (const auto& [line, function] : survey.scripts.outline(script).functions) {
            survey.goals.push_back(
                {feature_of(FeatureKind::line, script, line), FeatureKind::line, script, "", line});
        }
    }
}

Coverage coverage_of(PackSurvey& survey, const Features& shown) {
    Coverage coverage;
    for (const std::string_view noun : goal_nouns) coverage.tallies.push_back({std::string(noun)});
    std::map<std::string, std::set<int>> lines;
    std::map<std::string, std::vector<std::string>> others;
    for (const Goal& goal : survey.goals) {
        Coverage::Tally& tally = coverage.tallies[static_cast<std::size_t>(goal.kind)];
        ++tally.total;
        if (shown.contains(goal.feature)) {
            ++tally.reached;
        } else if (goal.kind == FeatureKind::line) {
            lines[goal.where].insert(goal.line);
        } else {
            others[goal.where].push_back(goal.what);
        }
    }
    for (const auto& [script, numbers] : lines) {
        coverage.unreached.push_back(concat(survey.scripts.locate(script), ": ",
                                            name_lines(numbers, survey.scripts.outline(script))));
    }
    for (const auto& [where, things] : others)
        coverage.unreached.push_back(concat(where, ": ", join(things, ", ")));
    for (const auto& [type, message] : survey.failures) coverage.failures.push_back(message);
    return coverage;
}

}  // namespace

bool PackSurvey::lacks_lines(const generation::ScriptTrace& trace) {
    for (const auto& [script, ran] : trace.lines) {
        std::set<int> entered;
        std::set<int> unfinished;
        for (const auto& [line, function] : scripts.outline(script).functions) {
            if (has_run(trace, script, line)) entered.insert(function);
            if (!cover.has(feature_of(FeatureKind::line, script, line)))
                unfinished.insert(function);
        }
        if (std::ranges::any_of(unfinished, [&](int one) { return entered.contains(one); }))
            return true;
    }
    return false;
}

AimedSamples aim_samples(const content::Catalog& catalog, const RecordedWorld& world,
                         std::size_t limit, int threads) {
    generation::Generator generator(catalog, catalog.world(world.name).root, world.seed,
                                    ignore_failure, roomy_planets());
    PackSurvey survey(generator);
    add_lines_and_guests(survey);
    survey_landscapes(survey);
    survey_interiors(survey);

    Features goals;
    for (const Goal& goal : survey.goals) goals.insert(goal.feature);
    const SetCover::Choice choice = survey.cover.choose(goals, limit);
    std::set<ChunkSpot> spots;
    for (const generation::SiteRef& site : choice.sites) spots.insert(spot_of(generator, *site));
    AimedSamples aimed{{}, coverage_of(survey, choice.shown), std::move(survey.files)};
    for (std::optional<Sample>& sample :
         observe(generator, std::vector(spots.begin(), spots.end()), threads, std::nullopt)) {
        if (sample) aimed.samples.push_back(std::move(*sample));
    }
    return aimed;
}

std::string format_coverage(const Coverage& coverage) {
    std::vector<std::string> parts;
    for (const auto& [noun, reached, total] : coverage.tallies) {
        if (total > 0) parts.push_back(concat(reached, " of ", counted(total, noun)));
    }
    std::string text = parts.empty() ? "" : concat("coverage: ", join(parts, ", "), '\n');
    for (const std::string& entry : coverage.unreached)
        text += concat("never reached: ", entry, '\n');
    return text;
}

}  // namespace inward::tools
