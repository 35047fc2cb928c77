#include "inward/tree/bricks/relief_tile.hpp"

#include <algorithm>

namespace inward::tree {
namespace {

constexpr int top_face = face_towards(1, 1);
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
        return *this;
    }
    Shaded operator*(float share) const {
        return {top * share, side * share, height * share, foot * share, sea * share};
    }

    content::Colour top{0};
    content::Colour side{0};
    float height = 0;
    float foot = 0;
    float sea = 0;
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
        known = {cell,
                 {colour(cell, top_face), colour(cell, side_face),
                  faces_.mean(cell, top_face).cover, 0, 0}};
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
        shaded.sea = 1 - pillar.canopy_share;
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

PackedPillar pack_pillar(const Shaded& pillar, const generation::RealmView& view) {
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
            static_cast<std::uint8_t>((foot & ~1) | (pillar.sea > 0.5F ? 1 : 0)),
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

BakedRelief::BakedRelief(const generation::RealmView& view, const Blocks& blocks,
                         const Faces& faces) {
    constexpr int detail = generation::RealmView::detail;
    const generation::Relief& relief = *view.relief;
    Palette palette(faces);
    for (int cell = 0; cell < generation::column_area; ++cell) {
        const generation::Int2 first =
            generation::Int2(cell % chunk_side, cell / chunk_side) * detail;
        std::array<Shaded, pillars_in_a_cell> pillars{};
        int highest = 0;
        int lowest_ground = content::landscape_height;
        int highest_ground = 0;
        for (int at = 0; at < detail * detail; ++at) {
            const generation::Int2 place = first + generation::Int2(at % detail, at / detail);
            pillars[detail * detail / 3 + at] = shade_pillar(relief, place, palette);
            highest = std::max(highest, relief[place].top());
            lowest_ground = std::min<int>(lowest_ground, relief[place].ground_height);
            highest_ground = std::max<int>(highest_ground, relief[place].ground_height);
        }
        add_coarser(pillars);
        for (int at = 0; at < pillars_in_a_cell; ++at)
            (*tile)[cell * pillars_in_a_cell + at] = pack_pillar(pillars[at], view);
        depths += palette[relief[first].subsoil].side / float{generation::column_area};

        for (int layer = 0; layer < chunk_side; ++layer) {
            const Step step(cell + layer * generation::column_area);
            if (blocks[step] != realm_cell) continue;
            const int bottom = view.floor + layer * view.blocks_per_cell();
            filled.set(step, bottom < highest);
            exposed.set(step, bottom < std::max(highest, highest_ground + relief.headroom) &&
                                  bottom + view.blocks_per_cell() > lowest_ground - exposed_depth);
        }
    }
}

}  // namespace inward::tree
