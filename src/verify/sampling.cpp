#include "sampling.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace inward {
namespace {

/// Most dives are short. These few go deep, one for each `samples_per_deep_dive`.
constexpr std::array deep_dives{100, 1000, 10'000};
constexpr std::size_t samples_per_deep_dive = 40;
constexpr int usual_depth = 12;

class Sampler {
public:
    explicit Sampler(Generator& generator) : generator_(generator) {}

    std::size_t size() const { return samples_.size(); }

    /// Follows the least sampled types down from the root, and records where it ends.
    void dive(Depth depth) {
        Path path;
        SiteRef site = generator_.root();
        while (std::ssize(path) < depth) {
            path.push_back(choose_step(*generator_.generate(*site), std::ssize(path) + 1 == depth));
            site = generator_.child(*site, path.back());
        }
        add(std::move(path), false, site->cell());
    }

    void dive_a_little() { dive(random_.between(1, usual_depth)); }

    void place(Cell cell) {
        Path path(random_.between(1, 3));
        for (Step& step : path) step = Step(random_.below(chunk_cells));
        add(std::move(path), true, cell);
    }

    std::vector<Sample> finish() && {
        std::vector<Sample> samples;
        for (auto& [key, block] : samples_) {
            Sample& sample = samples.emplace_back(Sample{key.second, key.first, {}});
            sample.outcome.block = std::move(block);
        }
        return samples;
    }

private:
    void add(Path path, bool placed, Cell cell) {
        ++sampled_[cell.type];
        samples_.emplace(std::pair(placed, std::move(path)), generator_.catalog().name(cell));
    }

    /// The last step takes the rarest type on offer. Others wander, but keep out of dead ends.
    Step choose_step(const Blocks& blocks, bool last) {
        const int first = random_.below(chunk_cells);
        Step best(first);
        std::size_t least = std::numeric_limits<std::size_t>::max();
        for (int tried = 0; tried < chunk_cells; ++tried) {
            const Step step((first + tried * 2531) % chunk_cells);  // Odd, so it meets every cell.
            const Cell cell = blocks[step];
            if (!last && !generator_.catalog()[cell].interior.empty()) return step;
            if (last && sampled_[cell.type] < least) {
                least = sampled_[cell.type];
                best = step;
            }
        }
        return best;
    }

    Generator& generator_;
    Random random_{1};
    std::map<BlockId, std::size_t> sampled_;
    std::map<std::pair<bool, Path>, std::string> samples_;
};

}  // namespace

std::vector<Sample> choose_samples(Generator& generator, std::size_t count) {
    Sampler sampler(generator);
    sampler.dive(0);
    // Placing every type covers those that the world never makes by itself.
    const std::vector<Cell> types = generator.catalog().placeable();
    if (count > types.size()) {
        for (const Cell cell : types) sampler.place(cell);
    }
    for (std::size_t nth = 0; nth < deep_dives.size(); ++nth) {
        if (count > (nth + 1) * samples_per_deep_dive && sampler.size() < count)
            sampler.dive(deep_dives[nth]);
    }
    while (sampler.size() < count) sampler.dive_a_little();
    return std::move(sampler).finish();
}

}  // namespace inward
