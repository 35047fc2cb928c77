// Quads give each ray a head start: it begins where it first meets a block of the nearer chunks.
#pragma once

#include <unordered_map>

#include "camera.hpp"
#include "chunk_table.hpp"
#include "inward/render/mesh/mesh.hpp"
#include "shaders.hpp"

namespace inward::render {

class QuadPass {
public:
    explicit QuadPass(const Shaders& shaders);

    /// False if quads would not help, or would enclose the eye. Then rays must start from it.
    bool prepare(const ChunkTable& table, const Camera& camera);
    /// Into the target that is bound.
    void draw(const ChunkTable& table, const Camera& camera) const;

    std::size_t quad_count() const { return quads_.size(); }

private:
    struct PlacedQuad {
        Quad quad;
        int slot = 0;
    };
    struct Hull {
        CellMask filled;
        Mesh mesh;
        std::uint64_t last_used = 0;
    };
    /// A chunk that is near enough for quads. Any other is drawn as one cell of its parent.
    struct Choice {
        const ChunkTable::Entry* entry = nullptr;
        /// Among the choices.
        int parent = 0;
        CellMask mask;
        const Hull* hull = nullptr;
    };

    void choose(std::span<const ChunkTable::Entry> entries, const Camera& camera);
    void build();
    void add_facing(const ChunkTable::Entry& entry, const Mesh& mesh);
    void upload();

    bool clip_control_;
    gl::Program program_;
    gl::Table table_{GL_RG32UI};
    gl::Object indices_{gl::Kind::buffer};
    std::size_t indexed_quads_ = 0;

    /// By slot. Each is made again when its mask changes.
    std::unordered_map<int, Hull> hulls_;
    std::vector<Choice> choices_;
    std::vector<int> choice_of_entry_;
    std::uint64_t frame_ = 0;
    std::vector<PlacedQuad> quads_;
};

}  // namespace inward::render
