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
    Picture take(Size size) { return renderer_.photograph(game_, size); }

private:
    Game& game_;
    OffscreenContext context_;
    Renderer renderer_;
};

}  // namespace inward
