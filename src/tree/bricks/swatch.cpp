#include "inward/tree/bricks/swatch.hpp"

#include <glm/exponential.hpp>

namespace inward::tree {

PackedSwatch::PackedSwatch(const Swatch& swatch) {
    if (swatch.cover <= 0) return;
    const auto pack = [&](content::Colour colour, float fourth) {
        const glm::vec4 shares(glm::sqrt(colour / (2 * swatch.cover)), fourth);
        return glm::u8vec4(glm::min(shares, 1.0F) * 255.0F + 0.5F);
    };
    reflected = pack(swatch.reflected, swatch.cover);
    emitted = pack(swatch.emitted, 0);
}

Swatch PackedSwatch::unpack() const {
    const auto colour = [](glm::u8vec4 bytes) {
        return content::Colour(bytes) * content::Colour(bytes) * (2.0F / (255 * 255));
    };
    return Swatch{colour(reflected), colour(emitted), 1} * (static_cast<float>(reflected.a) / 255);
}

}  // namespace inward::tree
