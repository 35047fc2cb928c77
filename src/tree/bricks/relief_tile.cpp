#include "inward/tree/bricks/relief_tile.hpp"

#include <algorithm>

namespace inward::tree {
namespace {

constexpr int side_face = face_towards(2, 1);
/// In blocks. A cave's mouth shows this far under the ground around it.
constexpr int exposed_depth = 4;
/// Trees shade their own sides, and the ground between them.
constexpr float canopy_shade = 0.7F;

/// Heights are in blocks.
struct Shaded {
    Shaded& operator+=(const Shaded& other) {
        top += other.top;
        side += other.side;
        height += other.height;
        foot += other.foot;
        sea += other.sea;
        glow += other.glow;
        return *this;
    }
    Shaded operator*(float share) const {
        return {top * share, side * share, height * share, foot * share, sea * share, glow * share};
    }

    content::Colour top{0};
    content::Colour side{0};
    float height = 0;
    float foot = 0;
    /// The shares of it that are as smooth as water, and that give light.
    float sea = 0;
    float glow = 0;
};

class Palette {
public:
    explicit Palette(const Faces& faces) : faces_(faces) {}

    /// `height` holds the cover.
    Shaded operator[](Cell cell) {
        Known& known = known_[(static_cast<std::size_t>(cell.type) + cell.variant) % known_.size()];
        if (known.cell != cell) learn(cell, known);
        return known.shaded;
    }

private:
    struct Known {
        std::optional<Cell> cell;
        Shaded shaded;
    };

    void learn(Cell cell, Known& known) const {
        known = {
            cell,
            {colour(cell, top_face), colour(cell, side_face), faces_.mean(cell, top_face).cover, 0,
             faces_.material(cell).gloss > 0.5F ? 1.0F : 0.0F,
             faces_.catalog()[cell].glow > 0.5F ? 1.0F : 0.0F}};
    }

    content::Colour colour(Cell cell, int face) const {
        const Swatch swatch =
            faces_.texture(cell, face).back().unpack().tinted(faces_.catalog().tint(cell));
        return (swatch.reflected + swatch.emitted) / std::max(swatch.cover, 1e-3F);
    }

    const Faces& faces_;
    std::array<Known, 256> known_{};
};

Shaded shade_pillar(const generation::Relief& relief, generation::Int2 at, Palette& palette) {
    const generation::Relief::Pillar& pillar = relief[at];
    int drop = 0;
    int step = 0;
    for (const generation::Int2 way : {generation::Int2(-1, 0), generation::Int2(1, 0),
                                       generation::Int2(0, -1), generation::Int2(0, 1)}) {
        const generation::Relief::Pillar& other =
            relief[glm::clamp(at + way, 0, generation::Relief::side - 1)];
        drop = std::max(drop, std::abs(pillar.ground_height - other.ground_height));
        step = std::max(step, std::abs(pillar.top() - other.top()));
    }
    Shaded shaded = palette[pillar.surface];
    shaded.sea = 0;
    // Each step of a slope shows the side of one surface block, and the subsoil under that.
    const float slope = static_cast<float>(drop) / static_cast<float>(relief.spacing);
    if (slope > 1) shaded.side = glm::mix(palette[pillar.subsoil].side, shaded.side, 1 / slope);
    if (pillar.sea != air_cell) {
        const Shaded sea = palette[pillar.sea];
        // As a ray that slants in would find it.
        const float murk = murk_over(
            1.6F * static_cast<float>(pillar.sea_height - pillar.ground_height) / clear_depth);
        const content::Colour under =
            glm::mix(shaded.top * tint_through(sea.top), sea.top * depths_brightness, murk);
        shaded.side = shaded.top = glm::mix(under, sea.top, sea.height * sea.height * sea.height);
        shaded.sea = sea.sea * (1 - pillar.canopy_share);
        shaded.glow = sea.glow;
    }
    if (pillar.canopy_share > 0) {
        const Shaded canopy = palette[pillar.canopy];
        const float single = pillar.canopy_share < 1 ? canopy_shade : 1;
        shaded.top = glm::mix(shaded.top, canopy.top * single, pillar.canopy_share);
        shaded.side = glm::mix(shaded.side, canopy.side * canopy_shade, pillar.canopy_share);
    }
    shaded.height = static_cast<float>(pillar.top());
    shaded.foot = static_cast<float>(std::max(
        std::min(pillar.top() - step, pillar.ground_height - drop) - step - exposed_depth, 0));
    return shaded;
}

PackedPillar pack_pillar(const Shaded& pillar, const generation::RealmView::Side& view) {
    const auto units = [&](float height) {
        return (height - static_cast<float>(view.floor)) * PackedPillar::height_units /
               static_cast<float>(view.blocks_per_cell());
    };
    const auto root = [](content::Colour colour) {
        return glm::sqrt(glm::min(colour / 2.0F, 1.0F));
    };
    const glm::uvec3 side(root(pillar.side) * content::Colour(31, 63, 31) + 0.5F);
    const auto foot =
        static_cast<int>(255 * units(pillar.foot) / std::max(units(pillar.height), 1.0F));
    return {root(pillar.top) * 255.0F + 0.5F,
            static_cast<std::uint8_t>((foot & ~3) | (pillar.sea > 0.5F ? 1 : 0) |
                                      (pillar.glow > 0.5F ? 2 : 0)),
            static_cast<std::uint16_t>(side.r | side.g << 5 | side.b << 11),
            static_cast<std::uint16_t>(std::ceil(units(pillar.height)))};
}

/// From the finest, which come last.
void add_coarser(std::array<Shaded, pillars_in_a_cell>& pillars) {
    for (int side = generation::RealmView::detail; side > 1; side /= 2) {
        for (int at = 0; at < side * side; ++at) {
            pillars[side * side / 12 + at % side / 2 + at / side / 2 * (side / 2)] +=
                pillars[side * side / 3 + at] * 0.25F;
        }
    }
}

}  // namespace

BakedRelief::BakedRelief(const generation::RealmView::Side& side, const Blocks& blocks,
                         const Faces& faces)
    : up(side.turn.up()) {
    constexpr int detail = generation::RealmView::detail;
    const generation::Relief& relief = *side.relief;
    const auto in_rows = [&](Int3 own, int width) {
        const Int3 at = side.turn.cell(own, width);
        return at[width_axis(up)] + width * at[height_axis(up)];
    };
    const auto made = std::make_unique<ReliefTile>();
    Palette palette(faces);
    for_each_cell(Int3(0), Int3(chunk_side - 1, 0, chunk_side - 1), [&](Int3 cell) {
        const generation::Int2 first = generation::Int2(cell.x, cell.z) * detail;
        std::array<Shaded, pillars_in_a_cell> pillars{};
        int highest = 0;
        int lowest_ground = content::landscape_height;
        int highest_ground = 0;
        for_each_cell(Int3(0), Int3(detail - 1, 0, detail - 1), [&](Int3 at) {
            const generation::Int2 place = first + generation::Int2(at.x, at.z);
            pillars[detail * detail / 3 + in_rows(at, detail)] =
                shade_pillar(relief, place, palette);
            highest = std::max(highest, relief[place].top());
            lowest_ground = std::min<int>(lowest_ground, relief[place].ground_height);
            highest_ground = std::max<int>(highest_ground, relief[place].ground_height);
        });
        add_coarser(pillars);
        const int column = in_rows(cell, chunk_side);
        for (int at = 0; at < pillars_in_a_cell; ++at)
            (*made)[column * pillars_in_a_cell + at] = pack_pillar(pillars[at], side);
        depths += palette[relief[first].subsoil].side / float{generation::column_area};

        for (; cell.y < chunk_side; ++cell.y) {
            const Step step = side.turn(Step(cell));
            if (!side.cells[Step(cell)] || blocks[step] != realm_cell) continue;
            const int bottom = side.floor + cell.y * side.blocks_per_cell();
            cells.add(step);
            filled.set(step, bottom < highest);
            reached.set(step, bottom < std::max(highest, highest_ground + relief.headroom));
            shallow.set(step, bottom + side.blocks_per_cell() > lowest_ground - exposed_depth);
        }
    });
    tile = std::make_shared<Packed<ReliefTile>>(*made);
}

}  // namespace inward::tree
