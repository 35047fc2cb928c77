#include "inward/render/faces.hpp"

#include <numeric>

#include "inward/core/error.hpp"
#include "inward/mesh/mesh.hpp"
#include "inward/script/script_host.hpp"

namespace inward {
namespace {

/// How dark the far end of a hole is.
constexpr float deepest_shade = 0.5F;

/// A block on its own and flush with its cube, as that is the shape that it is drawn with.
Blocks typical_interior(Cell cell, ScriptHost& host) {
    Surroundings alone;
    alone.neighbours[Int3(0)] = cell;
    alone.placed = true;
    for (std::size_t corner = 0; corner < alone.corners.size(); ++corner)
        alone.corners[corner] = corner;
    try {
        return host.run(alone).blocks;
    } catch (const Error&) {
        return Blocks(error_cell);  // The generator reports it, if the block is ever opened.
    }
}

/// How each type looks as a single texel, by its id.
using Swatches = std::vector<glm::vec4>;

/// What is seen straight in from one cell of a face.
glm::vec4 look_in(const Blocks& blocks, Int3 cell, int face, const BlockType& whole,
                  const Swatches& swatches, const Catalog& catalog) {
    for (int depth = 0; depth < chunk_side; ++depth, cell -= normal_of(face)) {
        const Cell seen = blocks[Step(cell)];
        const BlockType& type = catalog[seen];
        const glm::vec4 swatch = swatches[static_cast<std::size_t>(seen.type)];
        const Colour colour = Colour(swatch) * catalog.tint(seen);
        if (!whole.opaque()) {
            return type.opacity > 0 ? glm::vec4(colour, type.opaque() ? 1 : swatch.a)
                                    : glm::vec4(whole.colour, whole.opacity / 2);
        }
        if (type.opacity == 0) continue;
        const float shade = glm::mix(deepest_shade, 1.0F, 3.0F / static_cast<float>(3 + depth));
        return {colour * shade, type.opaque() ? swatch.a : 0};
    }
    return {whole.colour * deepest_shade, 0};
}

FaceTexture bake_face(const Blocks& blocks, int face, const BlockType& whole,
                      const Swatches& swatches, const Catalog& catalog) {
    FaceTexture texture;
    Int3 cell = glm::max(normal_of(face), 0) * (chunk_side - 1);
    for (int texel = 0; texel < std::ssize(texture); ++texel) {
        cell[width_axis(face)] = texel % chunk_side;
        cell[height_axis(face)] = texel / chunk_side;
        texture[texel] = look_in(blocks, cell, face, whole, swatches, catalog);
    }
    return texture;
}

}  // namespace

std::vector<FaceTexture> bake_faces(const Catalog& catalog) {
    ScriptHost host(catalog);
    std::vector<Blocks> interiors;
    Swatches plain;
    for (const BlockType& type : catalog.types()) {
        interiors.push_back(typical_interior({static_cast<BlockId>(interiors.size())}, host));
        plain.emplace_back(type.colour, type.opaque() ? type.glow : type.opacity);
    }
    std::vector<FaceTexture> faces(interiors.size() * face_count);
    for (int face = 0; face < face_count; ++face) {
        // The second round gives each texel the mean of its block's own face, as opening will show
        // it.
        Swatches swatches = plain;
        for (int round = 0; round < 2; ++round) {
            const Swatches before = swatches;
            for (std::size_t id = 0; id < interiors.size(); ++id) {
                const FaceTexture& texture = faces[id * face_count + face] =
                    bake_face(interiors[id], face, catalog.types()[id], before, catalog);
                swatches[id] = std::accumulate(texture.begin(), texture.end(), glm::vec4(0)) /
                               static_cast<float>(texture.size());
            }
        }
    }
    return faces;
}

}  // namespace inward
