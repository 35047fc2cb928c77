#include "inward/mesh/mesher.hpp"

#include <bit>

#include "slices.hpp"

namespace inward {
namespace {

using PaddedRow = PaddedMask::Row;
using Rows = std::array<PaddedRow, PaddedMask::side>;

/// A covered face is seen down a hole, if at all.
constexpr unsigned covered_shade = 0b01'01'01'01;

/// A face's shade, by the 3×3 opaque cells in front of it. A corner between two is fully dark.
constexpr auto shade_table = [] {
    std::array<std::uint8_t, 512> table{};
    for (unsigned front = 0; front < table.size(); ++front) {
        for (unsigned corner = 0; corner < 4; ++corner) {
            const unsigned column = corner % 2 * 2;
            const unsigned row = corner / 2 * 2;
            const unsigned beside = front >> (column + 3) & 1;
            const unsigned above = front >> (1 + 3 * row) & 1;
            const unsigned across = (front >> (column + 3 * row) & 1) | (beside & above);
            table[front] |= static_cast<std::uint8_t>((beside + above + across) << 2 * corner);
        }
    }
    return table;
}();

PaddedMask padded_opaque(const Around<Beside, 1>& chunks, const Catalog& catalog) {
    PaddedMask padded;
    Around<Beside, 1>::for_each_offset([&](Int3 offset) {
        const Beside& chunk = chunks[offset];
        if (chunk.volume == nullptr && !catalog[chunk.closed].opaque()) return;
        const Int3 low = glm::max(offset * chunk_side, -1);
        const Int3 high = glm::min(offset * chunk_side + chunk_side - 1, chunk_side);
        for (int y = low.y; y <= high.y; ++y) {
            for (int z = low.z; z <= high.z; ++z) {
                const PaddedRow row =
                    chunk.volume != nullptr ? chunk.volume->opaque.row(y & 15, z & 15) : 0xffff;
                padded.rows[y + 1][z + 1] |= offset.x < 0   ? row >> 15
                                             : offset.x > 0 ? (row & 1) << 17
                                                            : row << 1;
            }
        }
    });
    return padded;
}

/// The masks that the faces along one axis are made from.
struct Masks {
    Masks turned() const {
        return {opaque.turned(), drawn.turned(), {same[2].turned(), same[1].turned(), {}}};
    }

    PaddedMask opaque;
    /// The chunk's own opaque cells that are not hollow.
    PaddedMask drawn;
    /// Cells that equal the next one along the mask's own x, y and z.
    std::array<PaddedMask, 3> same;
};

/// The faces of one slice, and which of them may share a quad with the next across, and above.
struct Sheet {
    Rows faces{};
    Rows joins_across{};
    Rows joins_above{};
};

class Mesher {
public:
    Mesher(const Around<Beside, 1>& chunks, const CellMask& hollow, const Catalog& catalog)
        : chunks_(chunks), volume_(*chunks[Int3(0)].volume), indices_(volume_.blocks.indices()) {
        mesh_.hollow = hollow;
        mesh_.palette.assign(volume_.blocks.palette().begin(), volume_.blocks.palette().end());
        mesh_.quads.reserve(2048);
        upright_.opaque = padded_opaque(chunks, catalog);
        upright_.drawn = PaddedMask(without_hollow(volume_.opaque));
        for (int axis = 0; axis < 3; ++axis)
            upright_.same[axis] = PaddedMask(volume_.blocks.same_as_next(axis));
        turned_ = upright_.turned();
    }

    Mesh build() && {
        find_exposed_opaque();
        const bool has_translucent = volume_.translucent.any();
        for (int group = 0; group < layer_count * face_count; ++group) {
            const int face = group % face_count;
            switch (static_cast<Layer>(group / face_count)) {
                case Layer::open:
                    add_open(face);
                    break;
                case Layer::covered:
                    add_covered(face);
                    break;
                case Layer::translucent:
                    if (has_translucent) add_translucent(face);
                    break;
            }
            mesh_.starts[group + 1] = static_cast<std::uint32_t>(mesh_.quads.size());
        }
        mesh_.quads.shrink_to_fit();
        return std::move(mesh_);
    }

private:
    const Masks& masks_for(int face) const { return axis_of(face) == 0 ? turned_ : upright_; }

    CellMask without_hollow(CellMask mask) const {
        for (int row = 0; row < CellMask::row_count; ++row)
            mask.rows[row] &= static_cast<CellMask::Row>(~mesh_.hollow.rows[row]);
        return mask;
    }

    void find_exposed_opaque() {
        const auto& opaque = upright_.opaque.rows;
        for (int y = 1; y <= chunk_side; ++y) {
            for (int z = 1; z <= chunk_side; ++z) {
                const PaddedRow buried = opaque[y][z] << 1 & opaque[y][z] >> 1 & opaque[y - 1][z] &
                                         opaque[y + 1][z] & opaque[y][z - 1] & opaque[y][z + 1];
                mesh_.exposed.row(y - 1, z - 1) =
                    static_cast<CellMask::Row>((opaque[y][z] & ~buried) >> 1);
            }
        }
    }

    /// Fills a sheet from `faces(row)`, joining equal blocks. False if it has no faces.
    template <class Faces>
    bool start_sheet(Sheet& sheet, int face, int depth, Faces&& faces) const {
        PaddedRow any = 0;
        for (int row = 1; row <= chunk_side; ++row) any |= sheet.faces[row] = faces(row);
        if (any == 0) return false;
        const Masks& masks = masks_for(face);
        const Slice across(masks.same[0], face, depth);
        const Slice above(masks.same[height_axis(face)], face, depth);
        for (int row = 1; row <= chunk_side; ++row) {
            sheet.joins_across[row] = across[row];
            sheet.joins_above[row] = above[row];
        }
        return true;
    }

    /// Parts faces whose corners are shaded differently. A corner's shade is two bits, so each of
    /// the eight bits of a face's shade is worked out for a whole row at once.
    static void part_by_shade(Sheet& sheet, const Rows& front) {
        for (const bool right : {false, true}) {
            for (const int rise : {-1, 1}) {
                Rows ones{};
                Rows twos{};
                for (int row = 1; row <= chunk_side; ++row) {
                    const PaddedRow beside = right ? front[row] >> 1 : front[row] << 1;
                    const PaddedRow above = front[row + rise];
                    const PaddedRow across = right ? above >> 1 : above << 1;
                    ones[row] = (beside ^ above ^ across) | (beside & above);
                    twos[row] = (beside & above) | (across & (beside | above));
                }
                for (int row = 1; row <= chunk_side; ++row) {
                    sheet.joins_across[row] &=
                        ~((ones[row] ^ ones[row] >> 1) | (twos[row] ^ twos[row] >> 1));
                    sheet.joins_above[row] &=
                        ~((ones[row] ^ ones[row + 1]) | (twos[row] ^ twos[row + 1]));
                }
            }
        }
    }

    /// Empties a sheet into quads, each as wide and then as high as it can be.
    template <class Shade>
    void merge(Sheet& sheet, int face, int depth, Shade&& shade) {
        constexpr std::array<int, 3> strides{1, chunk_side * chunk_side, chunk_side};
        const int column_stride = strides[width_axis(face)];
        const int row_stride = strides[height_axis(face)];
        const int origin = (depth - 1) * strides[axis_of(face)] - column_stride - row_stride;
        for (int row = 1; row <= chunk_side; ++row) {
            PaddedRow left = sheet.faces[row];
            const PaddedRow joins = sheet.joins_across[row] & left >> 1;
            while (left != 0) {
                const int column = std::countr_zero(left);
                const int width = std::countr_one(joins >> column) + 1;
                const PaddedRow run = ((PaddedRow{1} << width) - 1) << column;
                left ^= run;
                int end = row + 1;
                for (; (sheet.joins_above[end - 1] & sheet.faces[end] & run) == run; ++end)
                    sheet.faces[end] ^= run;
                const int first = origin + column * column_stride + row * row_stride;
                mesh_.quads.push_back(Quad::make(Step(first), face, width, end - row,
                                                 shade(column, row), indices_[first]));
            }
        }
    }

    void add_open(int face) {
        const Masks& masks = masks_for(face);
        Sheet sheet;
        for (int depth = 1; depth <= chunk_side; ++depth) {
            const Slice drawn(masks.drawn, face, depth);
            const Slice ahead(masks.opaque, face, depth + sign_of(face));
            if (!start_sheet(sheet, face, depth, [&](int row) { return drawn[row] & ~ahead[row]; }))
                continue;
            Rows front{};
            for (int row = 0; row < PaddedMask::side; ++row) front[row] = ahead[row];
            part_by_shade(sheet, front);
            merge(sheet, face, depth, [&](int column, int row) {
                const auto three = [&](int from) { return front[from] >> (column - 1) & 7; };
                return shade_table[three(row - 1) | three(row) << 3 | three(row + 1) << 6];
            });
        }
    }

    void add_covered(int face) {
        const Masks& masks = masks_for(face);
        const int border = sign_of(face) < 0 ? 1 : chunk_side;
        const bool any_hollow = mesh_.hollow.any();
        Sheet sheet;
        for (int depth = 1; depth <= chunk_side; ++depth) {
            if (depth != border && !any_hollow) continue;
            const Slice drawn(masks.drawn, face, depth);
            const Slice ahead(masks.opaque, face, depth + sign_of(face));
            const Slice drawn_ahead(masks.drawn, face, depth + sign_of(face));
            if (start_sheet(sheet, face, depth,
                            [&](int row) { return drawn[row] & ahead[row] & ~drawn_ahead[row]; })) {
                merge(sheet, face, depth, [](int, int) { return covered_shade; });
            }
        }
    }

    /// The translucent cells whose face looks onto something that is neither opaque nor the same.
    CellMask translucent_faces(int face) const {
        const Int3 normal = normal_of(face);
        const Int3 back = glm::min(normal, 0);
        const auto& same = upright_.same[axis_of(face)].rows;
        const Beside& beyond = chunks_[normal];
        const int border = sign_of(face) < 0 ? 0 : chunk_side - 1;
        CellMask faces;
        for (int y = 0; y < chunk_side; ++y) {
            for (int z = 0; z < chunk_side; ++z) {
                const PaddedRow hidden =
                    upright_.opaque.rows[y + 1 + normal.y][z + 1 + normal.z] >> (1 + normal.x) |
                    same[y + 1 + back.y][z + 1 + back.z] >> (1 + back.x);
                PaddedRow row = volume_.translucent.row(y, z) & ~hidden;
                const PaddedRow at_border = normal.x != 0                       ? 1U << border
                                            : (normal.y != 0 ? y : z) == border ? row
                                                                                : 0;
                for_each_bit(row & at_border, [&](int x) {
                    const Cell next = beyond.volume != nullptr
                                          ? beyond.volume->blocks[Step(Int3(x, y, z) + normal)]
                                          : beyond.closed;
                    if (next == volume_.blocks[Step(x, y, z)]) row ^= 1U << x;
                });
                faces.row(y, z) = static_cast<CellMask::Row>(row);
            }
        }
        return faces;
    }

    void add_translucent(int face) {
        const CellMask faces = translucent_faces(face);
        for (int row = 0; row < CellMask::row_count; ++row)
            mesh_.exposed.rows[row] |= faces.rows[row];
        const PaddedMask upright(without_hollow(faces));
        const PaddedMask drawn = axis_of(face) == 0 ? upright.turned() : upright;
        Sheet sheet;
        for (int depth = 1; depth <= chunk_side; ++depth) {
            const Slice slice(drawn, face, depth);
            if (start_sheet(sheet, face, depth, [&](int row) { return slice[row]; })) {
                merge(sheet, face, depth, [](int, int) { return 0U; });
            }
        }
    }

    const Around<Beside, 1>& chunks_;
    const Volume& volume_;
    Blocks::Indices indices_;
    Masks upright_;
    Masks turned_;
    Mesh mesh_;
};

}  // namespace

Volume::Volume(const Blocks& all, const Catalog& catalog)
    : blocks(all),
      opaque(all.where([&](Cell cell) { return catalog[cell].opaque(); })),
      translucent(all.where([&](Cell cell) { return catalog[cell].translucent(); })) {}

Mesh build_mesh(const Around<Beside, 1>& chunks, const CellMask& hollow, const Catalog& catalog) {
    return Mesher(chunks, hollow, catalog).build();
}

}  // namespace inward
