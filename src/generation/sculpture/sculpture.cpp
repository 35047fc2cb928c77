#include "inward/generation/sculpture/sculpture.hpp"

#include <algorithm>
#include <bitset>

#include <boost/container/flat_map.hpp>

#include "distances.hpp"
#include "finish.hpp"
#include "inward/core/random.hpp"
#include "inward/generation/noise/seamless_noise.hpp"
#include "inward/generation/sculpture/part.hpp"

namespace inward::generation {
namespace {

using Inks = std::span<Blocks::Index, chunk_cells>;

/// In cells. A thinner form would slip between their corners.
constexpr float least_width_at_corners = 0.7F;
constexpr float width_that_meets_corners = 1.1F;
/// A surface that is nearer to its centre passes through a cell, and not just by it.
constexpr float passing_distance = 0.45F;
constexpr float least_glow_of_a_part = 0.3F;

/// One chunk of a sculpture.
struct Region {
    /// Its least corner, and a cell's width.
    glm::vec3 corner{-0.5F};
    float spacing = 1;
    /// That corner, in cells of its own size.
    Int3 first_cell{0};
    /// The finest cells along each side of one of its own.
    float finest = 1;
};

/// Of the cells that a form of some width passes through, across that width.
float share_of_band(float width) {
    return width / (width + 2 * passing_distance);
}

/// How a form shows in cells too coarse for it.
struct Bulk {
    Bulk(const Form& form, const Region& region) {
        const glm::vec3 size = 2.0F * form.size / region.spacing;
        std::array sides{size.x, size.y, size.z};
        if (form.kind == Form::Kind::ring) sides = {size.y, size.y, size.x};
        if (form.kind == Form::Kind::rod || form.kind == Form::Kind::prism)
            sides = {(size.x + size.z) / 2, (size.x + size.z) / 2, size.x + size.y / 2};
        if (form.kind == Form::Kind::noise) sides.fill(chunk_side);
        std::ranges::sort(sides);
        if (form.wall) sides[0] = std::min(sides[0], *form.wall / region.spacing);
        swelling = std::max(width_that_meets_corners - sides[0], 0.0F) / 2 * region.spacing;
        if (form.chance < 1) {
            cover = form.chance * region.finest * share_of_band(sides[0]);
        } else if (sides[1] < least_width_at_corners) {
            cover = share_of_band(sides[1]) * share_of_band(sides[2]);
        }
    }

    /// If it is too thin for the corners, the share of a cell that it hides.
    std::optional<float> cover;
    /// Otherwise it is made so much thicker for them.
    float swelling = 0;
};

void paint_finest(const Sculpture& sculpture, const Region& region, Inks inks) {
    SampleGrid centres(sculpture.seed, region.corner + region.spacing / 2, region.spacing);
    Random salts(sculpture.seed);
    for (const Form& form : sculpture.forms) {
        const std::uint64_t salt = salts.bits();
        centres.for_each_within(form, 0, [&](int index, float /*distance*/) {
            if (form.only && inks[index] != *form.only) return;
            const Int3 cell = region.first_cell + Step(index).xyz();
            if (form.chance == 1 || Random(salt + cell.x + (std::uint64_t(cell.y) << 16) +
                                           (std::uint64_t(cell.z) << 32))
                                            .fraction() < form.chance)
                inks[index] = form.ink;
        });
    }
}

/// Tells the cells that are wholly of one block from those that surfaces pass through.
class Classifier {
public:
    Classifier(const Sculpture& sculpture, const Region& region, Blocks& blocks)
        : blocks_(blocks), air_(blocks.index_of(air_cell)), inks_(blocks.writable_indices()) {
        std::ranges::copy(inks_, corners_.begin());
        SampleGrid centres(sculpture.seed, region.corner + region.spacing / 2, region.spacing);
        SampleGrid corners(sculpture.seed, region.corner, region.spacing);
        for (const Form& form : sculpture.forms) {
            const Bulk bulk(form, region);
            classify(form, bulk, centres);
            if (bulk.cover) continue;
            corners.for_each_within(form, form.ink == air_ ? 0 : bulk.swelling,
                                    [&](int index, float /*distance*/) {
                                        if (!form.only || corners_[index] == *form.only)
                                            corners_[index] = form.ink;
                                    });
        }
    }

    void make_parts(const content::Catalog& catalog) {
        boost::container::flat_map<Cell, Blocks::Index> known;
        for (int index = 0; index < chunk_cells; ++index) {
            if (!mixed_[index]) continue;
            const auto [entry, is_new] = known.try_emplace(part_at(Step(index), catalog));
            if (is_new) entry->second = blocks_.index_of(entry->first);
            inks_[index] = entry->second;
        }
    }

private:
    struct Thin {
        float cover = 0;
        Blocks::Index ink = 0;
    };

    /// The ink of a mixed cell is what most likely shows of it.
    void classify(const Form& form, const Bulk& bulk, SampleGrid& centres) {
        const float band = centres.band_of(form);
        const float passes_through = passing_distance * centres.spacing();
        centres.for_each_within(form, band, [&](int index, float distance) {
            Blocks::Index& ink = inks_[index];
            const bool allowed = !form.only || ink == *form.only;
            if (!mixed_[index] && (!allowed || ink == form.ink)) return;
            if (distance < -band && form.chance == 1 && !(form.only && mixed_[index])) {
                ink = form.ink;
                mixed_[index] = false;
                thin_[index] = {};
                return;
            }
            mixed_[index] = true;
            if (form.ink == air_) return;
            if (bulk.cover) {
                if (distance < passes_through)
                    thin_[index] = {std::max(thin_[index].cover, *bulk.cover), form.ink};
            } else if (allowed && (distance < passes_through || ink == air_)) {
                ink = form.ink;
            }
        });
    }

    Cell part_at(Step step, const content::Catalog& catalog) const {
        unsigned filled = 0;
        Blocks::Index ink = inks_[step.index()];
        for_each_cell(Int3(0), Int3(1), [&](Int3 corner) {
            // The last cells have only their near corners in the grid.
            const Blocks::Index there =
                corners_[Step(glm::min(step.xyz() + corner, chunk_side - 1)).index()];
            if (there == air_) return;
            filled |= 1U << corner_index(corner.x, corner.y, corner.z);
            if (ink == air_) ink = there;
        });
        const Thin& thin = thin_[step.index()];
        const Cell shown = blocks_.palette()[filled != 0 ? ink : thin.ink];
        const content::BlockType& type = catalog[shown];
        return part_cell(static_cast<std::uint8_t>(filled), thin.cover * type.opacity,
                         type.tinted && shown.variant != 0 ? shown.variant & 0xffffff : type.rgb,
                         type.glow >= least_glow_of_a_part);
    }

    Blocks& blocks_;
    Blocks::Index air_;
    Inks inks_;
    std::array<Blocks::Index, chunk_cells> corners_{};
    std::array<Thin, chunk_cells> thin_{};
    std::bitset<chunk_cells> mixed_;
};

}  // namespace

Blocks paint_sculpture(const Sculpture& sculpture, std::span<const Step> path,
                       const content::Catalog& catalog) {
    Region region{.finest = static_cast<float>(1 << 4 * (sculpture.levels - 1))};
    for (const Step step : path) {
        region = {region.corner + glm::vec3(step.xyz()) * region.spacing,
                  region.spacing / chunk_side, (region.first_cell + step.xyz()) * chunk_side,
                  region.finest / chunk_side};
    }
    Blocks blocks = sculpture.ground;
    if (!path.empty())
        std::ranges::fill(blocks.writable_indices(), sculpture.ground.indices()[path[0].index()]);
    if (std::ssize(path) + 1 == sculpture.levels) {
        paint_finest(sculpture, region, blocks.writable_indices());
        finish_surface(sculpture, region.first_cell, catalog, blocks);
    } else {
        Classifier(sculpture, region, blocks).make_parts(catalog);
    }
    blocks.compact();
    return blocks;
}

}  // namespace inward::generation
