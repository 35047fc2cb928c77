#include <glm/gtc/color_space.hpp>

#include "film.hpp"

namespace inward::render {
namespace {

using content::Colour;

class ReferenceBloom {
public:
    ReferenceBloom(std::span<const Colour> light, Size size, const Scene& scene)
        : grid_(bloom_grid(size)), cells_(static_cast<std::size_t>(grid_.width) * grid_.height) {
        const int reads = size.height / grid_.height + 1;
        const glm::vec2 per_cell =
            glm::vec2(size.width, size.height) / glm::vec2(grid_.width, grid_.height);
        for_each_cell(
            Int3(0), {grid_.width - 1, grid_.height - 1, reads * reads - 1}, [&](Int3 at) {
                const glm::vec2 within =
                    (glm::vec2(glm::ivec2(at.z % reads, at.z / reads)) + 0.5F) /
                    static_cast<float>(reads);
                const glm::ivec2 pixel((glm::vec2(at) + within) * per_cell);
                const Colour colour =
                    light[pixel.x + static_cast<std::size_t>(size.width) * pixel.y] *
                    scene.exposure;
                const float share =
                    glare_in(scene.atmosphere) +
                    0.5F * glm::smoothstep(0.6F, 2.2F, std::max({colour.r, colour.g, colour.b}));
                cells_[index(at)] += colour * (share / static_cast<float>(reads * reads));
            });
        blur({1, 0});
        blur({0, 1});
    }

    /// From 0 to 1 each way.
    Colour at(glm::vec2 place) const {
        const glm::vec2 point = place * glm::vec2(grid_.width, grid_.height) - 0.5F;
        const glm::ivec2 first(glm::floor(point));
        const glm::vec2 past = point - glm::vec2(first);
        const auto row = [&](int y) {
            return glm::mix(cells_[index(first + glm::ivec2(0, y))],
                            cells_[index(first + glm::ivec2(1, y))], past.x);
        };
        return glm::mix(row(0), row(1), past.y);
    }

private:
    std::size_t index(glm::ivec2 cell) const {
        return std::clamp(cell.x, 0, grid_.width - 1) +
               grid_.width * std::clamp(cell.y, 0, grid_.height - 1);
    }

    void blur(glm::ivec2 along) {
        constexpr int reach = 7;
        const std::vector<Colour> before = cells_;
        for_each_cell(Int3(0), {grid_.width - 1, grid_.height - 1, 0}, [&](Int3 at) {
            glm::vec4 sum(0);
            for (int away = -reach; away <= reach; ++away) {
                sum += glm::vec4(before[index(glm::ivec2(at) + along * away)], 1) *
                       (static_cast<float>(reach + 1 - std::abs(away)) /
                        (2.5F + static_cast<float>(away * away) * 0.35F));
            }
            cells_[index(at)] = Colour(sum) / sum.a;
        });
    }

    Size grid_;
    std::vector<Colour> cells_;
};

Colour tone_mapped(Colour light) {
    constexpr float knee = 0.55F;
    light *= 1.12F * (light + 0.05F) / (light + 0.075F);
    const Colour over = glm::max(light - knee, 0.0F);
    return glm::min(
        glm::min(light, knee) + over / (1.0F + over / 0.52F) + 0.01F * (over.r + over.g + over.b),
        1.0F);
}

}  // namespace

Picture develop(std::span<const Colour> light, Size size, const Scene& scene) {
    const ReferenceBloom bloom(light, size, scene);
    Picture picture(size);
    for_each_cell(Int3(0), {size.width - 1, size.height - 1, 0}, [&](Int3 at) {
        const std::size_t first = picture.index(at.x, at.y);
        const Colour glare = bloom.at((glm::vec2(at) + 0.5F) / glm::vec2(size.width, size.height));
        const Colour shown =
            glm::convertLinearToSRGB(tone_mapped(light[first / 3] * scene.exposure + glare)) *
                255.0F +
            0.5F;
        for (int channel = 0; channel < 3; ++channel)
            picture.pixels[first + channel] = static_cast<std::uint8_t>(shown[channel]);
    });
    return picture;
}

}  // namespace inward::render
