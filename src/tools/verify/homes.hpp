// Where each block is generated: for each, a few chunks of different types that hold it.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "inward/generation/generator.hpp"

namespace inward::tools {

struct Home {
    generation::SiteRef site;
    generation::SharedBlocks blocks;
};

class Homes {
public:
    /// Looks into each world's root, into each type as a player would place it, and into one of
    /// each type that those generate, and so on. It keeps out of landscapes.
    explicit Homes(generation::Generator& generator);

    void add(const generation::SiteRef& site);
    /// A few columns of each.
    void add_landscapes(bool with_planets);

    /// The generator's own first. The others are no landscapes.
    const std::vector<generation::SiteRef>& roots() const { return roots_; }
    /// Every type that can be placed, but for realms.
    const std::vector<Cell>& any_blocks() const { return any_blocks_; }
    const std::map<Cell, std::vector<Home>>& by_block() const { return by_block_; }
    /// Those of any variant.
    std::vector<Home> of_type(BlockId type) const;

private:
    generation::Generator& generator_;
    std::vector<generation::SiteRef> roots_;
    std::vector<Cell> any_blocks_;
    std::map<Cell, std::vector<Home>> by_block_;
    std::map<BlockId, int> variants_;
    /// A block, and the kind of a chunk that holds it.
    std::set<std::pair<Cell, Hash>> pairs_;
};

/// Visits a chunk's steps in an order drawn from `random`, until `visit` returns true. Those whose
/// neighbours lie in other chunks cost far more to generate, so they come last unless `anywhere`.
template <class Visit>
void visit_steps(Random& random, bool anywhere, Visit&& visit) {
    constexpr int stride = 2531;  // Odd, so it meets every cell.
    const int first = random.below(chunk_cells);
    for (const bool at_border : {false, true}) {
        for (int nth = 0; nth < chunk_cells; ++nth) {
            const Step step((first + nth * stride) % chunk_cells);
            const bool inner = anywhere || (inside_chunk(step.xyz() - neighbourhood_radius) &&
                                            inside_chunk(step.xyz() + neighbourhood_radius));
            if (inner != at_border && visit(step)) return;
        }
    }
}

/// A step at which the blocks have that one, if they do.
std::optional<Step> step_to(const Blocks& blocks, Cell block, Random& random);
/// A step whose neighbours all lie in its own chunk.
Step inner_step(Random& random);

}  // namespace inward::tools
