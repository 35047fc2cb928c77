#pragma once

#include <memory>
#include <optional>

#include "inward/core/box.hpp"
#include "inward/render/atmosphere.hpp"
#include "inward/tree/bricks/faces.hpp"
#include "inward/tree/shown.hpp"

namespace inward::render {

struct Lens {
    /// The range that is sharp.
    double focus = 1;
    /// The angle that far things are blurred over, in radians.
    double blur = 0;
};

/// A box that lies outside the grid, such as a creature's leg or a raindrop.
struct Figure {
    glm::vec3 centre{0};
    /// From its centre to the middles of three faces.
    glm::mat3 half_sides{1};
    content::Colour colour{1};
    float glow = 0;
    /// The width of the blocks that it is made of. With 0 it is plain, and casts no shadow.
    /// Below 0 it is a ghost, which is the same but half shows what is behind it.
    float cell = 0;
};

/// All that one picture shows, relative to the eye and measured in body heights.
struct Scene {
    /// How the types that its bricks name look.
    std::shared_ptr<const tree::Faces> faces;
    tree::Quality quality = tree::medium_quality;
    tree::ShownChunks chunks;
    std::vector<Figure> figures;
    double yaw = 0;
    double pitch = 0;
    /// To the root's axes, from those that the yaw and the pitch are in.
    glm::dmat3 axes{1};
    /// Of the lens.
    double magnification = 1;
    /// Where haze is complete.
    double distance = tree::view_distance;
    Atmosphere atmosphere;
    double hour = 12;
    /// Clouds and ripples move by these.
    double seconds = 0;
    tree::Light light_at_eye = tree::open_daylight;
    /// The factor on all light.
    float exposure = 1;
    /// With one, light bounces too. Only a still or a gathered picture has it.
    std::optional<Lens> lens;
    /// The block that is aimed at.
    std::optional<Box> outline;
    /// Nothing counts as nearer, so that what rushes past does not flicker through its octaves.
    double least_range = 0;
    /// Octaves are chosen as if the eye were here.
    Vec3 focus{0};
    /// Whether each octave blends into the next. Both of these are for measuring pops.
    bool blends_octaves = true;
};

/// From one scene's coordinates to another's.
struct Motion {
    Vec3 operator()(Vec3 point) const { return point * scale + shift; }

    double scale = 1;
    Vec3 shift{0};
};

/// None if the scenes have no chunk in common.
std::optional<Motion> motion_between(std::span<const tree::ShownChunk> from,
                                     std::span<const tree::ShownChunk> to);

}  // namespace inward::render
