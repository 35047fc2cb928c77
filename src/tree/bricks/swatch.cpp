#include "inward/tree/bricks/swatch.hpp"

#include <glm/exponential.hpp>

namespace inward::tree {
namespace {

constexpr float facing_steps = 15;

}  // namespace

PackedSwatch::PackedSwatch(const Swatch& swatch) {
    if (swatch.cover <= 0) return;
    const auto pack = [&](content::Colour colour, float most) {
        const glm::vec4 shares(glm::sqrt(colour / (most * swatch.cover)), swatch.cover);
        return glm::u8vec4(glm::min(shares, 1.0F) * 255.0F + 0.5F);
    };
    reflected = pack(swatch.reflected, most_reflected);
    emitted = pack(swatch.emitted, most_emitted);
    const glm::ivec2 steps(swatch.facing * (facing_steps / swatch.cover) + 0.5F);
    emitted.a = static_cast<std::uint8_t>(steps.x | std::min(steps.y, 15 - steps.x) << 4);
}

PackedSwatch PackedSwatch::turned(Orientation turn) const {
    Int3 steps(emitted.a & 15, emitted.a >> 4, 0);
    steps.z = static_cast<int>(facing_steps) - steps.x - steps.y;
    steps = glm::abs(turn(steps));
    PackedSwatch made = *this;
    made.emitted.a = static_cast<std::uint8_t>(steps.x | steps.y << 4);
    return made;
}

Swatch PackedSwatch::unpack() const {
    const auto colour = [](glm::u8vec4 bytes, float most) {
        return content::Colour(bytes) * content::Colour(bytes) * (most / (255 * 255));
    };
    return Swatch{colour(reflected, most_reflected), colour(emitted, most_emitted),
                  glm::vec2(emitted.a & 15, emitted.a >> 4) / facing_steps, 1} *
           (static_cast<float>(reflected.a) / 255);
}

}  // namespace inward::tree
