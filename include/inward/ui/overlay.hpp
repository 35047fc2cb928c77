#pragma once

#include <functional>

#include <SFML/Window/Event.hpp>

#include "inward/render/picture.hpp"

namespace inward {

/// Dear ImGui, joined to SFML's mouse events and to OpenGL. Everything over the world is drawn
/// through it.
class Overlay {
public:
    Overlay();
    ~Overlay();
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    void handle(const sf::Event& event);
    /// Draws, over whatever the window holds, what `compose` describes.
    void draw(Size window, double seconds, const std::function<void()>& compose);

private:
    /// A press and a release within one frame must still be seen as a press.
    bool releasing_ = false;
};

/// A whole frame that shows only how far a long wait has come.
void compose_progress(double fraction);

}  // namespace inward
