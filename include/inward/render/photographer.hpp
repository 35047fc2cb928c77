#pragma once

#include "inward/render/offscreen.hpp"
#include "inward/render/renderer.hpp"

namespace inward::render {

/// Takes pictures of a game with no window.
class Photographer {
public:
    explicit Photographer(game::Game& game) : renderer_(game) {}

    Renderer& renderer() { return renderer_; }

    /// The picture as it stands.
    Picture take(Size size) { return renderer_.photograph(size); }

private:
    OffscreenContext context_;
    Renderer renderer_;
};

}  // namespace inward::render
