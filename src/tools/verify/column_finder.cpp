#include "column_finder.hpp"

#include <algorithm>
#include <set>

#include "homes.hpp"
#include "inward/generation/planet/globe.hpp"
#include "inward/generation/planet/surface.hpp"

namespace inward::tools {
namespace {

constexpr std::size_t realms_of_a_script = 8;
constexpr int turns_for_a_new_realm = 15;
/// In the sandbox's instructions.
constexpr std::int64_t work_of_a_plan = 200'000;
/// In columns: half of a realm of three levels.
constexpr int near_reach = 128;
/// Of a commoner biome, only some dots of a map are remembered.
constexpr std::size_t places_of_a_rare_biome = 64;
constexpr int dots_for_a_place = 31;

}  // namespace

std::size_t cost_of_plan(const generation::ScriptTrace& trace) {
    return 1 + static_cast<std::size_t>(trace.work / work_of_a_plan);
}

Int3 middle_of(const generation::Placing& placing, const content::Landscape& landscape) {
    if (placing.kind == generation::Placing::Kind::line)
        return placing.from + (placing.to - placing.from) / 2;
    if (placing.kind == generation::Placing::Kind::block) return placing.from;
    return placing.from +
           landscape.structures[placing.structure].fragment.turned_size(placing.turns) / 2;
}

ColumnFinder::ColumnFinder(generation::Generator& generator, Cell realm_block)
    : generator_(generator),
      realm_block_(realm_block),
      landscape_(*generator.catalog().landscape_in(realm_block.type)),
      half_width_((landscape_.globe() != nullptr ? generation::Globe(*landscape_.globe()).floor()
                                                 : landscape_.width() / 2) /
                  chunk_side),
      random_(generator.catalog()[realm_block].name_hash),
      realms_{{generator.root_of(realm_block, generator.seed()), generator.seed()}},
      known_(landscape_.biomes.size()) {
    while (!landscape_.planet && realms_.size() < realms_of_a_script)
        realms_.push_back(new_realm());
}

/// In air, so that its seed does not rest on the root's script.
ColumnSpot ColumnFinder::new_realm() {
    const generation::SiteRef air =
        generator_.placed_child(*generator_.root(), Step(8, 8, 8), air_cell);
    const generation::SiteRef top =
        generator_.placed_child(*air, inner_step(random_), realm_block_);
    return {top, generator_.realm_in(*top).seed};
}

ColumnSpot ColumnFinder::anywhere() {
    const int nth = proposed_++;
    if (nth < 9) return realms_.front().at({(nth + 1) % 3 - 1, (nth / 3 + 1) % 3 - 1});
    if (!landscape_.planet && nth % turns_for_a_new_realm == 0) return new_realm();
    // A planet's further realms are only for the biomes that the first lacks.
    const int realm = landscape_.planet ? 0 : random_.below(static_cast<int>(realms_.size()));
    const int reach = nth % 2 == 0 ? half_width_ : std::min(half_width_, near_reach);
    const auto along = [&] { return random_.between(-reach, reach - 1); };
    const int middle =
        landscape_.globe() != nullptr ? generation::Globe::middle_of(nth % face_count) : 0;
    return realms_[realm].at(generation::Int2{middle / chunk_side + along(), along()});
}

std::optional<ColumnSpot> ColumnFinder::in_biome(std::size_t biome, std::size_t most_planets) {
    const std::vector<ColumnSpot>& spots = known_[biome];
    while (spots.empty() && mapped_ < (landscape_.planet ? most_planets : realms_.size())) {
        if (mapped_ == realms_.size()) realms_.push_back(new_realm());
        map_biomes(realms_[mapped_++]);
    }
    if (spots.empty()) return std::nullopt;
    const ColumnSpot& spot = spots[random_.below(static_cast<int>(spots.size()))];
    const auto aside = [&] { return random_.between(-2, 2); };
    const generation::Int2 column =
        spot.column +
        (random_.below(4) == 0 ? generation::Int2(0) : generation::Int2{aside(), aside()});
    return holds(column) ? spot.at(column) : spot;
}

std::vector<generation::Dots> ColumnFinder::maps() const {
    constexpr int side = generation::Relief::side;
    const int width =
        2 * chunk_side * (landscape_.planet ? half_width_ : std::min(half_width_, near_reach));
    std::vector<generation::Dots> all;
    if (landscape_.globe() != nullptr) {
        for (const int face : generation::Globe::precedence)
            all.push_back(
                {{generation::Globe::middle_of(face) - width / 2, -width / 2}, width / side, side});
        return all;
    }
    const int maps_a_side = landscape_.planet ? 4 : 1;
    const generation::Dots corners{generation::Int2(-width / 2), width / maps_a_side, maps_a_side};
    for (int map = 0; map < corners.count(); ++map)
        all.push_back({corners[map], corners.spacing / side, side});
    return all;
}

/// A rare biome is far sooner found on a map than column by column. A planet's maps are cheap, and
/// a habitat may have only a few columns of it.
void ColumnFinder::map_biomes(const ColumnSpot& realm) {
    for (const generation::Dots& dots : maps()) {
        std::vector<std::uint16_t> biomes;
        try {
            biomes = generator_.terrain().biome_map(realm_of(realm), dots.first, dots.spacing);
        } catch (const Error&) {
            // Its columns will tell of the failure.
        }
        for (int dot = 0; dot < std::ssize(biomes); ++dot) {
            std::vector<ColumnSpot>& spots = known_[biomes[dot]];
            if (spots.size() < places_of_a_rare_biome || dot % dots_for_a_place == 0)
                spots.push_back(realm.at((dots[dot] + dots.spacing / 2) >> 4));
        }
    }
}

void ColumnFinder::learn(const ColumnSpot& spot, const generation::ColumnPlan& plan) {
    for (const std::uint16_t biome : std::set(plan.biomes.begin(), plan.biomes.end()))
        known_[biome].push_back(spot);
}

bool ColumnFinder::holds(generation::Int2 column) const {
    if (landscape_.globe() != nullptr)
        column.x = generation::Globe::across(column.x * chunk_side) / chunk_side;
    return glm::clamp(column, -half_width_, half_width_ - 1) == column;
}

generation::SiteRef ColumnFinder::chunk(const ColumnSpot& spot, int y) const {
    const Int3 block(spot.column.x * chunk_side, std::clamp(y, 0, content::landscape_height - 1),
                     spot.column.y * chunk_side);
    const Path path = generation::path_from(*spot.top, landscape_, block);
    return generator_.descend(spot.top, std::span(path).first(path.size() - 1));
}

void ColumnFinder::visit_surface_chunks(
    std::size_t tries, const std::function<bool(const Hash&)>& passes,
    const std::function<bool(const generation::SiteRef&)>& visit) {
    // A seed is far cheaper than a plan, so the surface is guessed to be where it last was.
    std::optional<int> surface;
    for (std::size_t tried = 0; tried < tries; ++tried) {
        const ColumnSpot spot = anywhere();
        if (surface && !passes(generator_.surroundings(*chunk(spot, *surface)).seed)) continue;
        surface = generator_.terrain().ground(realm_of(spot), spot.column)->heights[0] + 1;
        const generation::SiteRef site = chunk(spot, *surface);
        if (passes(generator_.surroundings(*site).seed) && visit(site)) return;
    }
}

}  // namespace inward::tools
