// Draws scenes with OpenGL 3.3 core. It needs a current context, and belongs to that thread.
//
// A frame is three draw calls. Quads find where each pixel's ray first meets a block; the ray walks
// on from there through open chunks and closed blocks; and the result is smoothed and shown.
#pragma once

#include <memory>

#include "inward/content/resources.hpp"
#include "inward/render/atlas.hpp"
#include "inward/render/picture.hpp"
#include "inward/render/scene.hpp"

namespace inward::render {

class Renderer {
public:
    /// The shaders come from `resources`.
    explicit Renderer(content::Resources& resources);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// The next frame of a moving picture, into a buffer of the renderer's own.
    void draw(const Scene& scene, Size size);
    /// Stretches the last frame over the window.
    void show(Size window, GLuint framebuffer = 0) const;
    /// What that would show.
    Picture last_frame(Size window) const;

    /// A still, with up to four rays a pixel.
    Picture photograph(const Scene& scene, Size size, int rays = 4);

    // These are of the last picture, so there must have been one.
    const Atlas& atlas() const;
    std::size_t quads_drawn() const;
    std::size_t chunks_in_view() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace inward::render
