#pragma once

#include "brick_store.hpp"
#include "inward/tree/bricks/looks.hpp"

namespace inward::render {

/// The looks of closed blocks on the graphics card, for res/shaders/closed.glsl.
class LookStore {
public:
    explicit LookStore(const tree::Faces& faces);

    /// They stay for as long as they live.
    void add_looks_of(const tree::Brick& brick);
    /// Gives back the room of a table that is mostly empty, as after leaving a landscape.
    void shed();
    void bind(gl::Uniforms& uniforms) const;

private:
    void add(const tree::Look& look);
    void add_again(bool (*wanted)(const tree::Look&));
    void write_octaves(int slot, const tree::Look& look);
    void make_room_for_octaves();
    int add_relief(const tree::Look& look);
    void write_relief(std::size_t slot);
    void make_room_for_reliefs();

    const tree::Faces& faces_;
    std::vector<std::weak_ptr<const tree::Look>> by_id_;
    gl::Table looks_{GL_RGBA32UI};
    /// The faces, and then the octaves of each sample.
    gl::Table swatches_{GL_RG32UI};
    std::size_t first_octave_ = faces_.textures().size_bytes() / sizeof(tree::PackedSwatch);
    int octave_slots_ = 0;
    BrickStore samples_;
    gl::Table reliefs_{GL_RG32UI};
    std::vector<std::weak_ptr<const tree::Packed<tree::ReliefTile>>> relief_slots_;
    std::size_t relief_room_ = 0;
};

}  // namespace inward::render
