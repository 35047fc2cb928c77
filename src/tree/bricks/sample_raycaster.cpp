#include "sample_raycaster.hpp"

#include <cmath>

#include "inward/core/random.hpp"

namespace inward::tree {
namespace {

constexpr float spent = 0.02F;
constexpr int most_neighbours_crossed = 2;

/// Along a face's width and height, and into it.
struct FaceRay {
    glm::vec2 within_texel;
    glm::vec3 direction;
};

/// A point of a disc, lifted onto the half sphere, has the spread of Lambert's cosine law.
glm::vec3 lambert_direction(Random& random) {
    while (true) {
        const auto across = static_cast<float>(2 * random.fraction() - 1);
        const auto up = static_cast<float>(2 * random.fraction() - 1);
        const float rest = 1 - across * across - up * up;
        if (rest > 0 && across != 0 && up != 0) return {across, up, std::sqrt(rest)};
    }
}

const FaceRay& nth_ray(std::size_t number) {
    constexpr std::size_t count = 8192;
    static const std::vector<FaceRay> series = [] {
        std::vector<FaceRay> rays(count);
        Random random(1);
        for (FaceRay& ray : rays) {
            ray.within_texel.x = static_cast<float>(random.fraction());
            ray.within_texel.y = static_cast<float>(random.fraction());
            ray.direction = lambert_direction(random);
        }
        return rays;
    }();
    return series[number % count];
}

template <class Vector>
Vector on_face(int face, Vector along) {
    if (axis_of(face) == 0) return {along.z, along.y, along.x};
    return axis_of(face) == 1 ? Vector(along.x, along.z, along.y) : along;
}

}  // namespace

SampleRaycaster::SampleRaycaster(const SampleInterior& sample, const Faces& faces,
                                 Lighting lighting)
    : sample_(sample),
      faces_(faces),
      lighting_(lighting),
      glows_(faces.catalog()[sample.setting.cell].glow != 0) {
    for (const Cell cell : sample.blocks.palette()) {
        Entry& entry =
            entries_.emplace_back(Entry{cell, faces.kind(cell) == Faces::Kind::medium, {}});
        for (int face = 0; face < face_count; ++face) entry.means[face] = faces.mean(cell, face);
    }
}

Swatch SampleRaycaster::meet(Step cell, int face, Cell& medium) const {
    const Entry& entry = entries_[sample_.blocks.indices()[cell.index()]];
    if (entry.cell == medium) return {};
    return entry.medium ? faces_.meet(entry.cell, face, medium) : entry.means[face];
}

Swatch SampleRaycaster::lit(Swatch swatch, glm::vec3 point) const {
    if (lighting_ == Lighting::none) return swatch;
    const Light light = sample_.light.at(point);
    // A block that glows has its lamplight from the level above already.
    if (!glows_) swatch.emitted += swatch.reflected * lamplight_of(light);
    swatch.reflected *= light.a * light.a;
    return swatch;
}

std::span<const SampleRaycaster::Passage> SampleRaycaster::look_in(int face, int texel) {
    const int far_side = sign_of(face) > 0 ? 1 : 0;
    const Int3 first(texel % chunk_side, texel / chunk_side, far_side * (chunk_side - 1));
    const Int3 cell = on_face(face, first);
    Cell medium = sample_.setting.fluid;
    float left = 1;
    if (!sample_.exposed(face)) left -= meet(Step(cell + normal_of(face)), face, medium).cover;
    const FaceRay& ray = nth_ray(rays_++);
    if (left <= spent) return {};

    const glm::vec3 within = on_face(face, glm::vec3(ray.within_texel, far_side));
    const glm::vec3 direction = on_face(face, ray.direction * glm::vec3(1, 1, -sign_of(face)));
    const glm::vec3 ahead = glm::step(0.0F, direction);
    const glm::vec3 per_cell = glm::abs(1.0F / direction);
    const Int3 signs = Int3(ahead) * 2 - 1;
    glm::vec3 origin = glm::vec3(cell) + within;
    glm::vec3 borders = glm::abs(ahead - within) * per_cell;

    std::size_t count = 0;
    float range = 0;
    Int3 at = cell;
    for (int entered = face, neighbours = 0; left > spent;) {
        Passage& passage =
            way_[count++] = {Step(at), entered, left, meet(Step(at), entered, medium)};
        if (passage.met.cover != 0) {
            passage.met = lit(passage.met * left, origin + direction * range);
            left -= passage.met.cover;
        }
        // Which axis comes next is a toss-up, so nothing here branches on it.
        range = std::min({borders.x, borders.y, borders.z});
        const int not_z = static_cast<int>(borders.z != range);
        const int along_y = not_z & static_cast<int>(borders.y == range);
        const Int3 along(not_z ^ along_y, along_y, 1 - not_z);
        const int axis = along.y + 2 * along.z;
        borders += glm::vec3(along) * per_cell;
        at += along * signs;
        entered = face_towards(axis, -signs[axis]);
        if (inside_chunk(at)) continue;
        if (axis == axis_of(face) || sample_.exposed(opposite(entered)) ||
            ++neighbours > most_neighbours_crossed)
            break;
        at -= along * signs * chunk_side;
        origin -= along * signs * chunk_side;
    }
    return {way_.data(), count};
}

}  // namespace inward::tree
