#pragma once

#include "inward/render/gl.hpp"
#include "inward/tree/bricks/brick.hpp"

namespace inward::render {

/// A brick as the shaders read it. Any thread may make one.
struct UnpackedBrick {
    explicit UnpackedBrick(const tree::Brick& brick);

    tree::Brick::Contents contents;
    std::array<std::uint32_t, chunk_cells> cells_with_skips;
};

/// Bricks on the graphics card, each in a numbered slot.
class BrickStore {
public:
    /// It has as many slots as the driver allows, if that is fewer. It keeps what it holds.
    void reserve(std::size_t slots);
    int capacity() const { return capacity_; }

    void write(int slot, const UnpackedBrick& brick);
    void write_cells(int slot, Step first, std::span<const std::uint32_t> cells);

    const gl::Table& cells() const { return cells_; }
    const gl::Volume& light() const { return light_; }
    std::size_t bytes_written() const { return bytes_written_; }

private:
    gl::Table cells_{GL_R32UI};
    gl::Volume light_{Int3(1)};
    int capacity_ = 0;
    std::size_t bytes_written_ = 0;
};

}  // namespace inward::render
