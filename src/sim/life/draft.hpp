// The world with the changes of some hooks laid over it. They reach the world together, at
// one exchange for each chunk, and those of a hook that fails never do.
#pragma once

#include <deque>
#include <unordered_map>

#include "inward/world/world.hpp"

namespace inward::sim {

/// A cell of one of a draft's chunks.
struct CellRef {
    static CellRef from(int index) { return {index / chunk_cells, Step(index % chunk_cells)}; }
    int index() const { return page * chunk_cells + step.index(); }
    bool operator==(const CellRef&) const = default;

    int page = 0;
    Step step;
};

class Draft {
public:
    struct Write {
        Cell cell;
        /// As World::Alteration has it.
        std::optional<Orientation> keeps = Orientation();
        /// Where the block was when the draft began, if it has moved here.
        std::optional<CellRef> from{};
    };

    explicit Draft(world::World& world) : world_(world) {}

    CellRef at(world::Node& chunk, Step step);
    CellRef at(world::Node& block) { return at(*block.parent(), block.step()); }
    /// In the root's axes. None beyond the root.
    std::optional<CellRef> beside(CellRef ref, Int3 offset);
    /// A cell of its inside.
    CellRef inside(CellRef ref, Step step) { return at(*node(ref), step); }
    /// None for a cell of the root.
    std::optional<CellRef> outside(CellRef ref);
    std::size_t pages() const { return pages_.size(); }

    const world::NodeRef& chunk_node(CellRef ref) const { return pages_[ref.page].node; }
    world::NodeRef node(CellRef ref) const { return chunk_node(ref)->child(ref.step); }
    /// As it was when the draft began.
    const world::Chunk& chunk(CellRef ref) const { return *pages_[ref.page].chunk; }
    Orientation orientation(CellRef ref) const;

    Cell cell(CellRef ref) const;
    bool is_fluid(CellRef ref) const { return world_.catalog()[cell(ref)].fluid(); }
    std::string_view state(CellRef ref) const;
    bool placed(CellRef ref) const;
    bool built(CellRef ref) const;
    /// Null if it is as it was.
    const Write* written(CellRef ref) const;

    void write(CellRef ref, const Write& write);
    /// An Error if its chunk would have too many bytes of them.
    void set_state(CellRef ref, std::string bytes);

    /// What has been done since the last `keep` is taken back, or stays.
    void take_back();
    void keep() { journal_.clear(); }
    /// Ends the draft.
    void commit();

private:
    struct Page {
        world::NodeRef node;
        world::SharedChunk chunk;
        CellMask has_write{};
        boost::container::flat_map<Step, Write> writes{};
        boost::container::flat_map<Step, std::string> states{};
        /// The pages across its faces, plus one, once they are known.
        std::array<int, face_count> across{};
    };

    /// What a cell had before one write, or before one change of state.
    struct Before {
        CellRef ref;
        bool of_state = false;
        std::optional<Write> write{};
        std::optional<std::string> state{};
    };

    std::vector<world::World::Alteration> alterations_of(const Page& page);

    world::World& world_;
    std::deque<Page> pages_;
    std::unordered_map<const world::Node*, int> numbers_;
    std::vector<Before> journal_;
};

}  // namespace inward::sim
