#include "seed_scan.hpp"

#include "inward/generation/lua/trace.hpp"

namespace inward::tools {
namespace {

constexpr std::size_t inner_side = chunk_side - 2 * neighbourhood_radius;
constexpr std::size_t inner_cells = inner_side * inner_side * inner_side;

/// Numbers the blocks three levels inside one block of air.
class SeedScan {
public:
    SeedScan(generation::Generator& generator, Cell block)
        : generator_(generator),
          block_(block),
          air_(generator.placed_child(*generator.root(), Step(8, 8, 8), air_cell)) {}

    generation::SiteRef site(std::size_t nth) const {
        return generator_.placed_child(*parent(nth), step(nth), block_);
    }

    /// Until `visit(nth, seed)` returns true.
    template <class Visit>
    void scan(std::size_t tries, Visit&& visit) const {
        const generation::SiteRef first = site(0);
        const Hash neighbours = generation::hash_neighbours(
            generator_.surroundings(*first).neighbours, generator_.catalog());
        PathHash path;
        for (std::size_t nth = 0; nth < tries; ++nth) {
            if (nth % inner_cells == 0) path = parent(nth)->path_hash();
            if (visit(nth, generation::chunk_seed(first->seed(),
                                                  generation::child_path_hash(path, step(nth)),
                                                  first->lineage_hash(), neighbours)))
                return;
        }
    }

private:
    static Step step(std::size_t nth) {
        const Int3 cell(nth % inner_side, nth / inner_side % inner_side,
                        nth / inner_side / inner_side % inner_side);
        return Step(cell + neighbourhood_radius);
    }

    generation::SiteRef parent(std::size_t nth) const {
        const std::array path{step(nth / inner_cells / inner_cells), step(nth / inner_cells)};
        return generator_.descend(air_, path);
    }

    generation::Generator& generator_;
    Cell block_;
    generation::SiteRef air_;
};

}  // namespace

std::vector<generation::SiteRef> sites_with_seeds(generation::Generator& generator, Cell block,
                                                  std::size_t tries, std::size_t count,
                                                  const std::function<bool(const Hash&)>& passes) {
    const SeedScan scan(generator, block);
    std::vector<generation::SiteRef> sites;
    scan.scan(tries, [&](std::size_t nth, const Hash& seed) {
        if (passes(seed)) sites.push_back(scan.site(nth));
        return sites.size() >= count;
    });
    return sites;
}

std::vector<generation::SiteRef> sites_with_extreme_draws(
    generation::Generator& generator, Cell block, std::size_t tries,
    std::span<const std::uint64_t> positions) {
    if (positions.empty()) return {};
    struct Extremes {
        std::pair<double, std::size_t> least{1, 0};
        std::pair<double, std::size_t> greatest{0, 0};
    };
    std::vector<Extremes> extremes(positions.size());
    const SeedScan scan(generator, block);
    scan.scan(tries, [&](std::size_t nth, const Hash& seed) {
        for (std::size_t at = 0; at < positions.size(); ++at) {
            const double draw = generation::draw_at(seed, positions[at]);
            if (draw < extremes[at].least.first) extremes[at].least = {draw, nth};
            if (draw > extremes[at].greatest.first) extremes[at].greatest = {draw, nth};
        }
        return false;
    });
    std::vector<generation::SiteRef> sites;
    for (const auto& [least, greatest] : extremes) {
        sites.push_back(scan.site(least.second));
        sites.push_back(scan.site(greatest.second));
    }
    return sites;
}

}  // namespace inward::tools
