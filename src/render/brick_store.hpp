#pragma once

#include <optional>
#include <unordered_map>

#include "inward/render/gl.hpp"
#include "inward/tree/bricks/brick.hpp"

namespace inward::render {

/// Volumes of light lie in a texture in rows of 16, and in layers of 16 rows.
inline constexpr int slots_in_a_layer = 256;
inline Int3 place_of_slot(int slot) {
    return {slot % 16, slot / 16 % 16, slot / slots_in_a_layer};
}

/// Bricks on the graphics card, each in a numbered slot.
class BrickStore {
public:
    BrickStore() { grow(); }

    /// From now on, a brick's slot may be given away unless `find` is asked for it. Until this is
    /// first called, a brick keeps its slot for as long as it lives.
    void begin_frame() { ++frame_; }
    std::optional<int> find(const tree::SharedBrick& brick);
    int add(const tree::SharedBrick& brick);
    /// The brick's own cells come back when the capacity grows.
    void write_cells(int slot, std::span<const tree::LookId, chunk_cells> cells);

    int capacity() const { return static_cast<int>(slots_.size()); }
    int living() const;
    const gl::Table& cells() const { return cells_; }
    const gl::Volume& light() const { return light_; }

private:
    struct Slot {
        /// Bricks come from `make_shared`, so this keeps a dead one's address from being used
        /// again.
        std::weak_ptr<const tree::Brick> brick;
        std::uint64_t last_used = 0;
    };

    void make_room();
    void grow();
    void write(int slot, const tree::Brick& brick);

    gl::Table cells_{GL_R32UI};
    gl::Volume light_{Int3(1)};
    std::vector<Slot> slots_;
    std::vector<int> free_;
    std::unordered_map<const tree::Brick*, int> taken_;
    std::uint64_t frame_ = 0;
};

}  // namespace inward::render
