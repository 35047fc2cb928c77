#include "column_builder.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include <boost/container/flat_map.hpp>

#include "biomes.hpp"
#include "inward/core/error.hpp"
#include "inward/core/wide.hpp"

namespace inward {
namespace {

const Int3 last_in_column(chunk_side - 1, landscape_height - 1, chunk_side - 1);

Int3 origin_of_column(Int2 column) {
    return {column.x * chunk_side, 0, column.y * chunk_side};
}

/// The least and the greatest block that a placing may set.
inline std::pair<Int3, Int3> bounds_of(const Placing& placing, const Landscape& landscape,
                                       const Catalog& catalog) {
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

/// The blocks within a line's radius of the block on it that is nearest to them.
class Capsule {
public:
    explicit Capsule(const Placing& line)
        : from_(line.from),
          along_(Vec3(line.to) - from_),
          length_squared_(static_cast<float>(glm::dot(along_, along_))),
          radius_squared_(line.radius * line.radius) {}

    bool holds(Vec3 block) const {
        const Vec3 from_start = block - from_;
        const float far =
            static_cast<float>(glm::dot(from_start, along_)) / std::max(length_squared_, 1.0F);
        const glm::vec3 nearest = glm::vec3(along_) * std::min(std::max(far, 0.0F), 1.0F);
        const Vec3 away =
            from_start - Vec3(rounded(nearest.x), rounded(nearest.y), rounded(nearest.z));
        return glm::dot(away, away) <= radius_squared_;
    }

    /// A bit for each of 16 blocks along x.
    INWARD_WIDE unsigned row(Int3 first) const {
        const Vec3 start(first);
        std::array<double, chunk_side> bits{};
        for (int x = 0; x < chunk_side; ++x)
            bits[x] = holds(start + Vec3(x, 0, 0)) ? bit_values[x] : 0;
        unsigned all = 0;
        for (const double bit : bits) all |= static_cast<int>(bit);
        return all;
    }

private:
    static constexpr std::array<double, chunk_side> bit_values{
        1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

    /// As std::round, but loops can vectorise it.
    static double rounded(double value) {
        return static_cast<int>(value + std::copysign(0.5, value));
    }

    Vec3 from_;
    Vec3 along_;
    float length_squared_;
    double radius_squared_;
};

/// A block's place in a column's palette. Air is 0.
using Entry = std::uint16_t;

/// Each layer comes as the bits by which it differs from the one below.
INWARD_WIDE void add_up_layers(std::span<Entry> cells) {
    std::array<Entry, column_area> sums{};
    for (Entry* layer = cells.data(); layer != cells.data() + cells.size(); layer += column_area) {
        for (int at = 0; at < column_area; ++at) layer[at] = sums[at] ^= layer[at];
    }
}

class ColumnBuilder {
public:
    ColumnBuilder(const Realm& realm, Int2 column, const Catalog& catalog)
        : realm_(realm),
          landscape_(realm.landscape),
          column_(column),
          origin_(origin_of_column(column)),
          catalog_(catalog) {
        cells_.reserve(std::size_t{column_area} * landscape_height);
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
            if (get(soil) == air_cell || catalog_[get(soil)].shape.model != Shape::Model::cube)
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
        const Biome& biome = landscape_.biomes[ground.biomes[at]];
        Pole pole{key, {}};
        const auto add = [&](Cell block, int bottom, int top) {
            if (bottom > top) return;
            pole.flips.emplace_back(bottom, entry_of(block));
            if (top < last_in_column.y) pole.flips.emplace_back(top + 1, entry_of(block));
        };
        const Strata land = ground_strata(biome, ground.heights[at], ground.sea_levels[at]);
        for (const Stratum& stratum : land) add(stratum.block, stratum.bottom, stratum.top);
        // The land's strata touch, and take the place of any sea among them.
        const int floor = land.empty() ? landscape_height : land.back().bottom;
        const int surface = land.empty() ? landscape_height : land.front().top;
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
        const Fragment& fragment = landscape_.structures[placing.structure].fragment;
        const Fragment::Turned turned(fragment, placing.turns, catalog_);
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
        first.y = std::max(first.y, 1);
        const Capsule capsule(line);
        std::array<unsigned, chunk_side> rows_below{};
        for_each_cell({0, first.y, first.z}, {0, last.y, last.z}, [&](Int3 start) {
            const unsigned row = capsule.row(origin_ + start) & CellMask::run(first.x, last.x);
            const unsigned row_below = std::exchange(rows_below[start.z], row);
            if (row == 0) return;
            const unsigned over_the_edge =
                row &
                ~(start.y > first.y ? row_below : capsule.row(origin_ + start - Int3(0, 1, 0)));
            for_each_bit(row, [&](int x) {
                const Int3 at(x, start.y, start.z);
                if (line.block != air_cell) return set(at, line.block);
                if (!catalog_[get(at)].replaceable) cells_[index_of(at)] = 0;
                if ((over_the_edge >> x & 1) == 0) return;
                const Int3 below = at - Int3(0, 1, 0);
                const std::string& bared = catalog_[get(below)].bared;
                if (!bared.empty()) set(below, catalog_.parse(bared));
            });
        });
    }

    void place_block(const Placing& placing) {
        const Shape& shape = catalog_[placing.block].shape;
        const std::uint32_t rotation = shape.rotation_count() > 1 ? placing.turns : 0;
        const Shape::Axes axes = shape.axes(rotation);
        for_each_cell(Int3(0), shape.size - 1, [&](Int3 segment) {
            const Int3 at = placing.from - origin_ + axes[0] * segment.x + axes[1] * segment.y +
                            axes[2] * segment.z;
            if (glm::clamp(at, Int3(0), last_in_column) != at) return;
            make_room_up_to(at.y);
            const Int3 later = glm::min(segment, 1);
            const std::uint32_t bits = (later.x | later.y << 1 | later.z << 2) << first_segment_bit;
            set(at, {placing.block.type, placing.block.variant | rotation | bits});
        });
    }

    std::shared_ptr<const Blocks> chunk_of_entries(std::span<const Entry> entries) const {
        Entry differing = 0;
        for (const Entry entry : entries) differing |= static_cast<Entry>(entry ^ entries[0]);
        if (differing == 0)
            return entries[0] == 0 ? only_air() : std::make_shared<Blocks>(palette_[entries[0]]);

        const auto blocks = std::make_shared<Blocks>(palette_[entries[0]]);
        const std::span indices = blocks->writable_indices();
        std::vector<int> known(palette_.size(), -1);
        const auto index_for = [&](Entry entry) {
            if (known[entry] < 0) known[entry] = blocks->index_of(palette_[entry]);
            return static_cast<Blocks::Index>(known[entry]);
        };
        // Most rows are of one block.
        for (int row = 0; row < chunk_cells; row += chunk_side) {
            const Entry* const cells = &entries[row];
            if (std::memcmp(cells, cells + 1, 8 * sizeof(Entry)) == 0 &&
                std::memcmp(cells, cells + 8, 8 * sizeof(Entry)) == 0) {
                std::fill_n(&indices[row], chunk_side, index_for(cells[0]));
            } else {
                std::transform(cells, cells + chunk_side, &indices[row], index_for);
            }
        }
        if (blocks->palette().size() == 1) blocks->compact();
        return blocks;
    }

    const Realm& realm_;
    const Landscape& landscape_;
    Int2 column_;
    Int3 origin_;
    const Catalog& catalog_;
    std::vector<Cell> palette_{air_cell};
    boost::container::flat_map<Cell, Entry> entries_{{air_cell, 0}};
    Entry last_entry_ = 0;
    std::vector<Entry> cells_;
};

}  // namespace

bool in_line(const Placing& line, Int3 block) {
    return Capsule(line).holds(block);
}

bool reaches(const Placing& placing, Int2 column, const Landscape& landscape,
             const Catalog& catalog) {
    const auto [low, high] = bounds_of(placing, landscape, catalog);
    const Int3 origin = origin_of_column(column);
    return glm::all(
        glm::lessThanEqual(glm::max(low, origin), glm::min(high, origin + last_in_column)));
}

Column build_column(const Realm& realm, Int2 column, const ColumnPlan& ground,
                    std::span<const Placing> placings, const Catalog& catalog) {
    ColumnBuilder builder(realm, column, catalog);
    builder.lay(ground);
    for (const Placing& placing : placings) builder.place(placing);
    builder.plant(ground);
    return builder.finish();
}

}  // namespace inward
