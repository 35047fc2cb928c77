#include "inward/generation/lua/brushes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <boost/container/static_vector.hpp>

#include "inward/core/wide.hpp"

namespace inward::generation::brush {
namespace {

/// A Paint resolved against one chunk's palette.
class Pen {
public:
    Pen(Blocks& blocks, const Paint& paint)
        : ink_(blocks.index_of(paint.block)),
          only_(paint.only ? blocks.index_of(*paint.only) : 0),
          choosy_(paint.only.has_value()),
          cells_(blocks.writable_indices()) {}

    Blocks::Index at(int index) const { return cells_[index]; }

    /// Free of branches, so that loops over it vectorise.
    void touch(int index, bool chosen = true) const {
        const Blocks::Index old = cells_[index];
        const int allowed = static_cast<int>(!choosy_) | static_cast<int>(old == only_);
        cells_[index] = (static_cast<int>(chosen) & allowed) != 0 ? ink_ : old;
    }

private:
    Blocks::Index ink_;
    Blocks::Index only_;
    bool choosy_;
    std::span<Blocks::Index, chunk_cells> cells_;
};

constexpr int cells_per_layer = chunk_side * chunk_side;

template <class Visit>
void for_each_clipped(Int3 low, Int3 high, Visit&& visit) {
    for_each_cell(glm::max(low, 0), glm::min(high, chunk_side - 1), visit);
}

/// A part of a line.
struct Stretch {
    /// What of it may be within reach of a plane across an axis.
    Stretch near(int axis, int plane, double reach) const {
        const double rise = to[axis] - from[axis];
        if (std::abs(rise) < 1) return *this;
        const auto meeting = [&](double at) {
            return from + (to - from) * std::clamp((at - from[axis]) / rise, 0.0, 1.0);
        };
        return {meeting(plane - reach), meeting(plane + reach)};
    }

    /// Visits the planes of a chunk's cells that it may reach.
    template <class Visit>
    void for_each_plane(int axis, double reach, Visit&& visit) const {
        const auto [low, high] = std::minmax(from[axis], to[axis]);
        const int first = static_cast<int>(std::clamp(low - reach + 1, 0.0, double{chunk_side}));
        for (int plane = first; plane < chunk_side && plane <= high + reach; ++plane) visit(plane);
    }

    Vec3 from;
    Vec3 to;
};

/// Whole rows at a time, which vectorises.
INWARD_WIDE void draw_line(Pen pen, Stretch whole, double radius) {
    const Vec3 along = whole.to - whole.from;
    const double length_squared = glm::dot(along, along);
    const double divisor = length_squared == 0 ? HUGE_VAL : length_squared;
    // With room for rounding.
    const double reach = radius + 0.01;
    whole.for_each_plane(1, reach, [&](int y) {
        whole.near(1, y, reach).for_each_plane(2, reach, [&](int z) {
            const int row = Step(0, y, z).index();
            for (int x = 0; x < chunk_side; ++x) {
                const Vec3 offset = Vec3(x, y, z) - whole.from;
                const double t = glm::dot(offset, along) / divisor;
                const double from_start = t < 0 ? 0 : t;
                const Vec3 aside = offset - along * (from_start > 1 ? 1 : from_start);
                pen.touch(row + x, glm::dot(aside, aside) <= radius * radius);
            }
        });
    });
}

/// Rolls for each index from `first` on, four to a draw.
template <class Visit>
void for_each_lucky(int first, double chance, Random& random, Visit&& visit) {
    const auto threshold = static_cast<std::uint64_t>(std::clamp(chance, 0.0, 1.0) * 0x1p16);
    for (int index = first; index < chunk_cells; index += 4) {
        const std::uint64_t rolls = random.bits();
        for (int part = 0; part < 4; ++part) {
            if ((rolls >> 16 * part & 0xffff) < threshold) visit(index + part);
        }
    }
}

/// Whether a neighbour at `offset` is never nearer than one of `others`.
bool shadowed(Int3 offset, std::span<const Int3> others) {
    return std::ranges::any_of(others,
                               [&](Int3 other) { return offset * glm::abs(other) == other; });
}

}  // namespace

void box(Blocks& blocks, Int3 corner, Int3 opposite_corner, const Paint& paint) {
    const Pen pen(blocks, paint);
    for_each_clipped(glm::min(corner, opposite_corner), glm::max(corner, opposite_corner),
                     [&](Int3 cell) { pen.touch(Step(cell).index()); });
}

void line(Blocks& blocks, Vec3 from, Vec3 to, double radius, const Paint& paint) {
    draw_line(Pen(blocks, paint), {from, to}, radius);
}

void scatter(Blocks& blocks, double chance, Random& random, const Paint& paint) {
    const Pen pen(blocks, paint);
    for_each_lucky(0, chance, random, [&](int index) { pen.touch(index); });
}

void noise(Blocks& blocks, const SeamlessNoise& field, double low, double high,
           const Paint& paint) {
    const Pen pen(blocks, paint);
    const std::array<float, chunk_cells> values = field.everywhere();
    const auto from = static_cast<float>(low);
    const auto below = static_cast<float>(high);
    for (int index = 0; index < chunk_cells; ++index) {
        pen.touch(index, (values[index] >= from) != (values[index] >= std::max(from, below)));
    }
}

void sprout(Blocks& blocks, Cell ground, double chance, Random& random, const Paint& paint) {
    const CellMask grounds = blocks.where([&](Cell cell) { return cell == ground; });
    const Pen pen(blocks, paint);
    for_each_lucky(cells_per_layer, chance, random,
                   [&](int index) { pen.touch(index, grounds[Step(index - cells_per_layer)]); });
}

void coat(Blocks& blocks, Cell cover, Cell above, int depth, const Paint& paint) {
    const Blocks::Index covering = blocks.index_of(cover);
    const Pen pen(blocks, paint);
    std::array<int, cells_per_layer> left{};
    left.fill(above == cover ? depth : 0);
    for (int index = chunk_cells - 1; index >= 0; --index) {
        int& to_coat = left[index % cells_per_layer];
        const bool covered = pen.at(index) == covering;
        pen.touch(index, !covered && to_coat > 0);
        to_coat = covered ? depth : to_coat - 1;
    }
}

void maze(Blocks& blocks, Random& random, const Paint& paint) {
    constexpr int rooms = 4;
    constexpr int pitch = chunk_side / rooms;
    // A depth-first walk that prefers level turns, so that most of the way can be walked.
    CellMask visited;
    std::vector<Int3> trail{Int3(0)};
    visited.add(Step(0));
    while (!trail.empty()) {
        const Int3 room = trail.back();
        boost::container::static_vector<Int3, 4 * face_count> ways;
        for (int face = 0; face < face_count; ++face) {
            const Int3 next = room + normal_of(face);
            if (glm::clamp(next, 0, rooms - 1) != next || visited[Step(next)]) continue;
            ways.insert(ways.end(), axis_of(face) == 1 ? 1 : 4, next);
        }
        if (ways.empty()) {
            trail.pop_back();
            continue;
        }
        const Int3 next = ways[random.below(static_cast<int>(ways.size()))];
        box(blocks, glm::min(room, next) * pitch + 1, glm::max(room, next) * pitch + 2, paint);
        visited.add(Step(next));
        trail.push_back(next);
    }
}

void erode(Blocks& blocks, const Neighbourhood& neighbours, const content::Catalog& catalog,
           const SeamlessNoise& field, double least, double most) {
    // Faces, then edges, then corners. Most edges and corners add nothing to a face.
    boost::container::static_vector<Int3, 26> open;
    for (int axes = 1; axes <= 3; ++axes) {
        for_each_cell(Int3(-1), Int3(1), [&](Int3 offset) {
            const Int3 size = glm::abs(offset);
            if (size.x + size.y + size.z != axes || !catalog[neighbours[offset]].fluid()) return;
            if (!shadowed(offset, {open.data(), open.size()})) open.push_back(offset);
        });
    }
    if (open.empty()) return;

    const std::array<float, chunk_cells> noise = field.everywhere();
    const int reach = static_cast<int>(std::ceil(std::max(least, most)));
    std::array<double, chunk_cells> nearest{};
    nearest.fill(std::numeric_limits<double>::infinity());
    for (const Int3 offset : open) {
        const Blocks::Index fluid = blocks.index_of(neighbours[offset]);
        const std::span<Blocks::Index, chunk_cells> cells = blocks.writable_indices();
        const Int3 low = glm::max(offset, 0) * (chunk_side - reach);
        const Int3 high = chunk_side - 1 + glm::min(offset, 0) * (chunk_side - reach);
        for_each_cell(low, high, [&](Int3 cell) {
            const Vec3 gap =
                (centre_of(cell) - Vec3(glm::max(offset, 0) * chunk_side)) * Vec3(offset);
            const double distance_squared = glm::dot(gap, gap);
            const int index = Step(cell).index();
            const double depth = std::max(0.0, least + (most - least) * noise[index]);
            if (distance_squared >= std::min(depth * depth, nearest[index])) return;
            nearest[index] = distance_squared;
            cells[index] = fluid;
        });
    }
}

}  // namespace inward::generation::brush
