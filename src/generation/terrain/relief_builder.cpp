#include "relief_builder.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "biomes.hpp"
#include "inward/core/maths.hpp"

namespace inward::generation {
namespace {

/// With wider pillars a single tree would not show, and a forest is only a colour.
constexpr int widest_for_single_structures = 2;
constexpr int least_headroom = 12;
/// In blocks below the surface.
constexpr int subsoil_depth = 4;

Cell block_in(const Strata& strata, int y) {
    for (const Stratum& stratum : strata) {
        if (y >= stratum.bottom && y <= stratum.top) return stratum.block;
    }
    return air_cell;
}

class ReliefBuilder {
public:
    ReliefBuilder(const Realm& realm, Int2 corner, int spacing, std::span<const Plot> plots,
                  const Skylines& skylines)
        : realm_(realm),
          landscape_(realm.landscape),
          corner_(corner),
          plots_(plots),
          skylines_(skylines) {
        relief_.spacing = spacing;
        relief_.headroom = least_headroom;
        for (const content::Structure& structure : landscape_.structures)
            relief_.headroom = std::max(relief_.headroom, structure.fragment.size().y);
    }

    Relief build() && {
        raise_ground();
        const int spacing = relief_.spacing;
        if (spacing > widest_for_single_structures) return std::move(relief_);
        const int columns = Relief::side * spacing / chunk_side;
        for (int z = 0; z < columns; ++z) {
            for (int x = 0; x < columns; ++x) add_structures(Int2(x, z) * chunk_side);
        }
        return std::move(relief_);
    }

private:
    void raise_ground() {
        // Most plots are like one that came a little before.
        constexpr std::size_t remembered = 1024;
        std::vector<int> latest(remembered, -1);
        for (int at = 0; at < std::ssize(plots_); ++at) {
            const Plot& plot = plots_[at];
            const int like =
                std::exchange(latest[(plot.height + 83 * plot.biome) % remembered], at);
            relief_.pillars[at] =
                like >= 0 && plots_[like] == plot ? relief_.pillars[like] : pillar_of(plot);
        }
    }

    Relief::Pillar pillar_of(const Plot& plot) const {
        const auto [height, sea_level, number] = plot;
        const content::Biome& biome = landscape_.biomes[number];
        const Strata ground = ground_strata(biome, height, sea_level);
        const Strata sea = sea_strata(biome, height, sea_level);
        Relief::Pillar pillar;
        if (const auto top = std::ranges::find_if(
                ground, [](const Stratum& stratum) { return stratum.block != air_cell; });
            top != ground.end()) {
            pillar.surface = top->block;
            pillar.subsoil = block_in(ground, std::max(top->top - subsoil_depth, 0));
            if (pillar.subsoil == air_cell) pillar.subsoil = pillar.surface;
            pillar.ground_height = static_cast<std::int16_t>(top->top + 1);
        }
        if (height < sea_level) pillar.sea = block_in(sea, sea_level);
        if (pillar.sea != air_cell) pillar.sea_height = static_cast<std::int16_t>(sea_level + 1);
        if (height >= sea_level && relief_.spacing > widest_for_single_structures)
            add_forest(biome, height, pillar);
        return pillar;
    }

    void add_forest(const content::Biome& biome, int height, Relief::Pillar& pillar) const {
        const content::Lottery<std::size_t>& lottery = biome.structures;
        if (!(lottery.total_weight > 0)) return;
        double area = 0;
        for (const auto& [structure, weight] : lottery.entries)
            area += skylines_.structures[structure].area * double{weight} / lottery.total_weight;
        const std::size_t commonest = lottery.entries.front().first;
        const Skylines::Top usual = skylines_.structures[commonest].usual;
        const int rise = std::max(usual.height - landscape_.structures[commonest].lowering - 1, 0);
        pillar.canopy = usual.block;
        if (usual.block == air_cell) return;
        // Structures fall at random, so the share that none hides is Poisson's.
        pillar.canopy_share =
            static_cast<float>(1 - portable::exp(-area * std::min(lottery.chance, 1.0F)));
        pillar.canopy_height = static_cast<std::int16_t>(
            std::min(height + 1 + static_cast<int>(static_cast<float>(rise) * pillar.canopy_share),
                     content::landscape_height));
    }

    /// The same draws as the column makes, so its trees stand where they will when it opens.
    void add_structures(Int2 first_block) {
        ColumnRandom random(realm_, (corner_ + first_block) >> 4, ColumnRandom::Use::structures);
        for (int at = 0; at < chunk_side * chunk_side; ++at) {
            const Int2 block = first_block + Int2(at % chunk_side, at / chunk_side);
            const Int2 pillar = block >> (relief_.spacing - 1);
            const Plot& plot = plots_[pillar.y * Relief::side + pillar.x];
            const Int3 surface(block.x, relief_[pillar].ground_height - 1, block.y);
            const std::optional<Placing> placing = draw_structure(
                landscape_, landscape_.biomes[plot.biome], surface, plot.sea_level, random);
            if (placing && bears_things(landscape_, surface + Int3(corner_.x, 0, corner_.y)))
                stamp(*placing);
        }
    }

    void stamp(const Placing& placing) {
        const content::Fragment& fragment = landscape_.structures[placing.structure].fragment;
        const int spacing = relief_.spacing;
        const Int3 last(Relief::side * spacing - 1);
        const Int3 low = glm::max(placing.from, 0);
        const Int3 high = glm::min(placing.from + fragment.turned_size(placing.turns) - 1, last);
        for (int z = low.z + low.z % spacing; z <= high.z; z += spacing) {
            for (int x = low.x + low.x % spacing; x <= high.x; x += spacing) {
                const Int3 own =
                    fragment.before_turning(Int3(x, 0, z) - placing.from, placing.turns);
                const Skylines::Top& top =
                    skylines_.structures[placing.structure].tops[own.z * fragment.size().x + own.x];
                Relief::Pillar& pillar = relief_[Int2(x, z) / spacing];
                const int height = std::min(placing.from.y + top.height, content::landscape_height);
                if (top.block == air_cell || height <= pillar.top()) continue;
                pillar.canopy = top.block;
                pillar.canopy_share = 1;
                pillar.canopy_height = static_cast<std::int16_t>(height);
            }
        }
    }

    const Realm& realm_;
    const content::Landscape& landscape_;
    Int2 corner_;
    std::span<const Plot> plots_;
    const Skylines& skylines_;
    Relief relief_;
};

Skylines::Skyline skyline_of(const content::Fragment& fragment) {
    const Int3 size = fragment.size();
    Skylines::Skyline skyline;
    skyline.tops.resize(static_cast<std::size_t>(size.x) * size.z);
    for_each_cell(Int3(0), size - 1, [&](Int3 at) {
        if (fragment[at] != air_cell && fragment[at] != struct_air_cell)
            skyline.tops[at.z * size.x + at.x] = {fragment[at], at.y + 1};
    });
    std::map<Cell, int> counts;
    int most = 0;
    for (const Skylines::Top& top : skyline.tops) {
        if (top.block == air_cell) continue;
        ++skyline.area;
        skyline.usual.height += top.height;
        if (++counts[top.block] <= most) continue;
        ++most;
        skyline.usual.block = top.block;
    }
    skyline.usual.height /= std::max(skyline.area, 1);
    return skyline;
}

}  // namespace

Skylines::Skylines(const content::Landscape& landscape) {
    for (const content::Structure& structure : landscape.structures)
        structures.push_back(skyline_of(structure.fragment));
}

Relief build_relief(const Realm& realm, Int2 corner, int spacing, std::span<const Plot> plots,
                    const Skylines& skylines) {
    return ReliefBuilder(realm, corner, spacing, plots, skylines).build();
}

}  // namespace inward::generation
