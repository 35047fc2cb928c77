#pragma once

#include "inward/generation/sculpture/part.hpp"
#include "inward/world/world.hpp"

namespace inward::sim {

/// All that a creature tells apart. It meets whole blocks, and never their grains.
enum class Stuff { air, liquid, wall };

/// The blocks around one chunk, in its coordinates. It is made anew for each creature in each tick,
/// so it does no more than it must.
class CellReader {
public:
    CellReader(world::World& world, world::Node& chunk) : world_(world), chunk_(chunk) {}

    /// Void beyond the root, and where the save is damaged.
    Cell cell(Int3 at) {
        const Int3 offset = chunk_of(at);
        if (offset == Int3(0) && chunk_.chunk) return (*chunk_.chunk->apparent)[Step(at)];
        if (offset != last_offset_ || !last_) {
            try {
                const world::NodeRef node = chunk_.beside(offset);
                last_ = node ? world_.load(*node) : nullptr;
            } catch (const Error&) {
                last_.reset();
            }
            last_offset_ = offset;
        }
        return last_ ? (*last_->apparent)[Step(at)] : void_cell;
    }

    Stuff operator[](Int3 at) {
        const Cell found = cell(at);
        if (found == air_cell) return Stuff::air;
        const content::Matter matter = world_.catalog()[found].matter;
        if (matter == content::Matter::liquid) return Stuff::liquid;
        const bool bulky = is_part(found.type) && !generation::is_slight_part(found);
        return matter == content::Matter::solid || bulky ? Stuff::wall : Stuff::air;
    }

private:
    world::World& world_;
    world::Node& chunk_;
    world::SharedChunk last_;
    Int3 last_offset_{0};
};

}  // namespace inward::sim
