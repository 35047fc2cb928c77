#pragma once

#include <optional>
#include <string_view>

namespace inward::inline core {

/// How a map is read between its dots.
enum class Interpolation { nearest, linear, cubic };

inline std::optional<Interpolation> parse_interpolation(std::string_view name) {
    if (name == "nearest") return Interpolation::nearest;
    if (name == "linear") return Interpolation::linear;
    if (name == "cubic") return Interpolation::cubic;
    return std::nullopt;
}

}  // namespace inward::inline core
