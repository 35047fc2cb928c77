// Decimal text of numbers. LuaJIT's own rounded halves up until 2025, and to even since.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace inward::generation {

/// As `printf` with one of `%e`, `%f` and `%g`, but a half rounds away from zero. Nothing if the
/// number is not finite, or the option is not one that Lua takes.
std::optional<std::string> format_number(std::string_view option, double number);

}  // namespace inward::generation
