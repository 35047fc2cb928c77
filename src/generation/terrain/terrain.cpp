#include "inward/generation/terrain/terrain.hpp"

#include <algorithm>

#include "column_builder.hpp"
#include "column_keys.hpp"
#include "inward/core/error.hpp"
#include "inward/generation/algorithms.hpp"
#include "relief_builder.hpp"

namespace inward::generation {
namespace {

// Of half a cache.
constexpr std::size_t kept_placings = 1 << 16;
constexpr std::size_t kept_placings_in_rows = 1 << 14;
constexpr std::size_t kept_columns = 160;
constexpr std::size_t kept_reliefs = face_count;
constexpr std::size_t kept_skylines = 8;
constexpr std::size_t kept_cave_systems = 64;
/// In placings.
constexpr std::size_t weight_of_an_entry = 16;
constexpr std::size_t usual_placings_over_a_column = 64;

template <class Value, class Make>
std::shared_ptr<const Value> outcome_of(Recent<std::variant<Value, std::string>>& cache,
                                        const Hash& key, Make&& make) {
    const auto outcome = cache.find(key, [&]() -> std::variant<Value, std::string> {
        try {
            return make();
        } catch (const Error& error) {
            return error.what();
        }
    });
    if (const auto* const failure = std::get_if<std::string>(outcome.get())) throw Error(*failure);
    return {outcome, &std::get<Value>(*outcome)};
}

/// How many columns a structure can reach beyond the one that its corner is in.
int overhang_of(const content::Landscape& landscape) {
    int widest = 2;
    for (const content::Structure& structure : landscape.structures)
        widest = std::max({widest, structure.fragment.size().x, structure.fragment.size().z});
    return (widest + chunk_side - 2) / chunk_side;
}

}  // namespace

Terrain::Terrain(const content::Catalog& catalog, PlanetOptions options, const Reporter& print)
    : catalog_(catalog),
      grounds_(kept_placings,
               [](const Outcome<ColumnPlan>& outcome) {
                   return weight_of_an_entry +
                          (outcome.index() == 0 ? std::get<0>(outcome).placings.size() : 0);
               }),
      wide_placings_(kept_placings,
                     [](const Outcome<std::vector<Placing>>& outcome) {
                         return weight_of_an_entry +
                                (outcome.index() == 0 ? std::get<0>(outcome).size() : 0);
                     }),
      rows_(kept_placings_in_rows,
            [](const std::vector<Placing>& row) { return weight_of_an_entry + row.size(); }),
      columns_(kept_columns),
      reliefs_(kept_reliefs),
      skylines_(kept_skylines),
      caves_(kept_cave_systems),
      planets_(std::move(options)) {
    for (std::size_t edition = 0; edition < catalog.edition_count(); ++edition)
        scripts_.emplace_back([&catalog, edition, print] {
            return std::make_unique<LandscapeScript>(catalog, edition, print);
        });
}

Terrain::~Terrain() = default;

auto Terrain::script(const Realm& realm) {
    return scripts_[realm.landscape.edition].borrow();
}

SharedPlanet Terrain::await(const Realm& realm, int spacing) {
    const bool needed = realm.landscape.planet && spacing * sketch_size < realm.landscape.width();
    return needed ? planets_.whole(realm) : nullptr;
}

std::shared_ptr<const std::vector<Tunnel>> Terrain::caves(const Realm& realm, Int2 column,
                                                          const Planet& planet) {
    static_assert(cave_tile_side == chunk_side << 3);
    return caves_.find(key_of(realm, column >> 3), [&] {
        return planet_code(realm).caves(surface_of(planet, realm.landscape), column >> 3);
    });
}

ColumnPlan Terrain::plan(const Realm& realm, Int2 column, const Planet* planet) {
    if (planet == nullptr) return landscape_code(realm).plan(*script(realm), realm, column);
    return planet_code(realm).plan(*script(realm), realm, column, *planet,
                                   *caves(realm, column, *planet));
}

std::shared_ptr<const ColumnPlan> Terrain::ground(const Realm& realm, Int2 column) {
    const SharedPlanet planet = await(realm);
    return outcome_of(grounds_, key_of(realm, column),
                      [&] { return plan(realm, column, planet.get()); });
}

ColumnPlan Terrain::fresh_plan(const Realm& realm, Int2 column) {
    ColumnPlan made = plan(realm, column, await(realm).get());
    std::ranges::copy(script(realm)->wide_placings(realm, column),
                      std::back_inserter(made.placings));
    return made;
}

std::vector<std::uint16_t> Terrain::biome_map(const Realm& realm, Int2 corner, int spacing) {
    const SharedPlanet planet = await(realm);
    const std::vector<Plot> plots = planet ? survey_plots(*planet, realm.landscape, corner, spacing)
                                           : survey_plots(*script(realm), realm, corner, spacing);
    std::vector<std::uint16_t> biomes(plots.size());
    std::ranges::transform(plots, biomes.begin(), &Plot::biome);
    return biomes;
}

std::shared_ptr<const std::vector<Placing>> Terrain::wide_placings(const Realm& realm,
                                                                   Int2 column) {
    return outcome_of(wide_placings_, key_of(realm, column),
                      [&] { return script(realm)->wide_placings(realm, column); });
}

std::shared_ptr<const std::vector<Placing>> Terrain::row_of_placings(const Realm& realm,
                                                                     Int2 middle, int radius,
                                                                     bool wide) {
    return rows_.find(key_of(realm, middle, wide), [&] {
        std::vector<Placing> row;
        const ColumnBox in_line{middle - Int2(0, radius), middle + Int2(0, radius)};
        for (Int2 source = middle - Int2(radius, 0); source.x <= middle.x + radius; ++source.x) {
            add_reaching(wide ? *wide_placings(realm, source) : ground(realm, source)->placings,
                         in_line, realm.landscape, catalog_, row);
        }
        return row;
    });
}

/// Every column lists its sources in the same order, so overlapping structures agree across
/// borders.
std::vector<Placing> Terrain::placings_over(const Realm& realm, Int2 column) {
    const content::Landscape& landscape = realm.landscape;
    std::vector<Placing> all;
    all.reserve(usual_placings_over_a_column);
    const auto add = [&](const std::vector<Placing>& placings) {
        add_reaching(placings, {column, column}, landscape, catalog_, all);
    };
    const int overhang = overhang_of(landscape);
    for (const bool wide : {true, false}) {
        const int radius = (wide ? landscape.wide_radius : 1) + overhang;
        for (int z = -radius; z <= radius; ++z)
            add(*row_of_placings(realm, column + Int2(0, z), radius, wide));
    }
    if (const SharedPlanet planet = await(realm)) {
        const auto tunnels = caves(realm, column, *planet);
        std::vector<Placing> hollows(tunnels->size());
        std::ranges::transform(*tunnels, hollows.begin(), placing_of);
        add(hollows);
    }
    std::ranges::stable_sort(all, {}, &Placing::priority);
    if (landscape.start_structure) build_start(realm, column, all);
    return all;
}

std::shared_ptr<const Column> Terrain::column(const Realm& realm, Int2 column) {
    await(realm);
    return outcome_of(columns_, key_of(realm, column), [&] {
        const std::shared_ptr<const ColumnPlan> own = ground(realm, column);
        return landscape_code(realm).build(realm, column, *own, placings_over(realm, column),
                                           catalog_);
    });
}

std::shared_ptr<const Relief> Terrain::relief(const Realm& realm, Int2 corner, int spacing,
                                              Likeness likeness) {
    const SharedPlanet whole = await(realm, likeness == Likeness::exact ? 1 : spacing);
    return outcome_of(reliefs_, key_of(realm, corner, spacing, whole != nullptr), [&] {
        const auto skylines = skylines_.find(hash_of(identity_of(realm.landscape)),
                                             [&] { return Skylines(realm.landscape); });
        const SharedPlanet planet =
            whole || !realm.landscape.planet ? whole : planets_.sketch(realm);
        const std::vector<Plot> plots =
            planet ? survey_plots(*planet, realm.landscape, corner, spacing)
                   : survey_plots(*script(realm), realm, corner, spacing);
        return build_relief(realm, corner, spacing, plots, *skylines);
    });
}

}  // namespace inward::generation
