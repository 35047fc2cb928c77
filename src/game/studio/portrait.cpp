#include <glm/gtc/color_space.hpp>

#include "inward/game/studio/likeness.hpp"

namespace inward::game {
namespace {

constexpr int rays_across_a_texel = 2;

class Portraitist {
public:
    Portraitist(const Likeness& likeness, const content::Catalog& catalog) : likeness_(likeness) {
        std::map<Cell, glm::vec4> known;
        for (const Cell cell : likeness.cells) {
            const auto [colour, is_new] = known.try_emplace(cell, 0);
            // What is nearly clear must still show.
            if (is_new && cell != air_cell)
                colour->second = {catalog[cell].colour * catalog.tint(cell),
                                  catalog[cell].has_interior() && !catalog[cell].fluid()
                                      ? 1
                                      : std::max(catalog[cell].opacity, 0.5F)};
            colours_.push_back(colour->second);
        }
        const Vec3 half = Vec3(likeness.size) / 2.0;
        reach_ = 1.02 * std::max(glm::dot(glm::abs(right_), half), glm::dot(glm::abs(up_), half));
    }

    /// From -1 to 1 each way. Its colour is multiplied by its alpha.
    glm::vec4 seen_at(glm::dvec2 place) const {
        const Vec3 size(likeness_.size);
        const Vec3 origin = size / 2.0 + (right_ * place.x + up_ * place.y) * reach_;
        // It runs toward the low end of every axis.
        const Vec3 enters = (size - origin) / ahead_;
        int axis =
            enters.x > enters.y ? (enters.x > enters.z ? 0 : 2) : (enters.y > enters.z ? 1 : 2);
        Int3 cell = cell_at(origin + ahead_ * (enters[axis] + 1e-6));
        Vec3 next = (Vec3(cell) - origin) / ahead_;
        glm::vec4 sum(0);
        glm::vec4 last(0);
        while (std::min({cell.x, cell.y, cell.z}) >= 0 && sum.a < 0.99F) {
            const glm::vec4 colour =
                colours_[cell.x + likeness_.size.x * (cell.z + likeness_.size.z * cell.y)];
            if (std::exchange(last, colour) != colour && colour.a > 0)
                sum +=
                    glm::vec4(glm::vec3(colour) * light_on(cell, axis), 1) * colour.a * (1 - sum.a);
            axis = next.x < next.y ? (next.x < next.z ? 0 : 2) : (next.y < next.z ? 1 : 2);
            --cell[axis];
            next[axis] -= 1 / ahead_[axis];
        }
        return sum;
    }

private:
    /// A face in a corner is darker, which brings small shapes out.
    float light_on(Int3 cell, int axis) const {
        float light = std::array{0.5F, 1.1F, 0.76F}[axis];
        ++cell[axis];
        for (int face = 0; face < face_count; ++face) {
            if (axis_of(face) != axis && likeness_[cell + normal_of(face)] != air_cell)
                light *= 0.84F;
        }
        return light;
    }

    const Likeness& likeness_;
    std::vector<glm::vec4> colours_;
    Vec3 ahead_ = -glm::normalize(Vec3(0.72, 0.68, 1));
    Vec3 right_ = glm::normalize(glm::cross(ahead_, Vec3(0, 1, 0)));
    Vec3 up_ = glm::cross(right_, ahead_);
    double reach_ = 1;
};

}  // namespace

content::Image portrait_of(const Likeness& likeness, const content::Catalog& catalog) {
    constexpr int rays = rays_across_a_texel * rays_across_a_texel;
    content::Image image{portrait_side, portrait_side,
                         std::vector<content::Texel>(std::size_t{portrait_side} * portrait_side)};
    if (likeness.cells.empty()) return image;
    const Portraitist portraitist(likeness, catalog);
    for (int at = 0; at < portrait_side * portrait_side; ++at) {
        glm::vec4 sum(0);
        for (int ray = 0; ray < rays; ++ray) {
            const glm::ivec2 point =
                glm::ivec2(at % portrait_side, at / portrait_side) * rays_across_a_texel +
                glm::ivec2(ray % rays_across_a_texel, ray / rays_across_a_texel);
            sum += portraitist.seen_at(
                ((glm::dvec2(point) + 0.5) / (0.5 * portrait_side * rays_across_a_texel) - 1.0) *
                glm::dvec2(1, -1));
        }
        if (sum.a == 0) continue;
        const glm::u8vec3 colour(glm::convertLinearToSRGB(glm::vec3(sum) / sum.a) * 255.0F + 0.5F);
        image.texels[at] = {colour.r, colour.g, colour.b,
                            static_cast<std::uint8_t>(255 * sum.a / rays)};
    }
    return image;
}

}  // namespace inward::game
