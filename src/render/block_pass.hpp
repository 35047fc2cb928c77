#pragma once

#include <vector>

#include "camera.hpp"
#include "mesh_store.hpp"

namespace inward {

/// Picks the quads that a camera may see, and draws them in two calls.
class BlockPass {
public:
    /// Texture units, as blocks.vert and blocks.frag read them.
    enum Unit { atlas_unit, quads_unit, looks_unit, places_unit };

    explicit BlockPass(const Catalog& catalog);

    void prepare(const Scene& scene, const Camera& camera);
    /// Near to far.
    void draw_opaque() { opaque_.draw(in_batches_); }
    /// Far to near, by chunk.
    void draw_translucent() { translucent_.draw(in_batches_); }

    std::size_t quad_count() const { return opaque_.quads + translucent_.quads; }

private:
    struct Ranges {
        void clear();
        void add(std::uint32_t first_quad, std::uint32_t count);
        void draw(bool in_batches);

        std::vector<GLsizei> index_counts;
        std::vector<GLint> first_vertices;
        std::vector<void*> no_offsets;
        std::size_t quads = 0;
    };

    struct Visible {
        double distance;
        const ShownChunk* chunk;
        const MeshStore::Stored* stored;
    };

    static void add_group(Ranges& ranges, const Visible& visible, Layer layer, int face);
    void add_opaque(const Visible& visible);

    /// Software OpenGL queues every triangle that it has not drawn yet, at hundreds of bytes each.
    bool in_batches_ = gl::is_software();
    MeshStore store_;
    gl::Object indices_{gl::Kind::buffer};
    /// Two rows for each slot: its origin and cell size, then its salt.
    gl::Table places_;
    std::vector<glm::vec4> place_rows_;
    std::vector<Visible> visible_;
    Ranges opaque_;
    Ranges translucent_;
};

}  // namespace inward
