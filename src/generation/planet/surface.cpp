#include "inward/generation/planet/surface.hpp"

#include <span>

#include "diamond_square.hpp"
#include "inward/core/random.hpp"
#include "inward/generation/planet/life_zones.hpp"
#include "rivers.hpp"

namespace inward::generation {
namespace {

/// In blocks. Every place is read from a little way off, which makes rivers and shores wander.
constexpr float most_bend = 3;
constexpr int widest_spacing_with_rivers = 8;
/// In blocks for each block, where the soil slides off.
constexpr float cliff_slope = 1.45F;
/// In °C.
constexpr float lasting_ice = -11;

/// One place while it is worked out. Heights are in blocks.
struct Draft {
    /// In blocks from the map's corner.
    glm::vec2 place;
    /// From about -1 to 1.
    float grain;
    float ground = 0;
    float slope = 0;
    float temperature = 0;
    float biotemperature = 0;
    float rain = 0;
    /// Of the sea or a lake.
    float still_water = planet_sea_level;
    /// The river whose bank is nearest, and the least height that keeps each river in its bed.
    RiverReach::Nearest river{bank_width, 0, 0};
    float levee = 0;
    /// The greatest height that the valleys around allow.
    float valley = 1e3;
};

class Surveyor {
public:
    Surveyor(const Surface& surface, const Dots& dots)
        : surface_(surface), planet_(surface.planet), dots_(dots) {
        // The same place on the first copy of the map, where floats are exact enough.
        dots_.first = (dots.first + surface.width / 2) & (surface.width - 1);
    }

    std::vector<Tract> survey() {
        const auto field = [&](int number, float roughness) {
            return diamond_square(scramble(planet_.seed + 16 * number), roughness, surface_.width,
                                  dots_);
        };
        const std::vector<float> grain = field(1, 0.5F);
        const std::vector<float> bend_x = field(2, 0.25F);
        const std::vector<float> bend_y = field(3, 0.25F);
        drafts_.reserve(dots_.count());
        for (int row = 0, dot = 0; row < dots_.side; ++row) {
            for (int column = 0; column < dots_.side; ++column, ++dot) {
                const glm::vec2 place(dots_.first + glm::ivec2(column, row) * dots_.spacing);
                const glm::vec2 bend = glm::vec2(bend_x[dot], bend_y[dot]) * (most_bend / 1.5F);
                drafts_.push_back({place + 0.5F + bend, grain[dot]});
            }
        }
        for (int first = 0; first < dots_.count(); first += MapPlaces::most)
            read_maps(std::span(drafts_).subspan(first,
                                                 std::min(MapPlaces::most, dots_.count() - first)));
        if (dots_.spacing <= widest_spacing_with_rivers) {
            for (const RiverReach& reach :
                 rivers_near(surface_, glm::vec2(dots_.first) - most_bend,
                             glm::vec2(dots_[dots_.count() - 1]) + most_bend + 1.0F))
                trace(reach);
        }
        std::vector<Tract> tracts(drafts_.size());
        std::ranges::transform(drafts_, tracts.begin(), finish);
        return tracts;
    }

private:
    void read_maps(std::span<Draft> drafts) const {
        const float cell_width = surface_.blocks_per_cell();
        MapPlaces places{static_cast<int>(drafts.size())};
        for (int at = 0; at < places.count; ++at) {
            places.x[at] = drafts[at].place.x / cell_width - 0.5F;
            places.y[at] = drafts[at].place.y / cell_width - 0.5F;
        }
        const auto in_blocks = [&](MapPlaces::List heights) {
            for (int at = 0; at < places.count; ++at) heights[at] = block_height_of(heights[at]);
            return heights;
        };
        const auto slopes_along = [&](float x, float y) {
            MapPlaces::List ahead = in_blocks(places.linear(planet_.heights, x, y));
            const MapPlaces::List behind = in_blocks(places.linear(planet_.heights, -x, -y));
            for (int at = 0; at < places.count; ++at)
                ahead[at] = (ahead[at] - behind[at]) / cell_width;
            return ahead;
        };
        const MapPlaces::List east = slopes_along(0.5F, 0);
        const MapPlaces::List south = slopes_along(0, 0.5F);
        const MapPlaces::List smooth = in_blocks(places.cubic(planet_.heights));
        const MapPlaces::List temperature = places.linear(planet_.weather.temperature);
        const MapPlaces::List biotemperature = places.linear(planet_.weather.biotemperature);
        const MapPlaces::List rain = places.linear(planet_.weather.rain);
        for (int at = 0; at < places.count; ++at) {
            Draft& draft = drafts[at];
            draft.temperature = temperature[at];
            draft.biotemperature = biotemperature[at];
            draft.rain = rain[at];
            draft.slope = std::sqrt(east[at] * east[at] + south[at] * south[at]);
            // Plains are smooth, and crags are rough.
            const float roughness = 0.3F + 0.02F * std::abs(smooth[at] - planet_sea_level) +
                                    1.1F * std::min(draft.slope, 2.0F);
            draft.ground = smooth[at] + roughness * draft.grain;
            pour_lake(draft, {places.x[at], places.y[at]});
        }
    }

    /// `at` is in the map's cells.
    void pour_lake(Draft& draft, glm::vec2 at) const {
        const int left = whole_below(at.x);
        const int top = whole_below(at.y);
        float level = 0;
        float within = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const glm::ivec2 cell(left + corner % 2, top + corner / 2);
            const float lake = planet_.drainage.lakes.at(cell.x, cell.y);
            if (lake == 0) continue;
            level = std::max(level, lake);
            within += (1 - std::abs(at.x - static_cast<float>(cell.x))) *
                      (1 - std::abs(at.y - static_cast<float>(cell.y)));
        }
        if (level == 0) return;
        draft.still_water = block_height_of(level);
        // A rim keeps the water in, and a bed keeps it from being a film.
        draft.ground = within < 0.25F ? std::max(draft.ground, draft.still_water)
                                      : draft.ground - 1.5F * ease_between(0.4F, 1, within);
    }

    void trace(const RiverReach& reach) {
        const float margin = reach.half_widths[1] + bank_width + most_bend + 1;
        const auto span = [&](int axis) {
            const auto line_at = [&](float blocks) {
                return whole_below((blocks - static_cast<float>(dots_.first[axis])) /
                                   static_cast<float>(dots_.spacing));
            };
            const auto [low, high] = std::minmax(reach.ends[0][axis], reach.ends[1][axis]);
            return std::pair(std::max(line_at(low - margin), 0),
                             std::min(line_at(high + margin), dots_.side - 1));
        };
        const auto [left, right] = span(0);
        const auto [top, bottom] = span(1);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                Draft& draft = drafts_[y * dots_.side + x];
                const RiverReach::Nearest here = reach.nearest_to(draft.place);
                if (here.from_bank >= bank_width) continue;
                if (here.from_bank < draft.river.from_bank) draft.river = here;
                draft.valley = std::min(
                    draft.valley,
                    mix_of(here.level, draft.ground, ease_between(-1, bank_width, here.from_bank)));
                draft.levee =
                    std::max(draft.levee, mix_of(here.level, draft.ground,
                                                 ease_between(1.5F, bank_width, here.from_bank)));
            }
        }
    }

    static Tract finish(const Draft& draft) {
        const RiverReach::Nearest& river = draft.river;
        float ground = std::min(draft.ground, draft.valley);
        int water = whole_below(draft.still_water);
        const bool runs_above = whole_below(river.level) > water;
        if (river.from_bank < 0) {
            water = std::max(water, whole_below(river.level));
            const float depth = 1 + std::min(-river.from_bank * 0.7F, 3.0F);
            ground = std::min(ground, static_cast<float>(water) + 0.99F - depth);
        } else if (runs_above) {
            ground = std::max(
                ground, std::min(draft.levee,
                                 river.level + 1 - std::max(river.from_bank - 1.5F, 0.0F) * 0.3F));
        }
        Tract tract{std::clamp(whole_below(ground), 1, 250), water, {}};
        tract.habitat = habitat_of(draft, tract);
        return tract;
    }

    static Habitat habitat_of(const Draft& draft, const Tract& tract) {
        const bool frozen = draft.temperature + 1.5F * draft.grain < lasting_ice;
        if (tract.wet()) {
            const bool fresh = tract.water > planet_sea_level || draft.river.from_bank < 0;
            return frozen ? Habitat::frozen_water : fresh ? Habitat::river_bed : Habitat::sea_floor;
        }
        // Near a river, even a desert is green.
        const float watered =
            700 * ease_between(bank_width, 1, draft.river.from_bank + 2 * draft.grain);
        const float warmth = draft.biotemperature * (1 + 0.05F * draft.grain);
        const Habitat zone =
            life_zone(warmth, std::max(draft.rain * (1 - 0.12F * draft.grain), watered));
        // Snow clings where soil would not.
        const float steepest = zone == Habitat{} ? 1.5F * cliff_slope : cliff_slope;
        if (draft.slope + 0.35F * draft.grain > steepest) return Habitat::cliff;
        const bool by_the_sea = tract.ground <= planet_sea_level && draft.river.from_bank > 2 &&
                                draft.ground < planet_sea_level + 0.45F + draft.slope;
        return by_the_sea && zone != Habitat{} ? Habitat::beach : zone;
    }

    const Surface& surface_;
    const Planet& planet_;
    Dots dots_;
    std::vector<Draft> drafts_;
};

}  // namespace

float block_height_of(float metres) {
    return planet_sea_level +
           (metres >= 0 ? 215 * metres / (metres + 5500) : 56 * metres / (1300 - metres));
}

std::vector<Tract> Surface::tracts(const Dots& dots) const {
    const auto copy_of_map = [&](glm::ivec2 place) { return (place + width / 2) & -width; };
    if (copy_of_map(dots.first) == copy_of_map(dots[dots.count() - 1]))
        return Surveyor(*this, dots).survey();
    // Across the map's edge, floats would round otherwise.
    std::vector<Tract> each(dots.count());
    for (int dot = 0; dot < dots.count(); ++dot)
        each[dot] = Surveyor(*this, {dots[dot], dots.spacing, 1}).survey()[0];
    return each;
}

glm::ivec2 Surface::pleasant_place() const {
    const Map& heights = planet.heights;
    const int size = heights.size;
    const int view = std::max(size / 40, 1);
    int best = heights.cell_at(size / 2, size / 2);
    float best_score = -1e9;
    for (int y = view; y < size - view; ++y) {
        for (int x = view; x < size - view; ++x) {
            const int cell = y * size + x;
            if (heights[cell] < 30 || planet.drainage.lakes[cell] > 0) continue;
            const float ahead = std::max(heights.at(x, y - view), heights.at(x, y - 2 * view));
            const float score = std::min(ahead - heights[cell], 2500.0F) / 1000 +
                                std::min(river_half_width(planet, cell), 2.5F) -
                                std::abs(heights.at(x, y - view / 3) - heights[cell]) / 200 -
                                std::abs(planet.weather.biotemperature[cell] - 14) / 5 -
                                std::abs(planet.weather.rain[cell] - 750) / 400;
            if (score <= best_score) continue;
            best_score = score;
            best = cell;
        }
    }
    const auto block_of = [&](int line) {
        return static_cast<int>((2 * line + 1) * std::int64_t{width} / size / 2) - width / 2;
    };
    return {block_of(best % size), block_of(best / size)};
}

}  // namespace inward::generation
