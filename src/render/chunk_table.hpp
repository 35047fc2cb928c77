// The open chunks in view as a tree on the graphics card, for res/shaders/open.glsl. A cell that is
// open holds its chunk's slot, and each chunk links back to its parent.
#pragma once

#include "camera.hpp"
#include "look_store.hpp"

namespace inward::render {

class ChunkTable {
public:
    struct Entry {
        const tree::ShownChunk* chunk = nullptr;
        /// Never null.
        const tree::SharedBrick* brick = nullptr;
        /// Among the entries, and earlier than this one. The first is its own.
        int parent = 0;
        int slot = 0;
        /// The light of the levels above, at its corners.
        std::array<tree::Light, 8> inherited{};
    };

    explicit ChunkTable(const tree::Faces& faces) : looks_(faces) {}

    /// `chunks` must outlive the drawing, and must not be empty.
    void prepare(const tree::ShownChunks& chunks, const Frustum& frustum);

    std::span<const Entry> entries() const { return entries_; }
    const gl::Table& rows() const { return table_; }
    void bind(gl::Uniforms& uniforms) const;

private:
    struct Row {
        glm::vec3 eye;
        float cell_size;
        int parent_slot;
        /// Five bits for each axis, and the look from bit 16.
        int anchor_and_closed_look;
        float light_share;
        float fade;
    };

    /// A brick's open cells, and their chunks' slots.
    struct Openings {
        std::vector<std::pair<Step, int>> wanted;
        std::vector<std::pair<Step, int>> written;
        /// Null while there are none.
        std::unique_ptr<tree::Brick::Contents> unpacked;
    };

    void choose(const tree::ShownChunks& chunks, const Frustum& frustum);
    void find_slots();
    void write_openings();
    void write_cells(const Entry& entry, Openings& openings);
    void write_rows();
    void write_inherited_light();

    LookStore looks_;
    BrickStore bricks_;
    gl::Table table_{GL_RGBA32UI};
    gl::Volume inherited_light_{Int3(1)};
    /// They stand in for the bricks of chunks that have none.
    std::vector<tree::SharedBrick> empty_bricks_;

    std::vector<Entry> entries_;
    std::vector<int> entry_of_chunk_;
    /// The slot of the smallest chunk that holds the eye and is wholly open.
    int eye_slot_ = 0;
    // By slot.
    std::vector<Openings> openings_;
    std::vector<Row> rows_;
    std::vector<glm::u8vec4> inherited_texels_;
};

}  // namespace inward::render
