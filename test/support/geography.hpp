// A planet measured as the Earth is, from its maps alone and by the plainest methods.
#pragma once

#include <numeric>
#include <set>

#include "inward/generation/planet/life_zones.hpp"
#include "inward/generation/planet/planet.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

template <class Test>
double share_of_cells(const Map& map, Test&& test) {
    int count = 0;
    for (int cell = 0; cell < map.cells(); ++cell) count += test(cell) ? 1 : 0;
    return static_cast<double>(count) / map.cells();
}

inline double land_share(const Map& heights) {
    return share_of_cells(heights, [&](int cell) { return heights[cell] >= 0; });
}

/// The lesser of the commonest heights on the sea floor and on land, over the rarest between them.
/// It is 1 if there is only one peak.
inline double peaks_over_trough(const Map& heights) {
    constexpr int band = 500;
    constexpr int sea = 22;
    std::array<double, 2 * sea> counts{};
    for (const float height : heights.values) ++counts.at(static_cast<int>(height / band + sea));
    const auto floor = std::max_element(counts.begin(), counts.begin() + sea - 4);
    const auto land = std::max_element(counts.begin() + sea - 1, counts.end());
    return std::min(*floor, *land) / std::max(*std::min_element(floor, land + 1), 1.0);
}

/// The share of the land above a height that lies within a twentieth of the map of another plate.
inline double share_near_boundaries(const Map& heights, const Field<std::uint8_t>& plates,
                                    float above) {
    const int reach = heights.size / 20;
    const auto high = [&](int cell) { return heights[cell] >= above; };
    const auto near = [&](int cell) {
        for (int spoke = 0; spoke < 16; ++spoke) {
            const double angle = spoke * 0.3927;
            if (plates.at(cell % plates.size + static_cast<int>(reach * std::cos(angle)),
                          cell / plates.size + static_cast<int>(reach * std::sin(angle))) !=
                plates[cell])
                return true;
        }
        return false;
    };
    return share_of_cells(heights, [&](int cell) { return high(cell) && near(cell); }) /
           share_of_cells(heights, high);
}

struct LineFit {
    void add(double x, double y) {
        count += 1;
        sum_x += x;
        sum_y += y;
        sum_xx += x * x;
        sum_xy += x * y;
    }
    double spread() const { return sum_xx - sum_x * sum_x / count; }
    double slope() const { return (sum_xy - sum_x * sum_y / count) / spread(); }

    double count = 0;
    double sum_x = 0;
    double sum_y = 0;
    double sum_xx = 0;
    double sum_xy = 0;
};

/// Of the longest stream against the area, at every place that drains 20 cells or more.
inline double hack_exponent(const Planet& planet) {
    const Field<int>& receivers = planet.drainage.receivers;
    std::vector<int> areas(receivers.values.size());
    std::vector<double> lengths(areas.size());
    for (int source = 0; source < receivers.cells(); ++source) {
        double length = 0;
        for (int cell = source; receivers[cell] != cell; cell = receivers[cell]) {
            const int next = receivers[cell];
            length += next % receivers.size != cell % receivers.size &&
                              next / receivers.size != cell / receivers.size
                          ? std::sqrt(2)
                          : 1;
            ++areas[cell];
            lengths[cell] = std::max(lengths[cell], length);
        }
    }
    LineFit fit;
    for (std::size_t cell = 0; cell < areas.size(); ++cell) {
        if (areas[cell] >= 20) fit.add(std::log(areas[cell]), std::log(lengths[cell]));
    }
    return fit.slope();
}

/// Of the land, the share from which a ball rolls into the sea or a lake, on the stored heights.
inline double drained_share(const Planet& planet) {
    const Greys greys = to_greys(planet.heights);
    const auto drains = [&](int cell) {
        while (greys[cell] >= sea_level_grey && planet.drainage.lakes[cell] == 0) {
            const int lowest =
                std::ranges::min(greys.around(cell), {}, [&](int next) { return greys[next]; });
            if (greys[lowest] >= greys[cell]) return false;
            cell = lowest;
        }
        return true;
    };
    return share_of_cells(planet.heights,
                          [&](int cell) { return planet.heights[cell] >= 0 && drains(cell); }) /
           land_share(planet.heights);
}

/// Rain on slopes that face away from the trades and the westerlies, over that on those that face
/// them.
inline double lee_over_windward(const Planet& planet, Latitudes latitudes = {}) {
    const Map& heights = planet.heights;
    const int reach = std::max(heights.size / 128, 1);
    std::array<LineFit, 2> rains;
    for (int cell = 0; cell < heights.cells(); ++cell) {
        const int x = cell % heights.size;
        const int y = cell / heights.size;
        const float latitude = std::abs(latitudes.of_row(y, heights.size));
        const int downwind = latitude < 25 ? -reach : latitude > 35 && latitude < 60 ? reach : 0;
        const float climb = std::max(heights.at(x + downwind, y), 0.0F) -
                            std::max(heights.at(x - downwind, y), 0.0F);
        if (heights[cell] >= 0 && std::abs(climb) > 300)
            rains[climb > 0 ? 1 : 0].add(0, planet.weather.rain[cell]);
    }
    return rains[0].sum_y / rains[0].count / (rains[1].sum_y / rains[1].count);
}

/// Those that cover a thousandth of the land or more.
inline int life_zones_on(const Planet& planet) {
    std::array<int, life_zone_count> counts{};
    for (int cell = 0; cell < planet.heights.cells(); ++cell) {
        if (planet.heights[cell] >= 0)
            ++counts.at(static_cast<int>(
                life_zone(planet.weather.biotemperature[cell], planet.weather.rain[cell])));
    }
    const int land = std::accumulate(counts.begin(), counts.end(), 0);
    return static_cast<int>(
        std::ranges::count_if(counts, [&](int count) { return count * 1000 >= land; }));
}

/// The share of the map where two agree on land or sea.
inline double agreement(const Map& small, const Map& large) {
    return share_of_cells(large, [&](int cell) {
        const float other = small.at(cell % large.size * small.size / large.size,
                                     cell / large.size * small.size / large.size);
        return (other >= 0) == (large[cell] >= 0);
    });
}

}  // namespace inward::test
