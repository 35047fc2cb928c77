#pragma once

#include <map>
#include <set>

#include "inward/game/game.hpp"

namespace inward::game {

/// Keeps a slip of the finger from generating half a world.
inline constexpr int farthest_from_the_eye = 1024;

/// Blocks of the working level by their coordinates. Those are a landscape's own if the player is
/// among its blocks, and otherwise count from the corner of the eye's chunk. Either way they are in
/// that chunk's own axes, so y is up.
class WorkingLevel {
public:
    explicit WorkingLevel(Game& game) : world_(game.world()), centre_(game.player().eye.chunk) {
        const generation::Surroundings around =
            world_.generator().surroundings(*world_.identify(*centre_).site);
        axes_ = around.orientation;
        if (!around.realm || around.block() != realm_cell) return;
        const content::Landscape& landscape =
            *game.catalog().landscape_in(around.realm_block(*around.realm).type);
        if (around.realm->depth == landscape.levels - 1) origin_ = around.realm->corner;
    }

    Int3 origin() const { return origin_; }

    /// Null beyond the root.
    const world::NodeRef& chunk_with(Int3 block) {
        if (glm::length(Vec3(block) - Vec3(origin_)) > farthest_from_the_eye)
            fail("a block must be within ", farthest_from_the_eye, " of the player");
        const Int3 offset = chunk_of(block - origin_);
        const auto [entry, is_new] = chunks_.try_emplace({offset.y, offset.z, offset.x});
        if (is_new) entry->second = centre_->beside(axes_(offset));
        return entry->second;
    }

    /// Air for whatever no fragment can hold.
    Cell operator[](Int3 block) {
        const world::NodeRef& chunk = chunk_with(block);
        if (!chunk) return air_cell;
        const Cell cell = (*world_.load(*chunk))[axes_(Step(block))];
        count_edits_inside(*chunk, axes_(Step(block)));
        return cell == realm_cell || cell == error_cell ? air_cell : cell;
    }

    /// Inside the blocks that have been read or pasted over.
    std::size_t edits_inside() const { return edits_inside_; }

    void paste(const content::Fragment& fragment, Int3 corner) {
        std::vector<world::World::Replacements> edits;
        const Int3 last = corner + fragment.size() - 1;
        for_each_cell(chunk_of(corner), chunk_of(last), [&](Int3 chunk) {
            const Int3 first = chunk * chunk_side;
            std::vector<world::World::Replacement> cells;
            for_each_cell(glm::max(first, corner), glm::min(first + chunk_side - 1, last),
                          [&](Int3 at) {
                              const Cell cell = fragment[at - corner];
                              if (cell != air_cell)
                                  cells.push_back(
                                      {axes_(Step(at)), cell == struct_air_cell ? air_cell : cell});
                          });
            if (cells.empty()) return;
            std::ranges::sort(cells, {}, &world::World::Replacement::step);
            const world::NodeRef& node = chunk_with(first);
            if (!node) fail("the fragment would reach outside the root");
            for (const world::World::Replacement& cell : cells)
                count_edits_inside(*node, cell.step);
            edits.push_back({node, std::move(cells)});
        });
        world_.replace(edits);
    }

private:
    void count_edits_inside(world::Node& chunk, Step step) {
        if (edits_inside_ >= sim::most_edits_counted || !world_.load(chunk)->marked[step] ||
            !counted_.emplace(&chunk, step).second)
            return;
        edits_inside_ +=
            world_.edits_inside(*chunk.child(step), sim::most_edits_counted - edits_inside_);
    }

    world::World& world_;
    world::NodeRef centre_;
    Orientation axes_;
    Int3 origin_{0};
    std::map<std::array<int, 3>, world::NodeRef> chunks_;
    std::set<std::pair<const world::Node*, Step>> counted_;
    std::size_t edits_inside_ = 0;
};

}  // namespace inward::game
