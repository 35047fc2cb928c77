#pragma once

#include <span>
#include <string>
#include <string_view>

namespace inward::inline core {

/// As in "; did you mean 'colour'?", if the text looks like a slip for one of the names. Or else
/// empty.
std::string suggestion_for(std::string_view text, std::span<const std::string_view> names);

}  // namespace inward::inline core
