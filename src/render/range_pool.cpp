#include "inward/render/range_pool.hpp"

namespace inward {

std::optional<std::uint32_t> RangePool::take(std::uint32_t size) {
    const auto fit = by_size_.lower_bound({size, 0});
    if (fit == by_size_.end()) return std::nullopt;
    const auto [free, start] = *fit;
    remove(by_start_.find(start));
    if (free > size) give(start + size, free - size);
    return start;
}

void RangePool::give(std::uint32_t start, std::uint32_t size) {
    if (const auto after = by_start_.find(start + size); after != by_start_.end()) {
        size += after->second;
        remove(after);
    }
    if (auto before = by_start_.lower_bound(start); before != by_start_.begin()) {
        --before;
        if (before->first + before->second == start) {
            start = before->first;
            size += before->second;
            remove(before);
        }
    }
    by_start_.emplace(start, size);
    by_size_.emplace(size, start);
}

void RangePool::remove(Ranges::iterator range) {
    by_size_.erase({range->second, range->first});
    by_start_.erase(range);
}

}  // namespace inward
