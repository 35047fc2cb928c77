#include "inward/generation/generator.hpp"

#include <unordered_set>

#include <boost/container/small_vector.hpp>

#include "inward/generation/algorithms.hpp"

namespace inward::generation {
namespace {

/// A neighbour, the eye one cell further on, and that neighbour's own neighbourhood.
constexpr int window_radius = 1 + 1 + neighbourhood_radius;

/// Visits the sides of each holder within `radius` cells of a step.
template <class Visit>
void for_each_holder(Step step, int radius, Visit&& visit) {
    const int crossed = sides_of(step.xyz() - radius) | sides_of(step.xyz() + radius);
    for (int sides = 0; sides < 8; ++sides) {
        if ((sides & ~crossed) == 0) visit(sides);
    }
}

Int3 towards(Step step, int sides) {
    const Int3 nearer_border = step.xyz() / (chunk_side / 2) * 2 - 1;
    return nearer_border * Int3(sides & 1, sides >> 1 & 1, sides >> 2);
}

/// Null for all but a part that was generated where it is.
const Site* whole_of(const Site& site) {
    const Site* at = &site;
    for (int up = 0;
         up < known_steps && is_part(at->cell().type) && !at->placed() && at->parent() != nullptr;
         ++up)
        at = at->parent();
    return at == &site || is_part(at->cell().type) ? nullptr : at;
}

/// In the parent's own axes.
Step step_in_parent(const Site& site) {
    return site.parent() != nullptr ? site.parent()->own_step(site.step()) : Step();
}

/// In the site's own axes. It must be resolved.
Neighbourhood own_neighbours(const Site& site) {
    const Neighbourhood around = site.neighbourhood()->unpack();
    if (!site.orientation().turns()) return around;
    Neighbourhood own;
    Neighbourhood::for_each_offset(
        [&](Int3 offset) { own[offset] = around[site.orientation()(offset)]; });
    return own;
}

std::optional<Step> most_central(const Blocks& blocks, BlockId type) {
    std::optional<Step> best;
    const auto remoteness = [](Step step) {
        const Int3 offset = step.xyz() * 2 - (chunk_side - 1);
        return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
    };
    for (int index = 0; index < chunk_cells; ++index) {
        const Step step(index);
        if (blocks[step].type == type && (!best || remoteness(step) < remoteness(*best)))
            best = step;
    }
    return best;
}

}  // namespace

Hash hash_neighbours(const Neighbourhood& neighbours, const content::Catalog& catalog) {
    std::array<std::uint64_t, Neighbourhood::size> types{};
    std::array<std::uint32_t, Neighbourhood::size> variants{};
    for (int index = 0; index < Neighbourhood::size; ++index) {
        types[index] = catalog[neighbours.values[index]].name_hash;
        variants[index] = neighbours.values[index].variant;
    }
    return hash_of(types, variants);
}

Path path_from(const Site& realm_block, const content::Landscape& landscape, Int3 block) {
    Path path = path_in_realm(landscape, block);
    for (Step& step : path) step = realm_block.orientation()(step);
    return path;
}

CostlyChunks costly_chunks_under(std::span<const SiteRef> sites) {
    CostlyChunks chunks;
    std::unordered_set<const Site*> seen;
    std::vector<const Site*> waiting;
    for (const SiteRef& site : sites) waiting.push_back(site.get());
    while (!waiting.empty()) {
        const Site* const at = waiting.back();
        waiting.pop_back();
        if (at == nullptr || !seen.insert(at).second) continue;
        if (const SharedBlocks* const kept = at->kept()) chunks.emplace(at->key(), *kept);
        for (int sides = 0; sides < 8; ++sides) waiting.push_back(at->holder(sides));
    }
    return chunks;
}

Generator::Generator(const content::Catalog& catalog, Cell root, WorldSeed seed, Reporter report,
                     PlanetOptions planets, const Reporter& print)
    : catalog_(catalog),
      sites_(catalog),
      interiors_(catalog, std::move(report), std::move(planets), print),
      root_(root_of(root, seed)) {}

SiteRef Generator::root_of(Cell cell, WorldSeed seed, Orientation orientation) {
    SiteRef root = sites_.top(seed, Int3(0), cell, orientation);
    Neighbourhood alone;
    alone.values.fill(void_cell);
    alone[Int3(0)] = cell;
    root->remember(alone);
    return root;
}

SiteRef Generator::child(const Site& parent, Step step) {
    if (SiteRef known = sites_.find_child(parent, step)) return known;
    return sites_.child(parent, step, (*generate(parent))[step], false);
}

SiteRef Generator::placed_child(const Site& parent, Step step, Cell cell) {
    return sites_.child(parent, step, cell, true);
}

SiteRef Generator::descend(SiteRef from, std::span<const Step> path) {
    for (const Step step : path) from = child(*from, step);
    return from;
}

SharedBlocks Generator::generate(const Site& site) {
    if (SharedBlocks known = interiors_.find(site)) return known;
    return interiors_.make(site, surroundings(site));
}

Surroundings Generator::surroundings(const Site& site) {
    resolve(site);
    return resolved_surroundings(site);
}

/// Works out a site's neighbourhood, after those of the sites above that it rests on.
void Generator::resolve(const Site& site) {
    boost::container::small_vector<const Site*, 16> waiting{&site};
    while (!waiting.empty()) {
        if (const Site* const first = try_to_resolve(*waiting.back())) {
            waiting.push_back(first);
        } else {
            waiting.pop_back();
        }
    }
}

/// Resolves a site, or names one a level up that must be resolved first.
const Site* Generator::try_to_resolve(const Site& site) {
    if (site.neighbourhood() != nullptr) return nullptr;
    if (site.parent()->neighbourhood() == nullptr) return site.parent();

    std::array<SharedBlocks, 8> held;
    const Site* unresolved = nullptr;
    for_each_holder(site.step(), neighbourhood_radius, [&](int sides) {
        const Site& holder = link_holder(site, sides);
        held[sides] = interiors_.find(holder);
        if (held[sides]) return;
        if (holder.neighbourhood() == nullptr) {
            unresolved = &holder;
        } else if (unresolved == nullptr) {
            held[sides] = interiors_.make(holder, resolved_surroundings(holder));
        }
    });
    if (unresolved != nullptr) return unresolved;

    Neighbourhood neighbours;
    Neighbourhood::for_each_offset([&](Int3 offset) {
        const Int3 cell = site.step().xyz() + offset;
        neighbours[offset] = (*held[sides_of(cell)])[Step(cell)];
    });
    neighbours[Int3(0)] = site.cell();
    site.remember(neighbours);
    return nullptr;
}

/// A holder is a neighbour of the site's parent, which must be resolved. It is a generated child of
/// one of the parent's own holders, so it sees only the replacements on the path that they share.
const Site& Generator::link_holder(const Site& site, int sides) {
    if (site.holder(sides) == nullptr) {
        const Site& parent = *site.parent();
        const Int3 offset = towards(site.step(), sides);
        const Int3 cell = parent.step().xyz() + offset;
        site.link_holder(sides,
                         parent.parent() == nullptr
                             ? sites_.top(site.seed(), offset, void_cell, parent.orientation())
                             : sites_.child(*parent.holder(sides_of(cell)), Step(cell),
                                            (*parent.neighbourhood())[offset], false));
    }
    return *site.holder(sides);
}

Surroundings Generator::resolved_surroundings(const Site& site) const {
    Surroundings around;
    around.orientation = site.orientation();
    around.neighbours = own_neighbours(site);
    around.placed = site.placed();
    around.realm = place_in_realm(site);
    around.steps = {step_in_parent(site),
                    site.parent() != nullptr ? step_in_parent(*site.parent()) : Step()};
    const Site* ancestor = site.parent();
    for (int nth = 0; nth < known_ancestors && ancestor != nullptr; ++nth) {
        around.ancestors[nth] = ancestor->cell();
        ancestor = ancestor->parent();
    }
    if (const Site* const whole = whole_of(site))
        around.whole = std::make_shared<Surroundings>(resolved_surroundings(*whole));
    around.seed = seed_of(site, around.neighbours, versions_for(around, catalog_));
    for_each_cell(Int3(0), Int3(1), [&](Int3 offset) {
        const Int3 cell = site.step().xyz() + site.orientation()(offset);
        const Site* const holder = site.holder(sides_of(cell));
        const PathHash path =
            holder != nullptr ? child_path_hash(holder->path_hash(), holder->own_step(Step(cell)))
                              : child_path_hash(site.path_hash(), Step(offset));
        // The root has no holders, and must not share seeds with its own children.
        around.corners[corner_index(offset.x, offset.y, offset.z)] =
            hash_of(site.seed(), path, holder == nullptr).low;
    });
    return around;
}

Hash Generator::seed_of(const Site& site, const Neighbourhood& neighbours,
                        const content::AlgorithmVersions& versions) const {
    return native_algorithms().seeds.select(versions)(
        site.seed(), site.path_hash(), site.lineage_hash(), hash_neighbours(neighbours, catalog_));
}

/// The site must be resolved, and so its ancestors are.
std::optional<RealmPlace> Generator::place_in_realm(const Site& site) const {
    boost::container::small_vector<Step, content::max_realm_levels> path;
    const Site* top = &site;
    const bool is_realm_block = catalog_[site.cell()].realm && site.cell() != realm_cell;
    while (!is_realm_block && path.size() < content::max_realm_levels && top->parent() != nullptr &&
           (top == &site || top->cell() == realm_cell)) {
        path.insert(path.begin(), top->step());
        top = top->parent();
    }
    const content::Landscape* const landscape =
        catalog_[top->cell()].realm ? catalog_.landscape_in(top->cell().type) : nullptr;
    if (landscape == nullptr) return std::nullopt;
    const auto depth = static_cast<int>(path.size());
    if (!catalog_[site.cell()].realm && depth != landscape->levels) return std::nullopt;
    const WorldSeed seed =
        top->parent() == nullptr
            ? top->seed()
            : realm_seed(seed_of(*top, own_neighbours(*top), landscape->algorithms));
    for (Step& step : path) step = top->own_step(step);
    return RealmPlace{seed, depth, corner_in_realm(*landscape, {path.data(), path.size()})};
}

std::optional<RealmView> Generator::realm_view(const Site& site, Likeness likeness) {
    return catalog_[site.cell()].realm ? interiors_.realm_view(surroundings(site), likeness)
                                       : std::nullopt;
}

Path Generator::starting_path(const content::WorldType& world) {
    if (!world.start.empty()) return world.start;
    Path path;
    SiteRef site = root_;
    for (const Cell wanted : world.route) {
        const std::optional<Step> step = most_central(*generate(*site), wanted.type);
        if (!step) {
            fail("the world ", world.name, " has no start: there is no ", catalog_.name(wanted),
                 " in the ", catalog_.name(site->cell()), " at ", abbreviate_path(path));
        }
        site = child(*site, path.emplace_back(*step));
    }
    if (const content::Landscape* const landscape = catalog_.landscape_in(site->cell().type)) {
        const Path rest =
            path_from(*site, *landscape, interiors_.terrain().starting_place(realm_in(*site)));
        path.insert(path.end(), rest.begin(), rest.end());
    }
    return path;
}

void Generator::keep_windows(const Site& site, const Progress& progress) {
    std::vector<const Site*> bare;
    for (const Site* at = &site; at->parent() != nullptr && !at->has_window(); at = at->parent()) {
        bare.push_back(at);
    }
    for (std::size_t done = 0; done < bare.size(); ++done) {
        if (progress) progress(static_cast<double>(done) / static_cast<double>(bare.size()));
        const Site& level = *bare[bare.size() - 1 - done];
        resolve(level);
        for_each_holder(level.step(), window_radius, [&](int sides) {
            const Site& holder = link_holder(level, sides);
            if (holder.cell() != void_cell) resolve(holder);
        });
        level.note_window();
    }
}

}  // namespace inward::generation
