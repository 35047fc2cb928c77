#include "inward/tree/light/profile.hpp"

#include <cmath>

namespace inward::tree {

LampLevels lamp_levels(Cell cell, const content::Catalog& catalog) {
    const content::BlockType& type = catalog[cell];
    LampLevels levels{};
    if (type.glow == 0) return levels;
    const content::Colour colour = type.colour * catalog.tint(cell);
    const float brightest = std::max({colour.r, colour.g, colour.b, 1e-6F});
    // Brightness goes with the square of the level. The light is paler than its lamp, or else its
    // fringe would be of one pure channel.
    for (int channel = 0; channel < 3; ++channel) {
        const float brightness = type.glow * std::sqrt(colour[channel] / brightest);
        levels[channel] =
            static_cast<std::uint8_t>(std::lround(full_light * std::sqrt(brightness)));
    }
    return levels;
}

Profile::Profile(const Blocks& blocks, const content::Catalog& catalog)
    : opaque(blocks.where([&](Cell cell) { return catalog[cell].opaque(); })),
      air(blocks.where([&](Cell cell) { return catalog[cell].opacity == 0; })),
      liquid(blocks.where(
          [&](Cell cell) { return catalog[cell].matter == content::Matter::liquid; })) {
    boost::container::small_vector<LampLevels, 16> levels;
    for (const Cell cell : blocks.palette()) {
        levels.push_back(lamp_levels(cell, catalog));
        if (catalog[cell].matter == content::Matter::liquid) some_liquid = cell;
    }
    const CellMask glowing = blocks.where([&](Cell cell) { return catalog[cell].glow > 0; });
    for (int row = 0; row < CellMask::row_count; ++row) {
        for_each_bit(glowing.rows[row], [&](int x) {
            const LampLevels& own = levels[blocks.indices()[row * chunk_side + x]];
            if (lamps.empty() || lamps.back().row != row || lamps.back().levels != own)
                lamps.push_back({static_cast<std::uint8_t>(row), own, 0});
            lamps.back().cells |= CellMask::run(x, x);
        });
    }
}

}  // namespace inward::tree
