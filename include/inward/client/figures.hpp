// What moves outside the grid, as the boxes that a scene shows.
#pragma once

#include "inward/game/game.hpp"
#include "inward/render/scene.hpp"

namespace inward::client {

/// In mid-stride, `behind` of a tick ago.
void add_creatures(game::Game& game, const tree::View& view, double behind, render::Scene& scene);
/// Drops or flakes, and the grey sky that they fall from. The scene must have its light at the eye.
void add_weather(game::Game& game, const tree::View& view, double behind, render::Scene& scene);

/// The specks that fly from a broken block, or at a script's word. They go by the frames' clock.
class Particles {
public:
    /// Takes in the game's new bursts.
    void pass(game::Game& game, double seconds);
    void add_to(game::Game& game, const tree::View& view, render::Scene& scene) const;

private:
    /// In the cells of its chunk, and seconds.
    struct Particle {
        world::Position at;
        Vec3 velocity;
        content::Colour colour;
        bool glows;
        double life;
    };

    std::vector<Particle> particles_;
    /// A load ends them, since their chunks are of the world before.
    std::size_t session_ = 0;
    Random random_{1};
};

}  // namespace inward::client
