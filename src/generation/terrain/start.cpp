// Where a new player stands, and what is built there for them.
#include <algorithm>

#include "column_builder.hpp"
#include "column_keys.hpp"
#include "inward/generation/planet/surface.hpp"
#include "inward/generation/terrain/terrain.hpp"

namespace inward::generation {
namespace {

constexpr int eye_height = 3;
constexpr int middle_plot = 8 + 8 * chunk_side;

/// How poor a place to build on a column is.
int unevenness(const ColumnPlan& plan) {
    constexpr int wet = 8;
    const int level = plan.heights[middle_plot];
    int sum = 0;
    for (int at = 0; at < column_area; ++at)
        sum += std::abs(plan.heights[at] - level) +
               (plan.heights[at] <= plan.sea_levels[at] ? wet : 0);
    return sum;
}

}  // namespace

Int3 Terrain::starting_place(const Realm& realm) {
    if (!realm.landscape.start_structure) return open_place(realm);
    const int depth =
        realm.landscape.structures[*realm.landscape.start_structure].fragment.turned_size(0).z;
    Int3 eye = start_plot(realm) + Int3(0, eye_height - 1, std::max((depth - 1) / 2 - 1, 0));
    eye.y = std::min(eye.y, content::landscape_height - 1);
    return eye;
}

Int2 Terrain::start_column(const Realm& realm) {
    const SharedPlanet planet = await(realm);
    return planet ? surface_of(*planet, realm.landscape).pleasant_place() >> 4 : Int2(0);
}

/// It reads plans alone, since the columns themselves depend on it.
Int3 Terrain::start_plot(const Realm& realm) {
    constexpr int reach = 3;
    constexpr int cost_of_a_column = 12;
    return *start_plots_.find(key_of(realm, Int2(0)), [&] {
        const int last = realm.landscape.width() / chunk_side / 2 - reach - 2;
        const Int2 centre = glm::clamp(start_column(realm), -last, last);
        std::optional<int> least;
        Int3 best(0);
        for_each_column(centre, reach, [&](Int2 at) {
            const std::shared_ptr<const ColumnPlan> plan = ground(realm, at);
            const int cost = unevenness(*plan) + cost_of_a_column * (std::abs(at.x - centre.x) +
                                                                     std::abs(at.y - centre.y));
            if (least && cost >= *least) return;
            least = cost;
            best = {at.x * chunk_side + 8,
                    std::max(plan->heights[middle_plot], plan->sea_levels[middle_plot]),
                    at.y * chunk_side + 8};
        });
        return best;
    });
}

void Terrain::build_start(const Realm& realm, Int2 column, std::vector<Placing>& placings) {
    constexpr int margin = 2;
    const content::Landscape& landscape = realm.landscape;
    Placing start;
    start.structure = landscape.start_structure.value();
    const content::Structure& structure = landscape.structures[start.structure];
    const Int3 size = structure.fragment.turned_size(0);
    const Int3 soil = start_plot(realm);
    start.from = soil - Int3(size.x / 2, structure.lowering, size.z / 2);

    // Trees give way whole, so that none is left cut in half.
    const Int3 low(start.from.x - margin, soil.y + 1, start.from.z - margin);
    const Int3 high = start.from + size + margin - 1;
    std::erase_if(placings, [&](const Placing& other) {
        if (other.kind != Placing::Kind::structure) return false;
        const Int3 end =
            other.from + landscape.structures[other.structure].fragment.turned_size(other.turns);
        return glm::all(glm::lessThanEqual(other.from, high)) &&
               glm::all(glm::greaterThan(end, low));
    });
    add_reaching({&start, 1}, {column, column}, landscape, catalog_, placings);
}

Int3 Terrain::open_place(const Realm& realm) {
    constexpr int most_rings = 24;
    // Tries the middle of a column, and wants nothing overhead there or in the view.
    const auto place_in = [&](Int2 at) -> std::optional<Int3> {
        const std::shared_ptr<const ColumnPlan> plan = ground(realm, at);
        const Int3 soil(8, plan->heights[middle_plot], 8);
        if (soil.y <= plan->sea_levels[middle_plot] ||
            soil.y + eye_height >= content::landscape_height)
            return std::nullopt;
        const std::shared_ptr<const Column> blocks = column(realm, at);
        const auto solid = [&](Int3 block) {
            return catalog_[(*blocks)[block]].matter == content::Matter::solid;
        };
        bool open = solid(soil) && !solid(soil + Int3(0, 1, 0));
        for_each_cell(Int3(1, soil.y + 2, 0),
                      Int3(chunk_side - 2, content::landscape_height - 1, soil.z + 1),
                      [&](Int3 block) { open = open && !solid(block); });
        if (!open) return std::nullopt;
        return soil + Int3(at.x * chunk_side, eye_height, at.y * chunk_side);
    };
    const Int2 centre = start_column(realm);
    std::optional<Int3> found;
    for (int ring = 0; ring < most_rings && !found; ++ring) {
        const int stride = 1 + ring / 8;
        const int farthest = std::max(std::abs(centre.x), std::abs(centre.y)) + ring * stride;
        if (farthest * chunk_side >= realm.landscape.width() / 2) break;
        for_each_column(Int2(0), ring, [&](Int2 at) {
            if (!found && std::max(std::abs(at.x), std::abs(at.y)) == ring)
                found = place_in(centre + at * stride);
        });
    }
    const std::shared_ptr<const ColumnPlan> plan = ground(realm, centre);
    const int surface = std::max(plan->heights[0], plan->sea_levels[0]);
    return found.value_or(Int3(centre.x * chunk_side,
                               std::min(surface + eye_height, content::landscape_height - 1),
                               centre.y * chunk_side));
}

}  // namespace inward::generation
