#include "inward/tree/bricks/brick.hpp"

#include <boost/container/flat_map.hpp>

#include "inward/core/bits_as_bytes.hpp"
#include "inward/core/random.hpp"
#include "inward/tree/bricks/looks.hpp"
#include "relief_looks.hpp"
#include "turning.hpp"

namespace inward::tree {
namespace {

using Row = CellMask::Row;
constexpr Row whole_row = 0xffff;

/// One of a chunk's masks, with the cells that touch its faces. Bit 0 of a row is x = -1.
class BorderedMask {
public:
    BorderedMask(const Profiles& chunks, const CellMask Profile::*mask) {
        const auto row_in = [&](Int3 offset, int y, int z) -> unsigned {
            if (chunks[offset] == nullptr) return mask == &Profile::air ? whole_row : 0;
            return (chunks[offset]->*mask).row(y, z);
        };
        constexpr int last = chunk_side - 1;
        for (int a = 0; a < chunk_side; ++a) {
            for (int b = 0; b < chunk_side; ++b) {
                rows_[index(a, b)] = row_in({-1, 0, 0}, a, b) >> last |
                                     row_in({0, 0, 0}, a, b) << 1 |
                                     row_in({1, 0, 0}, a, b) << (chunk_side + 1);
            }
            rows_[index(-1, a)] = row_in({0, -1, 0}, last, a) << 1;
            rows_[index(chunk_side, a)] = row_in({0, 1, 0}, 0, a) << 1;
            rows_[index(a, -1)] = row_in({0, 0, -1}, a, last) << 1;
            rows_[index(a, chunk_side)] = row_in({0, 0, 1}, a, 0) << 1;
        }
    }

    /// The row of cells across each face from those of a row.
    std::array<Row, face_count> across(int y, int z) const {
        const auto row = [&](int dy, int dz, int shift) {
            return static_cast<Row>(rows_[index(y + dy, z + dz)] >> shift);
        };
        return {row(0, 0, 0), row(0, 0, 2),  row(-1, 0, 1),
                row(1, 0, 1), row(0, -1, 1), row(0, 1, 1)};
    }

private:
    static constexpr int side = chunk_side + 2;
    static int index(int y, int z) { return (y + 1) * side + z + 1; }

    std::array<std::uint32_t, std::size_t{side} * side> rows_{};
};

struct BorderedMasks {
    explicit BorderedMasks(const Profiles& chunks)
        : air(chunks, &Profile::air),
          liquid(chunks, &Profile::liquid),
          opaque(chunks, &Profile::opaque) {}

    BorderedMask air;
    BorderedMask liquid;
    BorderedMask opaque;
};

/// What a block's sample depends on, for each set of faces that are open.
struct Exposure {
    std::uint8_t faces = 0;
    /// A flat floor or wall of one sample would show as a regular pattern, so it has several.
    bool flat = false;
};

constexpr auto exposures = [] {
    std::array<Exposure, all_faces + 1> all{};
    for (unsigned faces = 0; faces < all.size(); ++faces) {
        // A wall one block thick is open on two opposite sides. With a third, it looks much like a
        // block that is wholly in the open, and shares its sample.
        const bool thin = (faces & faces >> 1 & 0b010101U) != 0;
        all[faces] = {
            thin && std::popcount(faces) > 2 ? all_faces : static_cast<std::uint8_t>(faces),
            std::has_single_bit(faces)};
    }
    return all;
}();

/// What lies around each cell of a row.
struct RowSetting {
    RowSetting(const BorderedMasks& masks, int y, int z) {
        const std::array air = masks.air.across(y, z);
        const std::array liquid = masks.liquid.across(y, z);
        const std::array opaque = masks.opaque.across(y, z);
        for (int face = 0; face < face_count; ++face) {
            const unsigned fluid = air[face] | liquid[face];
            open_faces[0] |= bits_as_bytes[fluid & 255] << face;
            open_faces[1] |= bits_as_bytes[fluid >> 8] << face;
            by_air |= air[face];
            buried &= opaque[face];
        }
    }

    Exposure exposure(int x) const { return exposures[open_faces[x / 8] >> x % 8 * 8 & all_faces]; }

    /// A byte for each cell.
    std::array<std::uint64_t, 2> open_faces{};
    Row by_air = 0;
    Row buried = whole_row;
};

/// The looks that one brick has asked for, by a key that packs their setting.
class KnownLooks {
public:
    template <class Find>
    LookId get(std::uint32_t key, Find&& find) {
        Recent& recent = recent_[key * 0x9e3779b1U >> 22];
        if (recent.key == key) return recent.id;
        const auto [entry, is_new] = all_.try_emplace(key);
        if (is_new) entry->second = find();
        recent = {key, entry->second};
        return recent.id;
    }

private:
    struct Recent {
        std::uint32_t key = ~0U;
        LookId id = 0;
    };

    std::array<Recent, 1024> recent_{};
    boost::container::flat_map<std::uint32_t, LookId> all_;
};

Cell liquid_around(const Profiles& chunks) {
    Cell liquid = chunks[Int3(0)]->some_liquid;
    for (int face = 0; face < face_count && liquid == air_cell; ++face) {
        if (const Profile* const chunk = chunks[normal_of(face)]) liquid = chunk->some_liquid;
    }
    return liquid;
}

}  // namespace

SharedBrick build_brick(const BrickInputs& inputs, Looks& looks) {
    const content::BlockType& type = looks.faces().catalog()[inputs.block];
    Brick::Contents contents{
        {}, LightVolume(Flood(inputs.chunks, inputs.orientation.up()), type.ambient)};
    std::vector<std::shared_ptr<const Look>> used;
    CellMask not_air;
    CellMask exposed;
    const Profile& own = *inputs.chunks[Int3(0)];
    const BorderedMasks masks(inputs.chunks);
    const Cell liquid = liquid_around(inputs.chunks);
    const Blocks::Indices indices = inputs.blocks.indices();
    KnownLooks known;
    const bool one_way_up = inputs.orientations.uniform();
    const Orientation usual = inputs.orientations.of(Step());
    for (int row = 0; row < CellMask::row_count; ++row) {
        const Row filled = not_air.rows[row] = static_cast<Row>(~own.air.rows[row]);
        if (filled == 0) continue;
        const RowSetting around(masks, row / chunk_side, row % chunk_side);
        exposed.rows[row] = filled & ((around.by_air & own.liquid.rows[row]) |
                                      ~(around.buried | own.liquid.rows[row]));
        for_each_bit(filled, [&](int x) {
            const Step step(row * chunk_side + x);
            const Exposure exposure = around.exposure(x);
            const bool submerged = exposure.faces != 0 && (around.by_air >> x & 1) == 0;
            const auto draw = static_cast<std::uint8_t>(
                exposure.flat ? scramble(step.index()) % Setting::draws : 0);
            const std::uint32_t around_it = exposure.faces << 8 | draw << 2 | (submerged ? 2 : 0) |
                                            (inputs.placed[step] ? 1 : 0);
            const Orientation lying = one_way_up ? usual : inputs.orientations.of(step);
            const std::uint32_t key = indices[step.index()] << 16 | lying.up() << 4 |
                                      (is_part(inputs.blocks[step].type) ? 0 : around_it);
            contents.cells[step.index()] = known.get(key, [&] {
                const Setting setting{inputs.blocks[step],
                                      submerged ? liquid : air_cell,
                                      turned_face_bits(exposure.faces, lying.inverse()),
                                      inputs.placed[step],
                                      draw,
                                      0,
                                      lying};
                return used.emplace_back(looks.find(setting))->id;
            });
        });
    }
    if (inputs.realm) {
        ReliefLooks reliefs(*inputs.realm, inputs.blocks, looks);
        const CellMask pieces = inputs.blocks.where([](Cell cell) { return cell == realm_cell; });
        for (int index = 0; index < chunk_cells; ++index) {
            const Step step(index);
            if (!pieces[step]) continue;
            const ReliefLooks::Piece piece = reliefs.piece_at(step);
            if (piece.exposed) exposed.add(step);
            if (piece.look == air_look) continue;
            contents.cells[index] = piece.look;
            not_air.add(step);
        }
        reliefs.hand_over(used);
    }
    used.shrink_to_fit();
    return std::make_shared<Brick>(Brick{Packed(contents), std::move(used), not_air, exposed,
                                         inputs.realm.has_value(), inputs.block});
}

}  // namespace inward::tree
