// One place, painted over several levels from shapes.
//
// Each level is worked out a chunk at a time, by each cell's distance from the shapes' surfaces. A
// cell that is wholly of one block is that block. Any other is a part, whose own chunk is worked
// out in the same way, 16 times finer. On the last level a cell goes by its centre.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include <boost/container/static_vector.hpp>
#include <glm/mat3x3.hpp>

#include "inward/content/catalog.hpp"

namespace inward::generation {

inline constexpr int most_sculpted_levels = 3;
inline constexpr std::size_t most_forms = 2000;
inline constexpr std::size_t most_periods = 16;
inline constexpr std::size_t most_kinds_of_sprout = 8;

/// Lengths are in the cells of the sculpted block, whose centres lie at whole numbers.
struct Form {
    /// Each says what `size` holds.
    enum class Kind {
        /// Its three radii.
        ball,
        /// The radius at `origin`, the length along y, and the radius at the far end.
        rod,
        /// The same, with six sides and flat ends.
        prism,
        /// Its radius about y, and that of its tube.
        ring,
        /// Half of each side.
        box,
        /// A period, and the least and most noise that it takes in.
        noise,
    };

    struct Roughness {
        float depth = 0;
        float period = 1;
    };

    /// Turns its own y to point that way.
    void aim(Vec3 way);

    Kind kind = Kind::ball;
    glm::vec3 origin{0};
    glm::vec3 size{0};
    /// In the palette of the sculpture's ground.
    Blocks::Index ink = 0;
    std::optional<Blocks::Index> only{};
    /// Its columns are the form's own axes.
    glm::mat3 axes{1};
    boost::container::static_vector<Roughness, 2> roughness{};
    /// If it is hollow, how thick.
    std::optional<float> wall{};
    /// That each of the finest cells in it is painted.
    float chance = 1;
};

/// Stalks that grow straight out of the finest surface.
struct Sprouts {
    /// That each cell of the surface has one.
    float chance = 0;
    /// In the finest cells, with the tip.
    int most_length = 1;
    Blocks::Index stalk = 0;
    Blocks::Index tip = 0;
    std::optional<Blocks::Index> only{};
};

struct Sculpture {
    int levels = 1;
    std::uint64_t seed = 0;
    /// What the forms are painted over, in order.
    Blocks ground;
    std::vector<Form> forms{};
    /// Of all the noise in them.
    std::set<float> periods{};
    boost::container::static_vector<Sprouts, most_kinds_of_sprout> sprouts{};
    /// The share by which a tinted block of the finest surface may be lighter or darker.
    float mottling = 0;
};

/// The chunk at the end of a path of parts, which is shorter than the sculpture has levels.
Blocks paint_sculpture(const Sculpture& sculpture, std::span<const Step> path,
                       const content::Catalog& catalog);

}  // namespace inward::generation
