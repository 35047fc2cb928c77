// From linear light to the colours of a screen: exposure, bloom and tone mapping.
#pragma once

#include "shaders.hpp"

namespace inward::render {

/// Bloom is as wide in a picture of any size.
Size bloom_grid(Size picture);
/// The share that blooms of what is not bright. Against black, everything does.
float glare_in(const Atmosphere& air);

/// On the graphics card.
class Film {
public:
    explicit Film(const Shaders& shaders);

    /// From a whole picture, which may be a smaller or an earlier one than is developed.
    void take_bloom(const gl::Canvas& traced, const Scene& scene);
    /// `traced` is the part of a picture of size `whole` that starts at `corner`.
    void develop(const gl::Canvas& traced, const gl::Canvas& developed, const Scene& scene,
                 Size whole, glm::ivec2 corner = {}) const;

private:
    gl::Program shrink_;
    gl::Program blur_;
    gl::Program develop_;
    /// The bloom, and the same blurred only across.
    std::vector<gl::Canvas> blooms_;
};

/// The same on the processor, for the reference. `light` has its top row first.
Picture develop(std::span<const content::Colour> light, Size size, const Scene& scene);

}  // namespace inward::render
