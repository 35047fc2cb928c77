#include "inward/tree/bricks/faces.hpp"

#include <utility>

#include "sample_raycaster.hpp"

namespace inward::tree {
namespace {

constexpr int texels_per_face = chunk_side * chunk_side;
constexpr int rays_per_texel = 6;
/// Each round gives a type the mean of the types inside it. The means of a fractal never come to
/// rest, but after two rounds the next changes too little to see.
constexpr int mean_rounds = 2;
/// Of a clear block's cells, for it to be a medium.
constexpr double least_share_of_itself = 0.8;

/// What glows differs a little from face to face, or it would have no shape.
constexpr std::array<float, face_count> glow_by_face{0.54F, 0.7F, 0.44F, 1, 0.62F, 0.82F};

Swatch declared_swatch(const content::BlockType& type, int face) {
    // Against daylight. The brightest outshine it, and bloom.
    const float glow = type.glow * (1.4F + 1.6F * type.glow * type.glow * type.glow);
    const glm::vec2 facing(axis_of(face) == 0 ? 1 : 0, axis_of(face) == 1 ? 1 : 0);
    return Swatch{type.colour * (1 - type.glow), type.colour * (glow * glow_by_face[face]), facing,
                  1} *
           type.opacity;
}

Material declared_material(const content::BlockType& type, Faces::Kind kind) {
    const bool soft = type.matter == content::Matter::soft;
    const bool smooth =
        (kind == Faces::Kind::medium && !soft) || type.matter == content::Matter::liquid;
    const float metal = type.metal.value_or(0);
    return {1 - type.roughness.value_or(smooth ? 0.05F : 1 - 0.7F * metal), metal,
            type.translucency.value_or(soft ? 0.5F : 0)};
}

Faces::Kind kind_of(const content::BlockType& type, const std::optional<SampleInterior>& sample) {
    if (!sample) return type.opaque() ? Faces::Kind::plain : Faces::Kind::medium;
    const int itself =
        sample->blocks.where([&](Cell cell) { return cell == sample->setting.cell; }).count();
    return !type.opaque() && itself >= least_share_of_itself * chunk_cells ? Faces::Kind::medium
                                                                           : Faces::Kind::detailed;
}

Swatch seen_at(SampleRaycaster& raycaster, int face, int texel, int rays) {
    Swatch sum;
    for (int ray = 0; ray < rays; ++ray) {
        for (const SampleRaycaster::Passage& passage : raycaster.look_in(face, texel))
            sum += passage.met;
    }
    return sum * (1 / static_cast<float>(rays));
}

template <class Texel>
FaceTexture with_mipmaps(Texel&& swatch_at) {
    std::array<Swatch, std::tuple_size_v<FaceTexture>> swatches;
    for (int texel = 0; texel < texels_per_face; ++texel) swatches[texel] = swatch_at(texel);
    for (int side = chunk_side, first = 0; side > 1; first += side * side, side /= 2) {
        for (int texel = 0; texel < side * side; ++texel) {
            swatches[first + side * side + texel % side / 2 + texel / side / 2 * (side / 2)] +=
                swatches[first + texel] * 0.25F;
        }
    }
    FaceTexture texture;
    std::ranges::transform(swatches, texture.begin(),
                           [](const Swatch& swatch) { return PackedSwatch(swatch); });
    return texture;
}

}  // namespace

Faces::Faces(generation::Generator& generator) : catalog_(generator.catalog()) {
    // On its own and flush with its cube, as that is the shape that it is drawn with.
    std::vector<std::optional<SampleInterior>> samples;
    for (const content::BlockType& type : catalog_.types()) {
        const Setting alone{{static_cast<BlockId>(types_.size())}, air_cell, all_faces, true, 0};
        // A mosaic is a piece of the texture around it, and its tint is that piece's mean.
        const bool sampled = type.has_interior() && !type.mosaic && alone.cell != realm_cell;
        auto& sample =
            samples.emplace_back(sampled ? SampleInterior::make(alone, generator) : std::nullopt);
        Type& own = types_.emplace_back();
        own.kind = kind_of(type, sample);
        if (own.kind != Kind::detailed) sample.reset();
        own.material = declared_material(type, own.kind);
        const bool failed = own.kind == Kind::plain && sampled;
        for (int face = 0; face < face_count; ++face)
            own.means[face] = declared_swatch(failed ? catalog_[error_cell] : type, face);
    }

    for (int round = 0; round < mean_rounds; ++round) {
        std::vector<Type> next = types_;
        for (std::size_t id = 0; id < samples.size(); ++id) {
            if (samples[id]) next[id] = mean_of(*samples[id]);
        }
        types_ = std::move(next);
    }

    for (std::size_t id = 0; id < samples.size(); ++id) {
        for (int face = 0; face < face_count; ++face) {
            if (!samples[id]) {
                textures_.emplace_back().fill(PackedSwatch(types_[id].means[face]));
                continue;
            }
            SampleRaycaster raycaster(*samples[id], *this, SampleRaycaster::Lighting::own);
            textures_.push_back(with_mipmaps(
                [&](int texel) { return seen_at(raycaster, face, texel, rays_per_texel); }));
        }
    }
}

Faces::Type Faces::mean_of(const SampleInterior& sample) const {
    Type mean{Kind::detailed, {}, material(sample.setting.cell)};
    glm::vec4 materials(0);
    SampleRaycaster raycaster(sample, *this, SampleRaycaster::Lighting::none);
    for (int texel = 0; texel < face_count * texels_per_face; ++texel) {
        const int face = texel / texels_per_face;
        for (const SampleRaycaster::Passage& passage :
             raycaster.look_in(face, texel % texels_per_face)) {
            mean.means[face] += passage.met * (1.0F / texels_per_face);
            const Material& met = material(sample.blocks[passage.cell]);
            materials += glm::vec4(met.gloss, met.metal, met.translucency, 1) * passage.met.cover;
        }
    }
    if (materials.w > 0 && !catalog_[sample.setting.cell].textured())
        mean.material = {materials.x / materials.w, materials.y / materials.w,
                         materials.z / materials.w};
    return mean;
}

Swatch Faces::mean(Cell cell, int face) const {
    const Swatch& own = of(cell).means[face];
    return cell.variant == 0 ? own : own.tinted(catalog_.tint(cell));
}

Swatch Faces::meet(Cell cell, int face, Cell& medium) const {
    if (cell == medium) return {};
    if (kind(cell) != Kind::medium) return mean(cell, face);
    const Cell left = std::exchange(medium, cell);
    if (cell != air_cell) return mean(cell, face);
    return mean(left, face) * (catalog_[left].matter == content::Matter::liquid
                                   ? liquid_leaving_share
                                   : leaving_share);
}

}  // namespace inward::tree
