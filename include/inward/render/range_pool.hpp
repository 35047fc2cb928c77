#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>

namespace inward {

/// Hands out ranges of a buffer, best fit first, and joins the free ones that touch.
class RangePool {
public:
    std::optional<std::uint32_t> take(std::uint32_t size);
    /// Also how space is added in the first place.
    void give(std::uint32_t start, std::uint32_t size);

private:
    using Ranges = std::map<std::uint32_t, std::uint32_t>;

    void remove(Ranges::iterator range);

    Ranges by_start_;
    std::set<std::pair<std::uint32_t, std::uint32_t>> by_size_;
};

}  // namespace inward
