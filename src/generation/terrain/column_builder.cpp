#include "column_builder.hpp"

#include <algorithm>
#include <utility>

#include <boost/container/flat_map.hpp>

#include "biomes.hpp"
#include "capsule.hpp"
#include "inward/core/error.hpp"
#include "inward/core/wide.hpp"
#include "inward/generation/planet/globe.hpp"

namespace inward::generation {
namespace {

const Int3 last_in_column(chunk_side - 1, content::landscape_height - 1, chunk_side - 1);

Int3 origin_of_column(Int2 column) {
    return {column.x * chunk_side, 0, column.y * chunk_side};
}

/// The least and the greatest block that a placing may set.
inline std::pair<Int3, Int3> bounds_of(const Placing& placing, const content::Landscape& landscape,
                                       const content::Catalog& catalog) {
    const Int3 from = placing.from;
    if (placing.kind == Placing::Kind::line)
        return {glm::min(from, placing.to) - placing.radius,
                glm::max(from, placing.to) + placing.radius};
    if (placing.kind == Placing::Kind::structure)
        return {
            from,
            from + landscape.structures[placing.structure].fragment.turned_size(placing.turns) - 1};
    const Int3 size = catalog[placing.block].shape.size;
    const int longest = std::max({size.x, size.y, size.z}) - 1;
    return {from - longest, from + longest};
}

/// A block's place in a column's palette. Air is 0.
using Entry = std::uint16_t;

/// Each layer comes as the bits by which it differs from the one below.
INWARD_WIDE void add_up_layers(std::span<Entry> cells) {
    std::array<Entry, column_area> sums{};
    for (Entry* layer = cells.data(); layer != cells.data() + cells.size(); layer += column_area) {
        for (int at = 0; at < column_area; ++at) layer[at] = sums[at] ^= layer[at];
    }
}

/// With no more than these, whole passes over a chunk beat a look-up for each cell.
constexpr std::size_t most_entries_in_a_word = 32;

/// A bit for each.
INWARD_WIDE std::uint32_t entries_among(std::span<const Entry> cells) {
    std::uint32_t used = 0;
    for (const Entry entry : cells) used |= 1U << entry;
    return used;
}

/// The indices are 0 there so far.
INWARD_WIDE void write_where(std::span<const Entry> cells, Entry wanted, Blocks::Index index,
                             Blocks::Index* indices) {
    for (std::size_t at = 0; at < cells.size(); ++at)
        indices[at] |= cells[at] == wanted ? index : Blocks::Index{0};
}

class ColumnBuilder {
public:
    ColumnBuilder(const Realm& realm, Int2 column, const content::Catalog& catalog)
        : realm_(realm),
          landscape_(realm.landscape),
          column_(column),
          origin_(origin_of_column(column)),
          catalog_(catalog) {
        cells_.reserve(std::size_t{column_area} * content::landscape_height);
    }

    /// Notes where each pole's block changes, and then sweeps upward a whole layer at a time.
    void lay(const ColumnPlan& ground) {
        make_room_up_to(
            std::max(std::ranges::max(ground.heights), std::ranges::max(ground.sea_levels)) + 1);
        std::array<Pole, 64> recent;
        for (int at = 0; at < column_area; ++at) {
            const std::uint32_t key =
                ground.heights[at] | ground.sea_levels[at] << 8 | ground.biomes[at] << 16;
            Pole& pole = recent[(ground.heights[at] + 23 * ground.biomes[at]) % recent.size()];
            if (pole.key != key) pole = pole_of(key, ground, at);
            for (const auto& [y, flip] : pole.flips) cells_[at + y * column_area] ^= flip;
        }
        add_up_layers(cells_);
    }

    void place(const Placing& placing) {
        if (placing.kind == Placing::Kind::block) return place_block(placing);
        const auto [low, high] = bounds_of(placing, landscape_, catalog_);
        const Int3 first = glm::max(low, origin_) - origin_;
        const Int3 last = glm::min(high, origin_ + last_in_column) - origin_;
        if (glm::any(glm::greaterThan(first, last))) return;
        make_room_up_to(last.y);
        if (placing.kind == Placing::Kind::line) return place_line(placing, first, last);
        place_structure(placing, first, last);
    }

    void plant(const ColumnPlan& ground) {
        ColumnRandom random(realm_, column_, ColumnRandom::Use::plants);
        for (int at = 0; at < column_area; ++at) {
            const Int3 soil(at % chunk_side, ground.heights[at], at / chunk_side);
            if (soil.y < ground.sea_levels[at] || soil.y == last_in_column.y) continue;
            std::optional<Cell> plant =
                landscape_.biomes[ground.biomes[at]].plants.pick(random.fraction());
            if (!plant || get(soil + Int3(0, 1, 0)) != air_cell) continue;
            if (!bears_things(landscape_, origin_ + soil)) continue;
            if (get(soil) == air_cell ||
                catalog_[get(soil)].shape.model != content::Shape::Model::cube)
                continue;
            if (const int rotations = catalog_[*plant].shape.rotation_count(); rotations > 1)
                plant->variant = random.half() % rotations;
            set(soil + Int3(0, 1, 0), *plant);
        }
    }

    Column finish() {
        std::ranges::replace(palette_, struct_air_cell, air_cell);
        Column column;
        column.chunks.fill(only_air());
        for (std::size_t at = 0; at < cells_.size(); at += chunk_cells)
            column.chunks[at / chunk_cells] =
                chunk_of_entries(std::span(cells_).subspan(at, chunk_cells));
        return column;
    }

private:
    /// The blocks over one plot, as the bits by which each differs from the one below.
    struct Pole {
        std::optional<std::uint32_t> key;
        boost::container::small_vector<std::pair<int, Entry>, 8> flips;
    };

    Pole pole_of(std::uint32_t key, const ColumnPlan& ground, int at) {
        const content::Biome& biome = landscape_.biomes[ground.biomes[at]];
        Pole pole{key, {}};
        const auto add = [&](Cell block, int bottom, int top) {
            if (bottom > top) return;
            pole.flips.emplace_back(bottom, entry_of(block));
            if (top < last_in_column.y) pole.flips.emplace_back(top + 1, entry_of(block));
        };
        const Strata land = ground_strata(biome, ground.heights[at], ground.sea_levels[at]);
        for (const Stratum& stratum : land) add(stratum.block, stratum.bottom, stratum.top);
        // The land's strata touch, and take the place of any sea among them.
        const int floor = land.empty() ? content::landscape_height : land.back().bottom;
        const int surface = land.empty() ? content::landscape_height : land.front().top;
        for (const Stratum& sea : sea_strata(biome, ground.heights[at], ground.sea_levels[at])) {
            add(sea.block, sea.bottom, std::min(sea.top, floor - 1));
            add(sea.block, std::max(sea.bottom, surface + 1), sea.top);
        }
        return pole;
    }

    static const std::shared_ptr<const Blocks>& only_air() {
        static const auto air = std::make_shared<const Blocks>();
        return air;
    }

    /// Most of a column is sky, which is never stored.
    void make_room_up_to(int y) {
        const std::size_t chunks = std::min(y, last_in_column.y) / chunk_side + 1;
        cells_.resize(std::max(cells_.size(), chunks * chunk_cells));
    }

    static int index_of(Int3 at) { return at.x + chunk_side * at.z + column_area * at.y; }
    Cell get(Int3 at) const { return palette_[cells_[index_of(at)]]; }
    void set(Int3 at, Cell cell) { cells_[index_of(at)] = entry_of(cell); }

    Entry entry_of(Cell cell) {
        if (palette_[last_entry_] == cell) return last_entry_;
        const auto [found, is_new] =
            entries_.try_emplace(cell, static_cast<Entry>(palette_.size()));
        if (is_new) palette_.push_back(cell);
        if (palette_.size() > UINT16_MAX)
            fail(landscape_.name, ": over 65,535 different blocks in one column");
        return last_entry_ = found->second;
    }

    void place_structure(const Placing& placing, Int3 first, Int3 last) {
        const content::Fragment& fragment = landscape_.structures[placing.structure].fragment;
        const content::Fragment::Turned turned(fragment, placing.turns, catalog_);
        constexpr int unknown = -1;
        boost::container::small_vector<int, 16> entries(fragment.palette().size(), unknown);
        const int step = turned.step_along_x();
        const int width = last.x - first.x + 1;
        for_each_cell(first, {first.x, last.y, last.z}, [&](Int3 start) {
            const std::uint16_t* const from = turned.index_at(origin_ + start - placing.from);
            Entry* const row = &cells_[index_of(start)];
            for (std::ptrdiff_t x = 0; x < width; ++x) {
                int& entry = entries[from[x * step]];
                if (entry == unknown) entry = entry_of(turned.block(from[x * step]));
                // Without a branch, which the gaps among leaves would defeat.
                row[x] = static_cast<Entry>(entry | (row[x] & -static_cast<int>(entry == 0)));
            }
        });
    }

    void place_line(const Placing& line, Int3 first, Int3 last) {
        const Capsule capsule(line);
        for (int z = first.z; z <= last.z; ++z) {
            const auto [lowest, highest] = capsule.heights_of_rows(origin_.x, origin_.z + z);
            const int bottom = std::max({first.y, lowest, 1});
            unsigned below = bottom > lowest ? capsule.row(origin_ + Int3(0, bottom - 1, z)) : 0;
            for (Int3 start(0, bottom, z); start.y <= std::min(last.y, highest); ++start.y) {
                const unsigned row = capsule.row(origin_ + start) & CellMask::run(first.x, last.x);
                if (line.block == air_cell) {
                    tunnel(start, row, row & ~std::exchange(below, row));
                } else {
                    for_each_bit(row, [&](int x) { set(start + Int3(x, 0, 0), line.block); });
                }
            }
        }
    }

    /// `floor` has the bits of the row under which the tunnel ends.
    void tunnel(Int3 start, unsigned row, unsigned floor) {
        Entry* const cells = &cells_[index_of(start)];
        for_each_bit(row, [&](int x) {
            if (!catalog_[palette_[cells[x]]].replaceable) cells[x] = 0;
        });
        for_each_bit(floor, [&](int x) {
            const Int3 below = start + Int3(x, -1, 0);
            const content::BlockType& type = catalog_[get(below)];
            if (!type.bared.empty()) set(below, catalog_.parse_in_set(type.bared, type.set));
        });
    }

    void place_block(const Placing& placing) {
        const content::Shape& shape = catalog_[placing.block].shape;
        const std::uint32_t rotation = shape.rotation_count() > 1 ? placing.turns : 0;
        const content::Shape::Axes axes = shape.axes(rotation);
        for_each_cell(Int3(0), shape.size - 1, [&](Int3 segment) {
            const Int3 at = placing.from - origin_ + axes[0] * segment.x + axes[1] * segment.y +
                            axes[2] * segment.z;
            if (glm::clamp(at, Int3(0), last_in_column) != at) return;
            make_room_up_to(at.y);
            const Int3 later = glm::min(segment, 1);
            const std::uint32_t bits = (later.x | later.y << 1 | later.z << 2)
                                       << content::first_segment_bit;
            set(at, {placing.block.type, placing.block.variant | rotation | bits});
        });
    }

    std::shared_ptr<const Blocks> chunk_of_entries(std::span<const Entry> entries) const {
        const auto blocks = std::make_shared<Blocks>(palette_[entries[0]]);
        if (palette_.size() > most_entries_in_a_word) {
            std::vector<int> known(palette_.size(), -1);
            std::ranges::transform(entries, blocks->writable_indices().begin(), [&](Entry entry) {
                if (known[entry] < 0) known[entry] = blocks->index_of(palette_[entry]);
                return static_cast<Blocks::Index>(known[entry]);
            });
            blocks->compact();
            return blocks;
        }
        const std::uint32_t used = entries_among(entries);
        if (used == 1) return only_air();
        std::array<Blocks::Index, most_entries_in_a_word> index_for{};
        for_each_bit(used,
                     [&](int entry) { index_for[entry] = blocks->index_of(palette_[entry]); });
        if (blocks->palette().size() == 1) return blocks;
        for_each_bit(used, [&](int entry) {
            if (index_for[entry] != 0)
                write_where(entries, static_cast<Entry>(entry), index_for[entry],
                            blocks->writable_indices().data());
        });
        return blocks;
    }

    const Realm& realm_;
    const content::Landscape& landscape_;
    Int2 column_;
    Int3 origin_;
    const content::Catalog& catalog_;
    std::vector<Cell> palette_{air_cell};
    boost::container::flat_map<Cell, Entry> entries_{{air_cell, 0}};
    Entry last_entry_ = 0;
    std::vector<Entry> cells_;
};

}  // namespace

void add_reaching(std::span<const Placing> placings, ColumnBox columns,
                  const content::Landscape& landscape, const content::Catalog& catalog,
                  std::vector<Placing>& reaching) {
    const Int3 first = origin_of_column(columns.first);
    const Int3 last = origin_of_column(columns.last) + last_in_column;
    std::ranges::copy_if(placings, std::back_inserter(reaching), [&](const Placing& placing) {
        const auto [low, high] = bounds_of(placing, landscape, catalog);
        return glm::all(glm::lessThanEqual(glm::max(low, first), glm::min(high, last)));
    });
}

Column build_column(const Realm& realm, Int2 column, const ColumnPlan& ground,
                    std::span<const Placing> placings, const content::Catalog& catalog) {
    ColumnBuilder builder(realm, column, catalog);
    builder.lay(ground);
    for (const Placing& placing : placings) builder.place(placing);
    builder.plant(ground);
    return builder.finish();
}

}  // namespace inward::generation
