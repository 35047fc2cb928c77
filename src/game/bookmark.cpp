#include "inward/game/bookmark.hpp"

#include <cmath>

namespace inward {

bool Bookmark::pick_up(const Node& block, Parcel as) {
    if (!lies_in(block)) return false;
    parcel = as;
    parcel_depth = block.depth();
    return true;
}

bool Bookmark::put_down(Parcel from, Node& block) {
    if (!carried() || parcel != from) return false;
    const Path path = eye_block()->path();
    NodeRef moved = &block;
    for (Depth at = parcel_depth; at < std::ssize(path) && moved->depth() < max_depth; ++at)
        moved = moved->child(path[at]);

    const Vec3 corner(moved->step().xyz());
    eye = {moved->parent(), corner + glm::fract(eye.offset)};
    // The sum can round up into the next block.
    for (int axis = 0; axis < 3; ++axis)
        eye.offset[axis] = std::min(eye.offset[axis], std::nextafter(corner[axis] + 1, 0.0));
    // The first level and the last have only some of the sizes.
    if (depth() == 1 || depth() == max_depth) size = 0;
    parcel = 0;
    parcel_depth = 0;
    return true;
}

const Pose& place_of(const Bookmark& bookmark, std::string_view what) {
    if (bookmark.carried())
        fail(what, " is inside a block that you picked up; put that down first");
    return bookmark;
}

}  // namespace inward
