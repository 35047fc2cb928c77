#include "wayfinding.hpp"

#include <queue>

#include <boost/container/flat_set.hpp>

namespace inward::sim {
namespace {

constexpr int deepest_drop = 3;
constexpr std::size_t most_cells_tried = 400;

}  // namespace

bool Footwork::fits(Int3 cell) {
    using Gait = content::CreatureKind::Gait;
    const Stuff stuff = cells_[cell];
    if (gait_ == Gait::drift) return stuff != Stuff::wall;
    if (gait_ == Gait::swim) return stuff == Stuff::liquid;
    return stuff == Stuff::air && (!tall_ || !walks() || cells_[cell + up_] != Stuff::wall);
}

std::optional<Int3> Footwork::step(Int3 from, Int3 way) {
    Int3 next = from + way;
    if (!walks()) return fits(next) ? std::optional(next) : std::nullopt;
    const bool wading = cells_[from - up_] == Stuff::liquid;
    if (!fits(next)) {
        const bool climbs = cells_[next] == Stuff::wall && fits(next + up_) && fits(from + up_);
        return climbs ? std::optional(next + up_) : std::nullopt;
    }
    for (int drop = 0; drop <= deepest_drop; ++drop, next -= up_) {
        const Stuff below = cells_[next - up_];
        if (below != Stuff::air)
            return below == Stuff::wall || wading ? std::optional(next) : std::nullopt;
    }
    return std::nullopt;
}

std::vector<Int3> Footwork::find_way(Int3 from, Int3 goal) {
    struct Reached {
        Int3 cell;
        std::size_t before;
        int steps;
    };
    const auto left_from = [&](Int3 cell) {
        const Int3 apart = glm::abs(goal - cell) * (walks() ? 1 - glm::abs(up_) : Int3(1));
        return apart.x + apart.y + apart.z;
    };
    const auto key_of = [](Int3 cell) { return std::array{cell.x, cell.y, cell.z}; };
    std::vector<Reached> reached{{from, 0, 0}};
    boost::container::flat_set<std::array<int, 3>> seen{key_of(from)};
    // No two rank alike, so every library takes them in the same order.
    using Rank = std::tuple<int, int, std::size_t>;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> open;
    open.emplace(0, 0, 0);
    std::size_t best = 0;
    while (!open.empty() && reached.size() < most_cells_tried &&
           left_from(reached[best].cell) > 0) {
        const std::size_t at = std::get<2>(open.top());
        open.pop();
        for (int face = 0; face < face_count; ++face) {
            if (walks() && up_[axis_of(face)] != 0) continue;
            const std::optional<Int3> next = step(reached[at].cell, normal_of(face));
            if (!next || !seen.insert(key_of(*next)).second) continue;
            const int left = left_from(*next);
            if (left < left_from(reached[best].cell)) best = reached.size();
            open.emplace(reached[at].steps + 1 + left, left, reached.size());
            reached.push_back({*next, at, reached[at].steps + 1});
        }
    }
    std::vector<Int3> way;
    for (; best != 0; best = reached[best].before) way.push_back(reached[best].cell);
    std::ranges::reverse(way);
    return way;
}

}  // namespace inward::sim
