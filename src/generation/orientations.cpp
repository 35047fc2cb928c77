#include "inward/generation/orientations.hpp"

#include "inward/generation/planet/globe.hpp"

namespace inward::generation {

Orientations::Orientations(const Site& chunk, const content::Catalog& catalog)
    : outer_(chunk.orientation()) {
    const Site* site = &chunk;
    // Both in the chunk's cells.
    Int3 corner(0);
    for (int width = chunk_side; width <= Globe::width; width *= chunk_side) {
        const Cell cell = site->cell();
        if (cell != realm_cell && cell != air_cell) {
            if (catalog.globe_in(cell.type) == nullptr) return;
            outer_ = site->orientation();
            blocks_per_cell_ = Globe::width / width;
            corner_ = corner * blocks_per_cell_ - Globe::width / 2;
            return;
        }
        if (site->placed() || site->parent() == nullptr) return;
        corner += site->step().xyz() * width;
        site = site->parent();
    }
}

Orientation Orientations::at(Vec3 point) const {
    if (blocks_per_cell_ == 0) return outer_;
    const Vec3 place = Vec3(corner_) + point * static_cast<double>(blocks_per_cell_);
    return outer_ * Orientation::upright(Globe::side_of(outer_.inverse()(place)));
}

/// A side's blocks make a pyramid, which holds any box whose corners it holds.
bool Orientations::uniform() const {
    if (blocks_per_cell_ == 0) return true;
    bool same = true;
    for_each_cell(Int3(0), Int3(1), [&](Int3 corner) {
        same = same && of(Step(corner * (chunk_side - 1))) == of(Step());
    });
    return same;
}

}  // namespace inward::generation
