// The Studio's figures: the edges of the selection, and a ghost where the parcel in hand would be.
#include "../to_scene.hpp"
#include "inward/client/studio/studio.hpp"
#include "inward/sim/studio/parts.hpp"

namespace inward::client {
namespace {

constexpr std::size_t most_strips = 4000;
/// In blocks. A longer one would only fog the view, so it has just its edges.
constexpr int longest_ghost = 32;
/// The cosine of how far the player must turn for the ghost to come back.
constexpr double still_gazing = 0.995;

/// From places in the blocks of a level, counted from one block's least corner in its own axes.
class BlockPlacer {
public:
    BlockPlacer(game::Game& game, const tree::View& view, world::Node& block)
        : axes_(game.world().upright_at(block)) {
        sim::Life& life = game.simulation().life();
        const ToScene to_scene(life, view);
        const std::optional<sim::ChunkPlace> place = life.frame().locate(*block.parent());
        if (!place) return;
        middle_ = to_scene((*place)(centre_of(block.step().xyz())));
        scale_ = place->scale * to_scene.scale;
    }

    bool is_near() const { return scale_ > 0; }
    double blocks_to(Vec3 place) const { return glm::length(in_scene(place)) / scale_; }
    render::Figure box(Vec3 middle, Vec3 half, content::Colour colour, float glow) const {
        const glm::vec3 sides(glm::abs(axes_(half)) * scale_);
        return {
            in_scene(middle), {{sides.x, 0, 0}, {0, sides.y, 0}, {0, 0, sides.z}}, colour, glow};
    }

private:
    Vec3 in_scene(Vec3 place) const { return middle_ + axes_(place - 0.5) * scale_; }

    Orientation axes_;
    Vec3 middle_{0};
    double scale_ = 0;
};

void add_edges(const BlockPlacer& placer, sim::Extent box, content::Colour colour,
               render::Scene& scene) {
    const Vec3 half = Vec3(box.size()) / 2.0;
    const Vec3 middle = Vec3(box.low) + half;
    for (int edge = 0; edge < 12; ++edge) {
        const int axis = edge / 4;
        Vec3 side(0);
        side[(axis + 1) % 3] = edge % 2 == 0 ? -1 : 1;
        side[(axis + 2) % 3] = edge / 2 % 2 == 0 ? -1 : 1;
        // About as wide on screen from any distance.
        Vec3 own(0.005 * std::max(placer.blocks_to(middle + side * half), 2.0));
        own[axis] += half[axis];
        scene.figures.push_back(placer.box(middle + side * half, own, colour, 0.4F));
    }
}

/// Of a cube of so many cells a side: one that lies against air, or else air.
Cell outermost(const game::Likeness& likeness, Int3 cube, int side) {
    Cell shown = air_cell;
    for_each_cell(cube * side, (cube + 1) * side - 1, [&](Int3 at) {
        for (int face = 0; face < face_count && likeness[at] != air_cell; ++face)
            shown = likeness[at + normal_of(face)] == air_cell ? likeness[at] : shown;
    });
    return shown;
}

}  // namespace

const Studio::Ghost& Studio::ghost_of(content::Item item) {
    if (ghost_.item == item) return ghost_;
    // If it is damaged, that is said once.
    ghost_ = {item};
    gaze_at_placing_ = Vec3(0);
    world::World& world = game_.world();
    const world::Branch part = world.branches().of(item);
    ghost_.spread = game_.simulation().builder().spread_in_hand();
    ghost_.extent = ghost_.spread > 0 ? sim::extent_within(world, part, ghost_.spread)
                                      : sim::Extent{Int3(0), Int3(0)};
    const game::Likeness likeness = game::likeness_of(world, part);
    const double blocks = 1 << 4 * ghost_.spread;
    const auto add_strip = [&](Int3 first, Int3 size, Cell cell) {
        const Vec3 half = Vec3(size) * (likeness.cell_width * blocks / 2);
        const Vec3 low = (likeness.low + Vec3(first) * likeness.cell_width) * blocks;
        ghost_.strips.push_back({low + half - Vec3(ghost_.extent.low), half,
                                 game_.catalog()[cell].colour * game_.catalog().tint(cell)});
    };
    for (int stride = 1; stride == 1 || ghost_.strips.size() > most_strips; stride *= 2) {
        ghost_.strips.clear();
        const Int3 last = (likeness.size - 1) / stride;
        for_each_cell(Int3(0), {0, last.y, last.z}, [&](Int3 at) {
            for (int first = 0; at.x <= last.x; first = at.x) {
                const Cell cell = outermost(likeness, at, stride);
                while (++at.x <= last.x && outermost(likeness, at, stride) == cell) continue;
                if (cell != air_cell)
                    add_strip(Int3(first, at.y, at.z) * stride, Int3(at.x - first, 1, 1) * stride,
                              cell);
            }
        });
    }
    return ghost_;
}

void Studio::add_to(const tree::View& view, render::Scene& scene) {
    if (game_.simulation().zooming()) return;
    if (const std::optional<sim::Extent> box = selection()) {
        if (const BlockPlacer placer(game_, view, *first_); placer.is_near())
            add_edges(placer, *box, {1, 0.6F, 0.08F}, scene);
        if (!second_) return;
    }
    const content::Item held = game_.character().inventory.held().item;
    if (glm::dot(gaze(), gaze_at_placing_) > still_gazing && ghost_.item == held) return;
    gaze_at_placing_ = Vec3(0);
    world::Vicinity vicinity(game_.world(), game_.player().eye.chunk);
    const std::optional<sim::Aim> aimed = held.parcel != 0 ? aim(vicinity) : std::nullopt;
    const world::NodeRef place = aimed && aimed->free ? aimed->free->node(vicinity) : nullptr;
    if (!place || ghost_of(held).strips.empty()) return;
    const BlockPlacer placer(game_, view, *place);
    const Int3 corner =
        sim::corner_ahead(ghost_.extent.size(), game_.player(), game_.world().upright_at(*place));
    const Int3 size = ghost_.extent.size();
    if (std::max({size.x, size.y, size.z}) <= longest_ghost) {
        for (const auto& [middle, half, tint] : ghost_.strips)
            scene.figures.emplace_back(placer.box(middle + Vec3(corner), half, tint, 0.15F)).cell =
                -1;
    }
    if (ghost_.spread > 0)
        add_edges(placer, {corner, corner + ghost_.extent.size() - 1}, {0.5F, 0.8F, 1}, scene);
}

}  // namespace inward::client
