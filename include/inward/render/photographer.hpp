#pragma once

#include "inward/render/offscreen.hpp"
#include "inward/render/renderer.hpp"

namespace inward {

/// Takes pictures of a game with no window.
class Photographer {
public:
    explicit Photographer(Game& game)
        : game_(game), renderer_(game.catalog(), game.resources(), game.quality()) {}

    Renderer& renderer() { return renderer_; }

    /// The picture as it stands.
    Picture take(Size size) {
        Scene scene;
        compose_scene(game_, 0, scene);
        return renderer_.photograph(scene, size);
    }

private:
    Game& game_;
    OffscreenContext context_;
    Renderer renderer_;
};

}  // namespace inward
