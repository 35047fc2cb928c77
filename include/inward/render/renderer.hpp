// Draws scenes with OpenGL 3.3 core. It needs a current context, and belongs to that thread.
//
// Quads find where each pixel's ray first meets a block. The ray walks on from there through open
// chunks and closed blocks, and sends others to the sun and into mirrors. The light that they bring
// back is developed into colours, and blended with the frames before.
#pragma once

#include <memory>

#include "inward/content/resources.hpp"
#include "inward/render/atlas.hpp"
#include "inward/render/picture.hpp"
#include "inward/render/scene.hpp"

namespace inward::render {

/// A card is given room for a whole preset's chunks at once, and software only as it needs it.
enum class Driver { card, software };

class Renderer {
public:
    /// The shaders come from `resources`.
    explicit Renderer(content::Resources& resources,
                      Driver driver = gl::is_software() ? Driver::software : Driver::card);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// The next frame of a moving picture, into a buffer of the renderer's own.
    void draw(const Scene& scene, Size size);
    /// Stretches the last frame over the window, or what has been gathered since. The window's
    /// framebuffer is 0.
    void show(Size window, GLuint framebuffer = 0) const;
    /// What that would show.
    Picture last_frame(Size window) const;

    /// A still, with so many rays a pixel.
    Picture photograph(const Scene& scene, Size size, int rays = 4);
    /// The same a little at a time, until the next `draw`: it adds a ray to each pixel of so many
    /// more rows. The scene must stay the same, and a new size begins again. Returns the rays that
    /// a pixel has by now.
    double gather(const Scene& scene, Size size, int rows);

    // These are of the last picture, so there must have been one.
    const Atlas& atlas() const;
    /// It had all the scene's chunks.
    bool settled() const;
    std::size_t quads_drawn() const;
    std::size_t chunks_drawn() const;
    /// Of bricks and looks, so far.
    std::size_t bytes_uploaded() const;
    /// To what the middle of the last frame shows. It waits for the card.
    double range_at_centre() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace inward::render
