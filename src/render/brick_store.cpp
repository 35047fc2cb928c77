#include "brick_store.hpp"

#include "inward/core/error.hpp"
#include "inward/tree/bricks/skips.hpp"

namespace inward::render {
namespace {

/// Volumes of light lie in a texture in rows of 16, and in layers of 16 rows.
constexpr int slots_in_a_layer = 256;
constexpr int volume_side = tree::LightVolume::side;

}  // namespace

UnpackedBrick::UnpackedBrick(const tree::Brick& brick)
    : contents(brick.contents.unpack()), cells_with_skips(tree::with_skips(contents.cells)) {}

void BrickStore::reserve(std::size_t slots) {
    if (std::cmp_less_equal(slots, capacity_)) return;
    const int layers =
        std::min({static_cast<int>(slots - 1) / slots_in_a_layer + 1,
                  tree::first_open_chunk / slots_in_a_layer - 1,
                  gl::limit(GL_MAX_3D_TEXTURE_SIZE) / volume_side,
                  gl::limit(GL_MAX_TEXTURE_BUFFER_SIZE) / chunk_cells / slots_in_a_layer});
    if (layers == 0 || gl::limit(GL_MAX_3D_TEXTURE_SIZE) < 16 * volume_side)
        fail("the graphics driver's textures are too small for Inward");
    if (layers * slots_in_a_layer <= capacity_) return;
    cells_.reserve(sizeof(UnpackedBrick::cells_with_skips) * slots_in_a_layer * layers);
    if (capacity_ == 0) {
        light_ = gl::Volume(Int3(16, 16, layers) * volume_side);
    } else {
        light_.deepen(layers * volume_side);
    }
    capacity_ = layers * slots_in_a_layer;
}

void BrickStore::write(int slot, const UnpackedBrick& brick) {
    write_cells(slot, Step(), brick.cells_with_skips);
    light_.write(Int3(slot % 16, slot / 16 % 16, slot / slots_in_a_layer) * volume_side,
                 Int3(volume_side), brick.contents.light.corners().data());
    bytes_written_ += sizeof brick.contents.light;
}

void BrickStore::write_cells(int slot, Step first, std::span<const std::uint32_t> cells) {
    cells_.write(std::size_t{chunk_cells} * slot + first.index(), cells);
    bytes_written_ += cells.size_bytes();
}

}  // namespace inward::render
