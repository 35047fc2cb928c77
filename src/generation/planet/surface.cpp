#include "inward/generation/planet/surface.hpp"

#include <span>

#include "diamond_square.hpp"
#include "draft.hpp"
#include "globe_surface.hpp"
#include "inward/core/random.hpp"

namespace inward::generation {
namespace {

/// Lays out the places of a flat planet.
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
        read_maps(surface_, drafts_);
        if (dots_.spacing <= widest_spacing_with_rivers) {
            for (const RiverReach& reach :
                 rivers_near(surface_, glm::vec2(dots_.first) - most_bend,
                             glm::vec2(dots_[dots_.count() - 1]) + most_bend + 1.0F))
                trace(reach);
        }
        return finish_drafts(drafts_);
    }

private:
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
            for (int x = left; x <= right; ++x) cut_river(reach, drafts_[y * dots_.side + x]);
        }
    }

    const Surface& surface_;
    const Planet& planet_;
    Dots dots_;
    std::vector<Draft> drafts_;
};

constexpr float unpleasant = -1e9;

/// In cells of the map.
int view_of(const Planet& planet) {
    return std::max(planet.heights.size / 40, 1);
}

float pleasantness(const Planet& planet, int x, int y) {
    const Map& heights = planet.heights;
    const int view = view_of(planet);
    const int cell = heights.cell_at(x, y);
    if (heights[cell] < 30 || planet.drainage.lakes[cell] > 0) return unpleasant;
    const float ahead = std::max(heights.at(x, y - view), heights.at(x, y - 2 * view));
    return std::min(ahead - heights[cell], 2500.0F) / 1000 +
           std::min(river_half_width(planet, cell), 2.5F) -
           std::abs(heights.at(x, y - view / 3) - heights[cell]) / 200 -
           std::abs(planet.weather.biotemperature[cell] - 14) / 5 -
           std::abs(planet.weather.rain[cell] - 750) / 400;
}

/// Well away from the edges, so that the land goes on to the horizon.
glm::ivec2 pleasant_place_on_top(const Planet& planet, const Globe& globe) {
    constexpr int spacing = 8;
    const int reach = globe.sea() * 5 / 8;
    const Dots dots{glm::ivec2(-reach), spacing, 2 * reach / spacing};
    glm::ivec2 best(0);
    float best_score = unpleasant;
    for (int dot = 0; dot < dots.count(); ++dot) {
        const glm::vec2 place = glm::vec2(dots[dot]) / static_cast<float>(globe.sea());
        const glm::ivec2 cell(Globe::on_map({}, place) * static_cast<float>(planet.heights.size));
        const float score = pleasantness(planet, cell.x, cell.y);
        if (score <= best_score) continue;
        best_score = score;
        const float ground = block_height_of(planet.heights.at(cell.x, cell.y));
        best = place * (static_cast<float>(globe.floor()) + ground);
    }
    return best;
}

}  // namespace

Surface surface_of(const Planet& planet, const content::Landscape& landscape) {
    if (landscape.globe() == nullptr) return {planet, landscape.width()};
    const Globe globe(*landscape.globe());
    // A cell of the map is then about as large as the land that it stands for.
    return {planet, 6 * globe.sea(), globe};
}

float block_height_of(float metres) {
    return planet_sea_level +
           (metres >= 0 ? 215 * metres / (metres + 5500) : 56 * metres / (1300 - metres));
}

std::vector<Tract> Surface::tracts(const Dots& dots) const {
    if (globe) return survey_globe(*this, *globe, dots);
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
    if (globe) return pleasant_place_on_top(planet, *globe);
    const int size = planet.heights.size;
    const int view = view_of(planet);
    int best = planet.heights.cell_at(size / 2, size / 2);
    float best_score = unpleasant;
    for (int y = view; y < size - view; ++y) {
        for (int x = view; x < size - view; ++x) {
            const float score = pleasantness(planet, x, y);
            if (score <= best_score) continue;
            best_score = score;
            best = y * size + x;
        }
    }
    const auto block_of = [&](int line) {
        return static_cast<int>((2 * line + 1) * std::int64_t{width} / size / 2) - width / 2;
    };
    return {block_of(best % size), block_of(best / size)};
}

}  // namespace inward::generation
