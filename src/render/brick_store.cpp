#include "brick_store.hpp"

#include "inward/core/platform.hpp"
#include "inward/tree/bricks/skips.hpp"

namespace inward::render {

std::optional<int> BrickStore::find(const tree::SharedBrick& brick) {
    const auto found = taken_.find(brick.get());
    if (found == taken_.end()) return std::nullopt;
    slots_[found->second].last_used = frame_;
    return found->second;
}

int BrickStore::add(const tree::SharedBrick& brick) {
    if (free_.empty()) make_room();
    const int slot = taken_[brick.get()] = free_.back();
    free_.pop_back();
    slots_[slot] = {brick, frame_};
    write(slot, *brick);
    return slot;
}

int BrickStore::living() const {
    return static_cast<int>(
        std::ranges::count_if(slots_, [](const Slot& slot) { return !slot.brick.expired(); }));
}

void BrickStore::write_cells(int slot, std::span<const tree::LookId, chunk_cells> cells) {
    const std::array words = tree::with_skips(cells);
    cells_.write(slot, std::span(&words, 1));
}

void BrickStore::write(int slot, const tree::Brick& brick) {
    const tree::Brick::Contents contents = brick.contents.unpack();
    write_cells(slot, contents.cells);
    light_.write(place_of_slot(slot) * tree::LightVolume::side, Int3(tree::LightVolume::side),
                 contents.light.corners().data());
}

void BrickStore::make_room() {
    std::erase_if(taken_, [this](const auto& entry) {
        Slot& slot = slots_[entry.second];
        if (slot.last_used == frame_ && !slot.brick.expired()) return false;
        slot = {};
        free_.push_back(entry.second);
        return true;
    });
    if (free_.size() < slots_.size() / 64) grow();
}

void BrickStore::grow() {
    const int old_layers = capacity() / slots_in_a_layer;
    const int layers = old_layers + 1 + old_layers / 8;
    for (int slot = layers * slots_in_a_layer; slot-- > capacity();) free_.push_back(slot);
    slots_.resize(std::size_t{slots_in_a_layer} * layers);
    // The old ones go first, so that there are never two.
    cells_ = gl::Table(GL_R32UI);
    light_ = gl::Volume(Int3(1));
    // Under software OpenGL they come fresh from the system, on top of what the heap holds idle.
    platform::return_free_memory();
    cells_.reserve(slots_.size() * chunk_cells * sizeof(std::uint32_t));
    light_ = gl::Volume(Int3(16, 16, layers) * tree::LightVolume::side);
    for (int slot = 0; slot < capacity(); ++slot) {
        if (const tree::SharedBrick brick = slots_[slot].brick.lock()) write(slot, *brick);
    }
}

}  // namespace inward::render
