// Draws scenes with OpenGL 3.3 core. It needs a current context, and belongs to that thread.
#pragma once

#include <memory>

#include "inward/content/resources.hpp"
#include "inward/render/atlas.hpp"
#include "inward/render/picture.hpp"
#include "inward/render/scene.hpp"

namespace inward {

class Renderer {
public:
    Renderer(const Catalog& catalog, Resources& resources, const Quality& quality);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Draws into a buffer of the renderer's own, which `show` then copies to the window.
    void draw(const Scene& scene, Size size);
    void show() const;
    Picture photograph(const Scene& scene, Size size);
    /// The game as it stands.
    Picture photograph(Game& game, Size size);

    const Atlas& atlas() const;
    /// In the last picture.
    std::size_t quads_drawn() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace inward
