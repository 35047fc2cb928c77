#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace inward::content {

/// A pack's version. Parts that are left out are zero, so 1.2 is 1.2.0.
struct PackVersion {
    /// From up to three numbers with dots between.
    static std::optional<PackVersion> parse(std::string_view text);

    std::string text() const;
    auto operator<=>(const PackVersion&) const = default;

    std::array<int, 3> parts{};
};

}  // namespace inward::content
