#pragma once

#include "inward/content/resources.hpp"
#include "inward/render/renderer.hpp"

namespace inward::render {

/// In body heights. Quads are clipped here, so rays start from the eye when anything is nearer.
inline constexpr double nearest_range = 1.0 / 1024;

/// Compiles programs from res/shaders. It follows `#include` lines, and defines the constants that
/// the shaders share with the engine.
class Shaders {
public:
    Shaders(content::Resources& resources, Driver driver)
        : resources_(resources), driver_(driver) {}

    /// Each word of `options` is a name to define.
    gl::Program build(std::string_view vertex, std::string_view fragment,
                      std::string_view options = "") const;

private:
    std::string source(const std::string& file) const;

    content::Resources& resources_;
    Driver driver_;
};

}  // namespace inward::render
