// The open chunks as a tree on the graphics card, for res/shaders/open.glsl. A cell that is open
// holds its chunk's slot, and each chunk links back to its parent.
#pragma once

#include "resident_chunks.hpp"
#include "shaders.hpp"

namespace inward::render {

class ChunkTable {
public:
    /// A chunk that is drawn.
    struct Entry {
        const tree::ShownChunk* chunk = nullptr;
        const tree::Brick* brick = nullptr;
        /// Among the entries, and earlier than this one. The first is its own.
        int parent = 0;
        int slot = 0;
        /// It is behind the chunk's own if the brick came late.
        float fade = 1;
    };

    ChunkTable(const tree::Faces& faces, const Shaders& shaders);

    void reserve(std::size_t chunks) { resident_.reserve(chunks); }
    /// `chunks` must outlive the drawing, and must not be empty. Unless it is to `wait`, a chunk
    /// whose brick has not come stays closed.
    void prepare(const tree::ShownChunks& chunks, bool wait);
    bool settled() const { return resident_.settled() && !catching_up_; }

    std::span<const Entry> entries() const { return entries_; }
    bool has_reliefs() const { return has_reliefs_; }
    const gl::Table& rows() const { return table_; }
    void bind(gl::Uniforms& uniforms) const;
    /// Of bricks and looks. The rows are sent in every frame, and do not count.
    std::size_t bytes_uploaded() const {
        return resident_.bricks().bytes_written() + resident_.looks().bytes_written();
    }

private:
    struct Row {
        glm::vec3 eye{0};
        float cell_size = 0;
        /// Its slot plus one, and the step in it.
        std::uint16_t parent = 0;
        Step step;
        /// Five bits for each axis.
        std::uint16_t anchor = 0;
        tree::LookId closed_look = 0;
        /// In 32,768ths.
        std::uint16_t light_share = 0;
        std::uint16_t fade = 0;
        PackedMaterial material{};
    };

    void choose(const tree::ShownChunks& chunks, std::span<const int> slots, bool wait);
    void write_openings();
    void write_rows();
    void hand_down_light();

    ResidentChunks resident_;
    gl::Table table_{GL_RGBA32UI};
    gl::Program inherit_;
    std::optional<gl::Canvas> inherited_light_;

    std::vector<Entry> entries_;
    std::vector<int> entry_of_chunk_;
    /// Each entry's, end to end, and where they start.
    std::vector<ResidentChunks::Opening> openings_;
    std::vector<int> first_openings_;
    /// By slot.
    std::vector<Row> rows_;
    /// The slot of the smallest chunk that holds the eye and is wholly open.
    int eye_slot_ = 0;
    bool has_reliefs_ = false;
    bool catching_up_ = false;
    /// What the inherited light was made from.
    std::pair<std::size_t, double> lit_{};
};

}  // namespace inward::render
