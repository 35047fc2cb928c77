#pragma once

#include <array>
#include <string_view>

#include "inward/world/node.hpp"

namespace inward::tree {

struct Quality {
    std::string_view name;
    /// A block opens when it is this many pixels wide on screen.
    double opening_pixels = 0;
    std::size_t chunk_budget = 0;
    /// A closed block is drawn in the octave whose cells are about this many pixels wide.
    double octave_pixels = 0;
    /// Closed blocks go on past 8³ cells to 16³, rays go on to mirrors and dust, and each pixel
    /// gets one in every frame.
    bool fine = false;
};

inline constexpr Quality low_quality{"low", 128, 1024, 3, false};
inline constexpr Quality medium_quality{"medium", 64, 4096, 0.6, true};
inline constexpr Quality high_quality{"high", 32, 16384, 0.55, true};
inline constexpr std::array qualities{low_quality, medium_quality, high_quality};

/// The tangent of half the vertical field of view, which is 70°.
inline constexpr double half_view_slope = 0.7002075382097097;

/// Where haze is complete, in body heights. The horizon reaches at least this far at any size.
inline constexpr double view_distance = 8000;

/// The last stretch of a zoom through one level. Lengths are in body heights.
struct Approach {
    static constexpr std::size_t point_count = 8;
    /// In the heights of the body that arrives.
    static constexpr double point_spacing = 1.4;

    Vec3 goal() const { return points.front(); }
    bool operator==(const Approach&) const = default;

    /// From the eye. The goal is first, and the rest lead back from it.
    std::array<Vec3, point_count> points{};
    /// Of the body that arrives.
    double height = 1;
};

/// What decides which chunks are active. The direction of the look does not, so turning never pops.
struct View {
    world::Position eye;
    /// In cells of the eye's chunk.
    double body_height = 1;
    int picture_height = 720;
    /// In body heights a second. Blocks begin to open for where the eye is about to be.
    Vec3 velocity{0};
    /// Chunks that lie this way are made first.
    Vec3 facing{0};
    /// The player may ask for less.
    double distance = view_distance;
    /// Levels a second that the body is growing or shrinking by.
    double zoom_speed = 0;
    std::optional<Approach> approach{};
    /// To the root's axes, from those in which the sky is toward +y. Only drawing reads it.
    glm::dmat3 level{1};

    bool operator==(const View&) const = default;
};

}  // namespace inward::tree
