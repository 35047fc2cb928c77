// A creature is a block that has left the grid. Lengths are in the blocks of its own level.
#pragma once

#include "inward/sim/life/frame.hpp"

namespace inward::sim {

/// Stands for the player wherever a creature's number could.
inline constexpr std::uint32_t player_number = 1;
/// How long it takes to come to rest when the player goes in, and to appear.
inline constexpr int ticks_to_settle = 14;
inline constexpr int ticks_to_appear = 20;
/// How long it remembers a blow.
inline constexpr int ticks_of_a_hurt = 180;

struct Creature {
    world::NodeRef block() const { return at.chunk->child(Step(cell_at(at.offset))); }
    /// In the frame.
    Vec3 place() const { return chunk_place(at.offset); }

    /// Its place among the catalog's.
    std::size_t kind = 0;
    /// The middle of the block that it would be.
    world::Position at;

    /// They rise in the order of waking.
    std::uint32_t number = 0;
    /// Names one that a chunk's seed gave. It is 0 for one that the player has had a hand in,
    /// which becomes a block when it is left behind.
    std::uint64_t birth = 0;
    /// It drops nothing.
    bool barren = false;
    /// Its `arrive` hook has run.
    bool has_arrived = false;
    std::int32_t health = 1;
    std::int32_t age = 0;
    /// Its script's table, as JSON.
    std::string data{};

    std::uint8_t up = top_face;
    Vec3 heading{0, 0, -1};
    /// In blocks a second: along its heading, and down.
    double speed = 0;
    double falling = 0;

    /// From where it is: to where it woke, and to where it is going.
    Vec3 home{0};
    Vec3 goal{0};
    /// The way round whatever lies between, each leg from the end of the last.
    std::vector<Vec3> legs{};
    /// The share of its kind's speed that it goes at.
    double pace = 0;
    /// The number of whoever it is after, or 0.
    std::uint32_t quarry = 0;

    std::int32_t ticks_to_think = 0;
    std::int32_t ticks_to_search = 0;
    std::int32_t ticks_to_touch = 0;
    /// Counts down from a blow.
    std::int32_t ticks_hurt = 0;
    /// Counts up while the player goes in.
    std::int32_t ticks_settled = 0;

    /// Only a cache, which Life keeps. It is not `near` if it lies outside the frame.
    ChunkPlace chunk_place{};
    bool near = false;

    /// For drawing: the last tick's movement, how far the picture trails a step up, and how far
    /// its legs have walked. Play never reads these.
    Vec3 last_movement{0};
    double step_lag = 0;
    double stride = 0;

    /// All but its kind and its chunk.
    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& at.offset& number& birth& barren& has_arrived& health& age& data;
        archive& up& heading& speed& falling& home& goal& legs& pace& quarry;
        archive& ticks_to_think& ticks_to_search& ticks_to_touch& ticks_hurt& ticks_settled;
    }
};

/// How a creature's body lies in the frame. Its own cells run from 0 to 16, and it faces -z.
struct BodyPose {
    BodyPose(const Creature& creature, const content::CreatureKind& kind);

    Vec3 centre;
    /// Its own x, y and z, of length 1.
    glm::dmat3 axes;
    double width;
};

/// Cells of a body that are all one block, and move as one.
struct BodyBox {
    Int3 low{0};
    /// Just past its last cell.
    Int3 high{0};
    Cell cell;
    /// Its place among the kind's, or -1.
    int limb = -1;
};

/// The inside of a creature's block as boxes, the largest first.
std::vector<BodyBox> body_of(const content::CreatureKind& kind, generation::Generator& generator);

}  // namespace inward::sim
