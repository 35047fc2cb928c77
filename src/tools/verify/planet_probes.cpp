#include "planet_probes.hpp"

#include "inward/generation/algorithms.hpp"
#include "inward/generation/planet/caves.hpp"
#include "inward/generation/planet/island.hpp"
#include "inward/generation/realm.hpp"

namespace inward::tools {
namespace {

void add_tracts(const generation::Surface& surface, const generation::Dots& dots,
                std::string& text) {
    for (const generation::Tract& tract : surface.tracts(dots))
        text += {static_cast<char>(tract.ground), static_cast<char>(tract.water),
                 static_cast<char>(tract.habitat)};
}

}  // namespace

std::string probe_planet_land(const content::AlgorithmVersions& versions) {
    const generation::Greys land =
        generation::native_algorithms().planets.select(versions).shape(7, 72, {}, nullptr);
    return {reinterpret_cast<const char*>(land.values.data()), land.values.size() * sizeof land[0]};
}

/// On an island that rests on no simulation, with a lake in its crater.
std::string probe_planet_surface(const content::AlgorithmVersions& versions) {
    const generation::PlanetCode& code = generation::native_algorithms().planets.select(versions);
    constexpr int width = 70;
    std::vector<float> heights;
    for (int at = 0; at < width * 64; ++at) {
        const int x = at % width - 35;
        const int y = at / width - 30;
        heights.push_back(
            static_cast<float>(3000 - std::abs(4 * (x * x + y * y) - 300) + at * at % 97));
    }
    const generation::Planet planet =
        code.complete(generation::as_island(heights, width, 76), {70, -10}, 7);
    const generation::Surface surface{planet, 512};
    std::string text = concat(surface.pleasant_place().x, ' ', surface.pleasant_place().y);
    for (const generation::Dots& dots :
         {generation::Dots{{-256, -250}, 8, 64}, generation::Dots{{40, -20}, 1, 48}}) {
        add_tracts(surface, dots, text);
    }
    for (const generation::Tunnel& tunnel : code.caves({planet, 4096}, {4, 1}))
        text += concat(tunnel.from.x, tunnel.from.y, tunnel.to.y, tunnel.to.z, tunnel.radius);
    return text;
}

std::string probe_globe(const content::AlgorithmVersions& versions) {
    generation::Map land(48);
    for (int cell = 0; cell < land.cells(); ++cell)
        land[cell] = static_cast<float>(90 * std::abs(cell % 48 - 20) -
                                        70 * std::abs(cell / 48 % 24 - 9) + cell * cell % 97);
    content::Landscape landscape;
    const content::GlobeSettings& settings =
        landscape.planet.emplace().globe.emplace(content::GlobeSettings{2, {}, 100, 1.5F, 3, 2, 4});
    const generation::Planet planet =
        generation::native_algorithms().planets.select(versions).complete_globe(land, land,
                                                                                settings, 7);
    const generation::Surface surface = generation::surface_of(planet, landscape);
    std::string text = concat(surface.pleasant_place().x, ' ', surface.pleasant_place().y);
    for (int face = 0; face < face_count; ++face) {
        const int middle = generation::Globe::middle_of(face);
        add_tracts(surface, {{middle + 330, -40}, 8, 40}, text);
        text += format_path(generation::path_in_realm(landscape, {middle + 500, 70, -3}));
    }
    return text;
}

}  // namespace inward::tools
