// From a game to the scenes that `render` draws.
#pragma once

#include "inward/game/game.hpp"
#include "inward/render/offscreen.hpp"
#include "inward/render/renderer.hpp"

namespace inward::client {

/// With the exposure that an eye would have adapted to.
void set_hour(render::Scene& scene, double hour);

/// The game as the tree has it now, from the view of the tree's last update.
void describe_scene(game::Game& game, const tree::View& view, render::Scene& scene,
                    double behind = 0);
/// The game as it stands, `behind` of a tick ago, after one frame's streaming.
void compose_scene(game::Game& game, double behind, render::Scene& scene,
                   double seconds = tree::usual_frame_seconds);

/// A still of the game as it stands. With light that has `bounced`, it takes many more rays.
render::Picture photograph(game::Game& game, render::Renderer& renderer, render::Size size,
                           bool bounced = false);
/// What the player sees, by the reference ray caster. It needs no OpenGL.
render::Picture reference_picture(game::Game& game, render::Size size, int threads);

/// Takes pictures of a game with no window.
class Photographer {
public:
    explicit Photographer(game::Game& game) : game_(game), renderer_(game.resources()) {}
    Photographer(game::Game& game, render::Driver driver)
        : game_(game), renderer_(game.resources(), driver) {}

    render::Renderer& renderer() { return renderer_; }
    render::Picture take(render::Size size) { return photograph(game_, renderer_, size); }

private:
    game::Game& game_;
    render::OffscreenContext context_;
    render::Renderer renderer_;
};

}  // namespace inward::client
