#pragma once

#include "brick_store.hpp"
#include "inward/render/uploads.hpp"
#include "inward/tree/bricks/looks.hpp"
#include "slots.hpp"

namespace inward::render {

/// A type's material, as res/shaders/closed.glsl reads it.
struct PackedMaterial {
    static constexpr std::uint8_t of_texel = 1;
    static constexpr std::uint8_t of_space = 2;
    static constexpr std::uint8_t of_texture = 4;

    /// That of a chunk of this type which lies in one of `outer`. Texels take its shares.
    PackedMaterial within(PackedMaterial outer) const {
        return {(flags & of_texture) != 0 ? shares : outer.shares,
                static_cast<std::uint8_t>((flags | outer.flags) & of_space)};
    }

    glm::u8vec3 shares{0};
    std::uint8_t flags = 0;
};

/// The looks of closed blocks on the graphics card, for res/shaders/closed.glsl.
class LookStore {
public:
    LookStore(const tree::Faces& faces, Uploads& uploads);

    void reserve(std::size_t samples, std::size_t reliefs);
    /// They are there before any later upload is, and stay for as long as they live.
    void add_looks_of(const tree::Brick& brick);
    PackedMaterial material(Cell cell) const {
        return materials_[static_cast<std::size_t>(cell.type)];
    }
    void bind(gl::Uniforms& uniforms) const;
    std::size_t bytes_written() const { return bytes_written_ + samples_.bytes_written(); }

private:
    void add(const tree::Look& look);
    /// Each is none if the driver has no room for it.
    std::optional<int> add_sample(const tree::Look& look);
    std::optional<int> add_relief(const tree::Look& look);
    /// Returns the first swatch of its faces. With no room for turned ones, those are its type's.
    std::size_t add_faces(const tree::Look& look);
    void add_once(const std::shared_ptr<const tree::Look>& look);

    const tree::Faces& faces_;
    Uploads& uploads_;
    std::vector<PackedMaterial> materials_;
    std::vector<std::weak_ptr<const tree::Look>> by_id_;
    gl::Table looks_{GL_RGBA32UI};
    /// The faces of each type, those of turned blocks, and then the octaves of each sample.
    gl::Table swatches_{GL_RG32UI};
    Slots<tree::CubeTexture> turned_slots_;
    std::size_t first_octave_;
    BrickStore samples_;
    Slots<tree::Brick> sample_slots_;
    gl::Table reliefs_{GL_RG32UI};
    Slots<tree::Packed<tree::ReliefTile>> relief_slots_;
    int relief_room_ = 0;
    std::size_t bytes_written_ = 0;
};

}  // namespace inward::render
