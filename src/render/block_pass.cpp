#include "block_pass.hpp"

#include <algorithm>

namespace inward {
namespace {

/// As many as 16-bit indices reach, and more than one group of a mesh can have.
constexpr std::uint32_t most_quads_in_range = 1 << 14;
constexpr GLsizei batch_indices = 6 * 100'000;
constexpr std::array<std::uint16_t, 6> quad_corners{0, 1, 2, 0, 2, 3};

}  // namespace

void BlockPass::Ranges::clear() {
    index_counts.clear();
    first_vertices.clear();
    quads = 0;
}

void BlockPass::Ranges::add(std::uint32_t first_quad, std::uint32_t count) {
    if (count == 0) return;
    quads += count;
    const auto first_vertex = static_cast<GLint>(first_quad * 4);
    const auto indices = static_cast<GLsizei>(count * 6);
    if (!index_counts.empty() &&
        first_vertices.back() + index_counts.back() / 6 * 4 == first_vertex &&
        index_counts.back() + indices <= GLsizei{most_quads_in_range * 6}) {
        index_counts.back() += indices;
        return;
    }
    index_counts.push_back(indices);
    first_vertices.push_back(first_vertex);
    no_offsets.resize(std::max(no_offsets.size(), index_counts.size()));
}

void BlockPass::Ranges::draw(bool in_batches) {
    for (std::size_t first = 0, end = 0; first < index_counts.size(); first = end) {
        for (GLsizei indices = 0;
             end < index_counts.size() && (!in_batches || indices < batch_indices);) {
            indices += index_counts[end++];
        }
        if (first > 0) glFinish();
        glMultiDrawElementsBaseVertex(GL_TRIANGLES, &index_counts[first], GL_UNSIGNED_SHORT,
                                      no_offsets.data(), static_cast<GLsizei>(end - first),
                                      &first_vertices[first]);
    }
}

BlockPass::BlockPass(const Catalog& catalog) : store_(catalog) {
    std::vector<std::uint16_t> indices;
    for (std::uint32_t quad = 0; quad < most_quads_in_range; ++quad) {
        for (const std::uint16_t corner : quad_corners)
            indices.push_back(static_cast<std::uint16_t>(quad * 4 + corner));
    }
    glBindBuffer(GL_COPY_WRITE_BUFFER, indices_.id());
    glBufferData(GL_COPY_WRITE_BUFFER, std::ssize(indices) * GLsizeiptr{sizeof indices[0]},
                 indices.data(), GL_STATIC_DRAW);
}

void BlockPass::prepare(const Scene& scene, const Camera& camera) {
    store_.sweep();
    visible_.clear();
    for (const ShownChunk& chunk : scene.chunks) {
        const double half_side = chunk.cell_size * chunk_side / 2;
        const Vec3 centre = chunk.origin + half_side;
        // A chunk's own quads lie beyond those of the chunks opened inside it.
        const double distance = glm::length(centre) + 2 * half_side;
        if (camera.may_see(centre, half_side))
            visible_.push_back({distance, &chunk, &store_.find(*chunk.mesh)});
    }
    std::ranges::stable_sort(visible_, {}, &Visible::distance);

    opaque_.clear();
    translucent_.clear();
    place_rows_.resize(2 * store_.slot_count());
    for (const Visible& visible : visible_) {
        const std::size_t row = std::size_t{2} * visible.stored->slot;
        place_rows_[row] = {visible.chunk->origin, visible.chunk->cell_size};
        place_rows_[row + 1].x = visible.chunk->salt;
        add_opaque(visible);
    }
    std::for_each(visible_.rbegin(), visible_.rend(), [this](const Visible& visible) {
        for (int face = 0; face < face_count; ++face)
            add_group(translucent_, visible, Layer::translucent, face);
    });
    if (visible_.empty()) return;

    glBindBuffer(GL_COPY_WRITE_BUFFER, places_.buffer.id());
    glBufferData(GL_COPY_WRITE_BUFFER, std::ssize(place_rows_) * GLsizeiptr{sizeof(glm::vec4)},
                 place_rows_.data(), GL_STREAM_DRAW);
    places_.bind(GL_RGBA32F, places_unit);
    store_.bind(quads_unit, looks_unit);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
}

void BlockPass::add_opaque(const Visible& visible) {
    const ShownChunk& chunk = *visible.chunk;
    const Vec3 eye = -chunk.origin / chunk.cell_size;
    for (const Layer layer : {Layer::open, Layer::covered}) {
        for (int face = 0; face < face_count; ++face) {
            const double along = eye[axis_of(face)];
            const bool may_face_the_eye = sign_of(face) > 0 ? along > 1 : along < chunk_side - 1;
            if (may_face_the_eye &&
                (layer == Layer::open || (chunk.uncovered_faces >> face & 1) != 0)) {
                add_group(opaque_, visible, layer, face);
            }
        }
    }
}

void BlockPass::add_group(Ranges& ranges, const Visible& visible, Layer layer, int face) {
    const auto& starts = (*visible.chunk->mesh)->starts;
    const int group = Mesh::group(layer, face);
    ranges.add(visible.stored->first_quad + starts[group], starts[group + 1] - starts[group]);
}

}  // namespace inward
