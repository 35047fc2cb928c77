#pragma once

#include <algorithm>
#include <optional>

#include "inward/world/node.hpp"

namespace inward::render {

/// A block around the eye or near it.
struct Surrounding {
    /// In body heights. A block's air gives way to its neighbour's within this distance of their
    /// border.
    static constexpr double border = 1;

    std::optional<Surrounding> outer() const {
        if (node->parent() == nullptr) return std::nullopt;
        return {{node->parent(), (Vec3(node->step().xyz()) + within) / double{chunk_side},
                 width * chunk_side}};
    }

    /// 0 at its border, and 1 well inside.
    float inside() const {
        const Vec3 gaps = glm::min(within, 1.0 - within) * width;
        return static_cast<float>(glm::smoothstep(0.0, border, std::min({gaps.x, gaps.y, gaps.z})));
    }

    /// A block's air takes over as it grows from the least width that the eye's chunk can have to
    /// its width at the standard size.
    double grown() const {
        constexpr double least_width = 2.3;
        constexpr double standard_width = 8.8;
        return glm::smoothstep(std::log(least_width), std::log(standard_width), std::log(width));
    }

    world::Node* node;
    /// The eye, from 0 to 1 within it.
    Vec3 within;
    /// In body heights.
    double width;
};

}  // namespace inward::render
