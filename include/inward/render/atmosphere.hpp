// The air that the eye is in, whatever the hour. Lengths are in body heights.
#pragma once

#include "inward/tree/light/light_volume.hpp"
#include "inward/tree/shown.hpp"
#include "inward/tree/view.hpp"
#include "inward/world/world.hpp"

namespace inward::render {

struct Atmosphere {
    /// A block around the eye that a pattern is fixed to, so that the pattern keeps its place.
    struct Anchor {
        /// From 0 to 1 within it: east, up and south.
        Vec3 eye{0};
        double width = 1;
        /// How much the pattern counts.
        float share = 0;
    };

    /// The landscape that the clouds lie over, or the globe that they lie around.
    struct Land {
        /// In its blocks and its own axes: from the floor of a flat one, or a globe's middle.
        Vec3 eye{0};
        Orientation orientation;
        /// Of one block.
        double width = 1;
        /// How much it counts.
        float share = 0;
        /// Or else it is only a stand-in, for a world that has none.
        bool real = false;
        /// In its blocks, from a globe's middle to its floor. It is 0 for a flat one.
        double radius = 0;
        float clouds = 1;
        /// The colour of a globe's air, or black if it has none.
        content::Colour air{0};
    };

    /// That of the nearest globe.
    struct Star {
        glm::vec3 way{0, 1, 0};
        /// The factor on sunlight.
        content::Colour tint{1};
    };

    /// At noon, overhead and in the distance.
    content::Colour sky{0};
    content::Colour haze{0};
    /// The shares of it that are open air and space. The rest is enclosed.
    float open = 0;
    float space = 0;
    /// The share of it that is enclosed by walls which let little light in.
    float walled = 0;
    /// The share of it that is space near a globe, where the sun goes by the clock.
    float orbit = 0;
    /// Turns the sun's path to the root's axes. It shrinks to nothing as all becomes space.
    glm::mat3 heavens{1};
    /// The same in orbit.
    Orientation heavens_in_orbit{};
    Star star{};
    /// The share of the sky that rain clouds hide.
    float overcast = 0;
    /// To the root's axes, from those in which the sky is toward +y.
    glm::mat3 level{1};
    bool in_liquid = false;
    /// Nothing shows from farther. Near a globe that hides the rest of its system, which is not to
    /// scale.
    double farthest = tree::view_distance;
    /// How far all is hidden that does not lie in a block of space, so that space has no walls.
    float veil = 0;
    Land land{};
    /// Those of two sizes, which give way to the next as the body grows or shrinks.
    std::array<Anchor, 2> ripples{};
};

/// It changes smoothly with the eye's place and the body's size, but for the surface of a liquid.
Atmosphere atmosphere_at(world::World& world, const tree::View& view);
/// Greys the open air and dims the sun, as a shower of this strength does.
void cloud_over(Atmosphere& air, float strength);

/// How much a chunk's own light counts. That of levels far larger than the body fades to open
/// daylight, or else a rock inside a rock would grow darker without end.
float light_share(double cell_size);
/// The same for the light that the eye adapts to, which leaves out levels far smaller too.
float light_share_at_eye(double cell_size);
tree::Light light_at_eye(const tree::ShownChunks& chunks);

}  // namespace inward::render
