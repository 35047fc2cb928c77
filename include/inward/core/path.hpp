#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inward/core/grid.hpp"

namespace inward::inline core {

/// The number of steps in a path.
using Depth = int;
inline constexpr Depth max_depth = 100'000;

/// Steps from the root. Whole paths appear only where text or files come in and go out.
using Path = std::vector<Step>;

/// Reads `root` or steps such as `7a3_221`, in either letter case.
Path parse_path(std::string_view text);
/// As `parse_path`, but `@FILE` reads the path from that file.
Path parse_path_argument(std::string_view argument);
Step parse_step(std::string_view text);

std::string format_path(std::span<const Step> path);
/// For messages: a long path loses its middle.
std::string abbreviate_path(std::span<const Step> path);

}  // namespace inward::inline core
