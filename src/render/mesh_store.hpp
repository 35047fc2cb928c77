#pragma once

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include <glm/vec4.hpp>

#include "inward/content/catalog.hpp"
#include "inward/mesh/mesh.hpp"
#include "inward/render/gl.hpp"
#include "inward/render/range_pool.hpp"

namespace inward {

/// Every mesh on the graphics card, in one pooled buffer, so that a frame is a few draw calls.
class MeshStore {
public:
    struct Stored {
        std::uint32_t first_quad = 0;
        std::uint32_t quad_count = 0;
        /// Its row in each frame's table of chunks' places.
        std::uint32_t slot = 0;
        std::weak_ptr<const Mesh> mesh;
    };

    explicit MeshStore(const Catalog& catalog);

    /// Uploads the mesh the first time that it is asked for.
    const Stored& find(const std::shared_ptr<const Mesh>& mesh);
    /// Frees the space of meshes that no longer exist. Call it before a frame's first `find`.
    void sweep();

    std::size_t slot_count() const { return slot_count_; }
    void bind(int quads_unit, int looks_unit);

private:
    std::uint32_t take_quads(std::uint32_t count);
    std::uint32_t look_of(Cell cell);

    const Catalog& catalog_;
    gl::Table quads_;
    std::uint32_t capacity_ = 0;
    RangePool free_quads_;
    std::vector<std::uint32_t> free_slots_;
    std::uint32_t slot_count_ = 0;
    std::unordered_map<const Mesh*, Stored> stored_;
    std::vector<Quad> staging_;

    /// A look is a factor on a type's colours, and that type. Each type's own look has its number.
    gl::Table looks_;
    std::vector<glm::vec4> look_rows_;
    std::size_t looks_uploaded_ = 0;
    std::map<Cell, std::uint32_t> tinted_looks_;
};

}  // namespace inward
