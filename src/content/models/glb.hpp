#pragma once

#include <string_view>

namespace inward::content {

/// How the generator of an exported glTF begins. The model's three sides follow, and a unit is a
/// cell.
inline constexpr std::string_view own_generator = "Inward, in cells:";

}  // namespace inward::content
