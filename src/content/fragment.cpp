#include "inward/content/fragment.hpp"

#include <map>

#include "inward/content/catalog.hpp"
#include "inward/core/error.hpp"

namespace inward::content {

Fragment::Fragment(Int3 size, const std::function<Cell(Int3)>& block_at) : size_(size) {
    if (glm::clamp(size, 1, max_fragment_side) != size) {
        fail("a fragment is from 1 to ", max_fragment_side, " blocks a side, not ", size.x, "×",
             size.y, "×", size.z);
    }
    cells_.reserve(volume());
    std::map<Cell, std::size_t> places;
    for_each_cell(Int3(0), size - 1, [&](Int3 at) {
        const Cell cell = block_at(at);
        if (!cells_.empty() && palette_[cells_.back()] == cell)
            return cells_.push_back(cells_.back());
        const auto [place, is_new] = places.try_emplace(cell, palette_.size());
        if (place->second > UINT16_MAX) fail("a fragment holds at most 65,536 different blocks");
        if (is_new) palette_.push_back(cell);
        cells_.push_back(static_cast<std::uint16_t>(place->second));
    });
}

Fragment Fragment::cropped() const {
    Int3 low = size_;
    Int3 high(-1);
    for_each_cell(Int3(0), size_ - 1, [&](Int3 at) {
        if ((*this)[at] == air_cell) return;
        low = glm::min(low, at);
        high = glm::max(high, at);
    });
    if (high.x < 0) return *this;
    return {high - low + 1, [&](Int3 at) { return (*this)[low + at]; }};
}

Int3 Fragment::before_turning(Int3 at, int turns) const {
    for (; turns > 0; --turns) at = {at.z, at.y, turned_size(turns).x - 1 - at.x};
    return at;
}

Fragment::Turned::Turned(const Fragment& fragment, int turns, const Catalog& catalog)
    : fragment_(fragment), turns_(turns & 3), catalog_(catalog) {}

Cell Fragment::Turned::block(std::size_t index) const {
    Cell cell = fragment_.palette_[index];
    const Shape& shape = catalog_[cell].shape;
    for (int turn = 0; turn < turns_ && shape.oriented(); ++turn)
        cell.variant = shape.turned(cell.variant);
    return cell;
}

}  // namespace inward::content
