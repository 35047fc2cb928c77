// The shape of a whole planet: a cube of six level sides, in the middle of its block.
//
// Each side is a landscape in its own axes, and has the blocks that lie farther out along its up
// than along any other axis. In the landscape's coordinates the sides lie in a row along x, a
// block's width apart and the top one first, so all that builds columns takes them for one flat
// land.
#pragma once

#include "inward/content/landscape.hpp"
#include "inward/core/orientation.hpp"

namespace inward::generation {

/// In degrees north and east.
struct Coordinates {
    double latitude = 0;
    double longitude = 0;
};

/// Places that are not in the landscape's coordinates count from the middle, in the globe's own
/// axes.
class Globe {
public:
    /// Of its block.
    static constexpr int width = 4096;
    /// Where two sides have equal claim to a block, the earlier has it.
    static constexpr std::array<int, face_count> precedence{3, 2, 5, 4, 1, 0};

    explicit Globe(const content::GlobeSettings& settings)
        : floor_(settings.radius * content::landscape_height) {}

    /// From the middle to y = 0 of each side, and to the sea.
    int floor() const { return floor_; }
    int sea() const { return floor_ + planet_sea_level; }

    static int side_of(Vec3 place);
    /// Between a side and the landscape's x of its middle, or of any place on it.
    static int middle_of(int side) { return (side + top_face) % face_count * width; }
    static int side_at(int x);
    /// From the middle of the side that it is on.
    static int across(int x) { return ((x + width / 2) & (width - 1)) - width / 2; }

    /// Between the least corners of a cube of `size` blocks, in the globe and in a side's
    /// landscape.
    Int3 to_landscape(Int3 low, int size, int side) const;
    Int3 from_landscape(Int3 corner, int size) const;
    /// Whether such a cube is the side's own, or shared with the next side.
    bool reaches(Int3 corner, int size) const;

    /// North lies toward -z. The middle of the top side is at 35° north, and at longitude 0.
    static Coordinates coordinates_of(Vec3 place);
    /// The landscape's x and z of the place at those coordinates, at a height.
    glm::ivec2 column_at(Coordinates coordinates, int y) const;
    /// Where a place on a side lies on the map, from 0 to 1 each way. It is given from -1 to 1.
    static glm::vec2 on_map(Orientation side, glm::vec2 place);

private:
    int floor_;
};

/// Whether things may stand on a block of a landscape. Past a globe's edge they would hang in the
/// air.
bool bears_things(const content::Landscape& landscape, Int3 soil);

}  // namespace inward::generation
