#include "sampling.hpp"

#include <algorithm>
#include <map>

#include "inward/tools/verify/verify.hpp"
#include "observe.hpp"

namespace inward::tools {
namespace {

constexpr std::size_t usual_count = 200;
/// What the default count leaves for dives, however many types there are.
constexpr std::size_t least_usual_dives = 100;
constexpr Depth usual_depth = 12;
constexpr std::array middle_depths{100, 1000};
constexpr Depth deepest_inside_placed = 3;
/// Borders multiply the work of each level, so a dive avoids them until this near its end.
constexpr Depth levels_with_borders = 100;

class Sampler {
public:
    explicit Sampler(generation::Generator& generator, std::set<ChunkSpot> taken = {})
        : generator_(generator), catalog_(generator.catalog()), taken_(std::move(taken)) {}

    std::size_t size() const { return spots_.size() + taken_.size(); }
    std::set<ChunkSpot> finish() && { return std::move(spots_); }

    /// Whether a dive has ended in the type, so that it is sampled as it is when generated.
    bool has_met(Cell cell) const { return ends_.contains(cell.type); }

    void dive(Depth levels) { dive_from({}, generator_.root(), levels); }
    void dive_a_little() { dive(random_.between(1, usual_depth)); }

    void place(Cell cell) { add(placed_spot(catalog_, cell)); }

    void dive_inside(Cell cell, Depth levels) {
        if (!catalog_[cell].has_interior()) return;
        const ChunkSpot spot = placed_spot(catalog_, cell);
        dive_from(spot, reach(generator_, spot), levels);
    }

private:
    void add(ChunkSpot spot) {
        taken_.erase(spot);
        spots_.insert(std::move(spot));
    }

    void dive_from(ChunkSpot spot, generation::SiteRef site, Depth levels) {
        for (Depth left = levels; left > 0; --left) {
            if (generation::SiteRef mosaic =
                    left <= generation::known_steps ? mosaic_child(*site) : nullptr) {
                site = std::move(mosaic);
            } else {
                site = left == 1 ? rarest_child(*site, levels > usual_depth)
                                 : lively_child(*site, left <= levels_with_borders);
            }
            spot.path.push_back(site->step());
        }
        ++ends_[site->cell().type];
        add(std::move(spot));
    }

    /// One step for each type in the chunk, in a random order. Unless borders are welcome, a step
    /// is near one only if all of its type are.
    std::vector<Step> steps_to_each_type(const Blocks& blocks, bool at_borders) {
        std::vector<Step> steps;
        std::vector<bool> seen(blocks.palette().size());
        const int first = random_.below(chunk_cells);
        for (int tried = at_borders ? chunk_cells : 0;
             tried < 2 * chunk_cells && steps.size() < seen.size(); ++tried) {
            const Step step((first + tried * 2531) % chunk_cells);  // Odd, so it meets every cell.
            const Blocks::Index entry = blocks.indices()[step.index()];
            if (seen[entry] || (tried < chunk_cells && near_border(step))) continue;
            seen[entry] = true;
            steps.push_back(step);
        }
        random_.shuffle(steps);
        return steps;
    }

    static bool near_border(Step step) {
        return !inside_chunk(step.xyz() - neighbourhood_radius) ||
               !inside_chunk(step.xyz() + neighbourhood_radius);
    }

    /// A mosaic has only texels to give, which are filled with themselves.
    bool leads_on(Cell cell) const {
        return catalog_[cell].has_interior() && !catalog_[cell].mosaic;
    }

    /// Null if the chunk has none. Nothing else shows the fine texels of a large texture.
    generation::SiteRef mosaic_child(const generation::Site& site) {
        const generation::SharedBlocks blocks = generator_.generate(site);
        const auto mosaic = [](Cell cell) { return cell.type == BlockId::mosaic; };
        if (std::ranges::none_of(blocks->palette(), mosaic)) return nullptr;
        for (const Step step : steps_to_each_type(*blocks, true)) {
            if (mosaic((*blocks)[step])) return generator_.child(site, step);
        }
        return nullptr;
    }

    generation::SiteRef rarest_child(const generation::Site& site, bool lively_first) {
        const generation::SharedBlocks blocks = generator_.generate(site);
        const std::vector<Step> steps = steps_to_each_type(*blocks, true);
        return generator_.child(site, std::ranges::min(steps, {}, [&](Step step) {
                                    const Cell cell = (*blocks)[step];
                                    return std::pair(lively_first && !leads_on(cell),
                                                     has_met(cell) ? ends_.at(cell.type) : 0);
                                }));
    }

    /// Keeps out of dead ends if it can, and out of fractals that hold nothing but themselves.
    generation::SiteRef lively_child(const generation::Site& site, bool at_borders) {
        generation::SiteRef best;
        std::ptrdiff_t most_ways_on = -1;
        const generation::SharedBlocks blocks = generator_.generate(site);
        for (const Step step : steps_to_each_type(*blocks, at_borders)) {
            // A texture's shell has a thousand dead ends, too many to open at every level.
            if (best && !leads_on((*blocks)[step])) continue;
            generation::SiteRef child = generator_.child(site, step);
            const generation::SharedBlocks inside = generator_.generate(*child);
            const std::ptrdiff_t ways_on =
                std::ranges::count_if(inside->palette(), [&](Cell cell) { return leads_on(cell); });
            // What is clear soon runs out of anything else.
            if (ways_on > 2 && catalog_[child->cell()].opaque()) return child;
            if (ways_on <= most_ways_on) continue;
            most_ways_on = ways_on;
            best = std::move(child);
        }
        return best;
    }

    generation::Generator& generator_;
    const content::Catalog& catalog_;
    std::set<ChunkSpot> taken_;
    Random random_{1};
    std::map<BlockId, std::size_t> ends_;
    std::set<ChunkSpot> spots_;
};

}  // namespace

std::size_t full_coverage_count(const content::Catalog& catalog) {
    return catalog.placeable().size() + 2;  // With the root and the deepest dive.
}

std::size_t spread_count(const content::Catalog& catalog) {
    return std::max(usual_count, full_coverage_count(catalog) + least_usual_dives);
}

ChunkSpot placed_spot(const content::Catalog& catalog, Cell block) {
    Random random(catalog[block].name_hash);
    Path path(random.between(1, 3));
    for (Step& step : path) step = Step(random.below(chunk_cells));
    return {path, {{static_cast<Depth>(path.size()), catalog.name(block)}}};
}

std::set<ChunkSpot> choose_spots(generation::Generator& generator, std::size_t count,
                                 const std::set<ChunkSpot>& taken) {
    Sampler sampler(generator, taken);
    sampler.dive(0);
    if (count >= full_coverage_count(generator.catalog())) {
        const std::vector<Cell> types = generator.catalog().placeable();
        for (const Cell cell : types) sampler.place(cell);
        sampler.dive(deepest_sample);
        for (const Depth depth : middle_depths) {
            if (sampler.size() < count) sampler.dive(depth);
        }
        const std::size_t halfway = (sampler.size() + count) / 2;
        while (sampler.size() < halfway) sampler.dive_a_little();

        // The world seldom or never makes these, as with most types of an added pack.
        std::vector<Cell> unmet = types;
        std::erase_if(unmet, [&](Cell cell) { return sampler.has_met(cell); });
        for (Depth levels = 1; levels <= deepest_inside_placed; ++levels) {
            for (const Cell cell : unmet) {
                if (sampler.size() < count) sampler.dive_inside(cell, levels);
            }
        }
    }
    while (sampler.size() < count) sampler.dive_a_little();
    return std::move(sampler).finish();
}

std::set<ChunkSpot> choose_spots_for(generation::Generator& generator,
                                     std::span<const Cell> types) {
    Sampler sampler(generator);
    for (const Cell cell : types) {
        sampler.place(cell);
        for (Depth levels = 1; levels <= deepest_inside_placed; ++levels)
            sampler.dive_inside(cell, levels);
    }
    return std::move(sampler).finish();
}

}  // namespace inward::tools
