#include "inward/core/near_name.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::inline core {
namespace {

/// The fewest letters to add, drop, change or swap.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> two_above = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min(
                {above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string suggestion_for(std::string_view text, std::span<const std::string_view> names) {
    constexpr std::size_t most_slips = 3;
    std::string suggestion;
    std::size_t least = std::min((text.size() + 1) / 4, most_slips) + 1;
    for (const std::string_view name : names) {
        const std::size_t distance = edit_distance(lower_case(text), lower_case(name));
        if (distance >= least) continue;
        least = distance;
        suggestion = concat("; did you mean ", quote(name), '?');
    }
    return suggestion;
}

}  // namespace inward::inline core
