// What the tools remember between one use and the next. Play never depends on it: each tool is a
// command that names its own corners.
#pragma once

#include "inward/game/commands/console.hpp"
#include "inward/game/studio/likeness.hpp"
#include "inward/render/scene.hpp"
#include "inward/sim/studio/pieces.hpp"

namespace inward::client {

class Studio {
public:
    explicit Studio(game::Game& game) : game_(game) {}

    /// The first corner, and then the second. With nothing in reach, the first clears the
    /// selection, and the second is the eye's block.
    void mark_corner();
    void clear_selection() { first_ = second_ = nullptr; }
    /// To the corners in the reply of a box's command.
    void follow(const game::Reply& reply);
    /// Moves the side that faces one way out, or in by a negative count.
    void stretch(Int3 way, int count);

    /// From the first corner. Until the second is marked, it reaches to where that would be.
    std::optional<sim::Extent> selection();
    bool has_both_corners() { return selection() && second_; }
    /// As a command takes them. An Error if there are not two.
    std::string corners();
    /// The player's right and forward, in the selection's axes.
    std::pair<Int3, Int3> bearings();

    /// Air if nothing is in reach. With `finest`, the block that shows inside a build.
    Cell aimed_block(bool finest);
    /// The different blocks of the selection, or else of the parcel in hand.
    std::vector<Cell> kinds_to_recolour();
    void remember_colour();

    /// In blocks, as it would be put down.
    Int3 size_of(content::Item part) { return ghost_of(part).extent.size(); }
    /// The selection's edges, and a ghost of the parcel in hand.
    void add_to(const tree::View& view, render::Scene& scene);
    /// The ghost keeps away until the player turns, so that they see what they have put down.
    void note_placing() { gaze_at_placing_ = gaze(); }

    std::uint32_t colour = 0xe04830;
    /// The latest first.
    std::vector<std::uint32_t> recent_colours;
    int page = 0;
    int mesh_size_choice = 1;

private:
    /// A row of cells of one colour, in blocks from the least corner.
    struct Strip {
        Vec3 middle;
        Vec3 half;
        content::Colour colour;
    };
    struct Ghost {
        content::Item item;
        int spread = 0;
        sim::Extent extent{};
        std::vector<Strip> strips{};
    };

    Vec3 gaze() const { return look_direction(game_.player().yaw, game_.player().pitch); }
    void forget_the_stale();
    std::optional<sim::Aim> aim(world::Vicinity& vicinity) const;
    world::NodeRef corner_in_sight() const;
    const Ghost& ghost_of(content::Item item);

    game::Game& game_;
    std::size_t session_ = 0;
    world::NodeRef first_;
    world::NodeRef second_;
    Ghost ghost_;
    Vec3 gaze_at_placing_{0};
};

}  // namespace inward::client
