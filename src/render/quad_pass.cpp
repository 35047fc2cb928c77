#include "quad_pass.hpp"

namespace inward::render {
namespace {

/// A quad must save its pixels more steps than it costs to draw. So a chunk has none if its nearest
/// cells are smaller than this, or if it would have very many, and a crowded picture has none.
constexpr double least_cell_pixels = 40;
constexpr std::size_t most_quads_in_a_chunk = 2000;
constexpr int least_pixels_for_each_quad = 24;
constexpr std::size_t kept_hulls = 256;

bool encloses_eye(const tree::ShownChunk& chunk, const CellMask& filled) {
    const double margin = 2 * nearest_range / chunk.cell_size;
    const Int3 low = glm::max(cell_at(chunk.eye() - margin), 0);
    const Int3 high = glm::min(cell_at(chunk.eye() + margin), chunk_side - 1);
    return glm::all(glm::lessThanEqual(low, high)) && filled.any_in(low, high);
}

}  // namespace

QuadPass::QuadPass(const Shaders& shaders)
    : clip_control_(gl::has_extension("GL_ARB_clip_control")),
      program_(shaders.build("quads", "quads", clip_control_ ? "" : "WRITE_DEPTH")) {}

bool QuadPass::prepare(const ChunkTable& table, const Camera& camera) {
    choose(table.entries(), camera);
    build();
    quads_.clear();
    const Frustum frustum(camera);
    const int most_quads = camera.size.width * camera.size.height / least_pixels_for_each_quad;
    for (Choice& choice : choices_) {
        if (choices_[choice.parent].hull == nullptr) choice.hull = nullptr;
        if (choice.hull == nullptr || !frustum.may_hold(*choice.entry->chunk)) continue;
        add_facing(*choice.entry, choice.hull->mesh);
        if (std::ssize(quads_) > most_quads ||
            encloses_eye(*choice.entry->chunk, choice.hull->filled)) {
            quads_.clear();
            return false;
        }
    }
    upload();
    return choices_.front().hull != nullptr;
}

/// The way that the eye faces plays no part, so turning makes no mesh anew.
void QuadPass::choose(std::span<const ChunkTable::Entry> entries, const Camera& camera) {
    const double farthest = 1 / (camera.pixel_slope() * least_cell_pixels);
    choice_of_entry_.assign(entries.size(), -1);
    choice_of_entry_[0] = 0;
    choices_.assign(1, {entries.data(), 0, entries[0].brick->filled});
    for (std::size_t at = 1; at < entries.size(); ++at) {
        const int parent = choice_of_entry_[entries[at].parent];
        if (parent < 0) continue;
        const tree::ShownChunk& chunk = *entries[at].chunk;
        const tree::Brick& holder = *choices_[parent].entry->brick;
        const double gap = glm::length(
            glm::clamp(Vec3(0), chunk.origin, chunk.origin + chunk.cell_size * chunk_side));
        if (entries[at].fade < 1 || gap > farthest * chunk.cell_size ||
            (gap > 0 && holder.filled[chunk.step] && !holder.exposed[chunk.step])) {
            choices_[parent].mask.set(chunk.step, true);
        } else {
            choice_of_entry_[at] = static_cast<int>(choices_.size());
            choices_.push_back({&entries[at], parent, entries[at].brick->filled});
        }
    }
}

/// Children first, since a parent leaves out those that have quads of their own.
void QuadPass::build() {
    if (hulls_.size() > kept_hulls + choices_.size())
        std::erase_if(hulls_,
                      [this](const auto& entry) { return entry.second.last_used != frame_; });
    ++frame_;
    for (std::size_t at = choices_.size(); at-- > 0;) {
        Choice& choice = choices_[at];
        Hull& hull = hulls_[choice.entry->slot];
        hull.last_used = frame_;
        if (hull.filled != choice.mask) build_mesh(hull.filled = choice.mask, hull.mesh);
        if (hull.mesh.quads.size() <= most_quads_in_a_chunk) choice.hull = &hull;
        if (at != 0)
            choices_[choice.parent].mask.set(choice.entry->chunk->step, choice.hull == nullptr);
    }
}

void QuadPass::add_facing(const ChunkTable::Entry& entry, const Mesh& mesh) {
    const Int3 eye = cell_at(glm::clamp(entry.chunk->eye(), -0.5, chunk_side + 0.5));
    for (int face = 0; face < face_count; ++face) {
        const int layer = eye[axis_of(face)];
        const std::span<const Quad> facing =
            sign_of(face) > 0 ? mesh.in_layers(face, 0, std::max(layer, 0))
                              : mesh.in_layers(face, std::min(layer + 1, chunk_side), chunk_side);
        for (const Quad quad : facing) quads_.push_back({quad, entry.slot});
    }
}

void QuadPass::upload() {
    table_.write(0, std::span(quads_));
    if (quads_.size() <= indexed_quads_) return;
    indexed_quads_ = 2 * quads_.size();
    std::vector<std::uint32_t> indices;
    for (std::uint32_t quad = 0; quad < indexed_quads_; ++quad) {
        for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3}) indices.push_back(quad * 4 + corner);
    }
    glBindBuffer(GL_COPY_WRITE_BUFFER, indices_.id());
    glBufferData(GL_COPY_WRITE_BUFFER, std::ssize(indices) * GLsizeiptr{sizeof indices[0]},
                 indices.data(), GL_STATIC_DRAW);
}

void QuadPass::draw(const ChunkTable& table, const Camera& camera) const {
    constexpr std::array<GLuint, 4> no_plane{};
    constexpr GLfloat farthest = 0;
    glClearBufferuiv(GL_COLOR, 0, no_plane.data());
    glClearBufferfv(GL_DEPTH, 0, &farthest);
    if (quads_.empty()) return;
    if (clip_control_) glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    program_.use()
        .set("quads", table_)
        .set("chunks", table.rows())
        .set("to_clip", glm::mat3(camera.to_clip()));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * quads_.size()), GL_UNSIGNED_INT, nullptr);
    glDisable(GL_DEPTH_TEST);
}

}  // namespace inward::render
