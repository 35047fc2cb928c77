#include "inward/render/offscreen.hpp"

#include "inward/render/gl.hpp"

// After GLEW.
#include <SFML/Window/Context.hpp>

namespace inward::render {

/// SFML gives it a hidden window.
struct OffscreenContext::Context {
    sf::Context context{sf::ContextSettings(0, 0, 0, 3, 3, sf::ContextSettings::Core), 1, 1};
};

OffscreenContext::OffscreenContext() : context_(std::make_unique<Context>()) {
    gl::load_functions();
}

OffscreenContext::~OffscreenContext() = default;

}  // namespace inward::render
