#include "inward/render/mesh/mesh.hpp"

#include <bit>

#include "inward/core/equal_bits.hpp"
#include "inward/core/wide.hpp"

namespace inward::render {
namespace {

using Row = CellMask::Row;
/// A chunk's layers along one axis, one after another. In each, bits run along a face's width, and
/// rows along its height.
using Layers = std::array<Row, CellMask::row_count>;
using Sheet = std::array<Row, chunk_side>;
constexpr Sheet empty_sheet{};

/// A perfect shuffle. Four of them swap layers with rows.
void riffle(const Layers& from, Layers& to) {
    constexpr std::size_t half = CellMask::row_count / 2;
    for (std::size_t at = 0; at < half; ++at) {
        to[2 * at] = from[at];
        to[2 * at + 1] = from[half + at];
    }
}

/// Swaps layers with bits, by swapping ever smaller blocks across the diagonal.
template <int Size, Row Lower>
void swap_blocks(const Layers& from, Layers& to) {
    constexpr int apart = Size * chunk_side;
    for (int first = 0; first < CellMask::row_count; first += 2 * apart) {
        for (int row = 0; row < apart; ++row) {
            const Row top = from[first + row];
            const Row bottom = from[first + apart + row];
            const auto differing = static_cast<Row>((top >> Size ^ bottom) & Lower);
            to[first + row] = static_cast<Row>(top ^ differing << Size);
            to[first + apart + row] = bottom ^ differing;
        }
    }
    if constexpr (Size > 1)
        swap_blocks<Size / 2, static_cast<Row>(Lower ^ Lower << Size / 2)>(to, to);
}

/// A checkerboard has the most.
constexpr std::size_t most_quads = std::size_t{chunk_cells} / 2 * face_count;

/// Each quad is as wide, and then as high, as it can be. Returns the end of those it has written.
template <int Face>
std::uint32_t* merge(const Row* own, const Row* before, int depth, std::uint32_t* quads) {
    constexpr std::array<int, 3> strides{1, chunk_side * chunk_side, chunk_side};
    Sheet showing;
    for (int row = 0; row < chunk_side; ++row)
        showing[row] = own[row] & static_cast<Row>(~before[row]);
    const unsigned rows = equal_bits(showing.data(), empty_sheet.data()) ^ 0xffff;
    if (rows == 0) return quads;
    // The empty row after the last ends every quad.
    std::array<Row, chunk_side + 1> faces{};
    std::ranges::copy(showing, faces.begin());
    for_each_bit(rows, [&](int row) {
        for (unsigned left = faces[row]; left != 0;) {
            // Adding the lowest bit carries through the run that it begins.
            const unsigned carried = left + (left & -left);
            const auto run = static_cast<Row>(left & ~carried);
            const int column = std::countr_zero(left);
            left &= carried;
            int end = row + 1;
            for (; (faces[end] & run) == run; ++end) faces[end] ^= run;
            const Step first(depth * strides[axis_of(Face)] + column * strides[width_axis(Face)] +
                             row * strides[height_axis(Face)]);
            *quads++ = Quad::make(first, Face, std::countr_zero(carried) - column, end - row).bits;
        }
    });
    return quads;
}

template <int Face>
std::uint32_t* merge_layers(const std::array<const Row*, 3>& layers, const std::uint32_t* first,
                            std::uint32_t* end, Mesh& mesh) {
    constexpr int outermost = sign_of(Face) < 0 ? 0 : chunk_side - 1;
    constexpr int outward = sign_of(Face) * chunk_side;
    const Row* own = layers[axis_of(Face)];
    for (int depth = 0; depth < chunk_side; ++depth, own += chunk_side) {
        end = merge<Face>(own, depth == outermost ? empty_sheet.data() : own + outward, depth, end);
        mesh.starts[Face * chunk_side + depth + 1] = static_cast<std::uint16_t>(end - first);
    }
    if constexpr (Face + 1 < face_count) return merge_layers<Face + 1>(layers, first, end, mesh);
    return end;
}

INWARD_WIDE std::uint32_t* merge_all(const CellMask& filled, std::uint32_t* quads, Mesh& mesh) {
    Layers along_x;
    Layers along_z;
    riffle(filled.rows, along_x);
    riffle(along_x, along_z);
    riffle(along_z, along_x);
    riffle(along_x, along_z);
    swap_blocks<chunk_side / 2, 0x00ff>(along_z, along_x);
    return merge_layers<0>({along_x.data(), filled.rows.data(), along_z.data()}, quads, quads,
                           mesh);
}

}  // namespace

void build_mesh(const CellMask& filled, Mesh& mesh) {
    mesh.quads.clear();
    mesh.starts = {};
    if (filled == CellMask()) return;
    std::array<std::uint32_t, most_quads> quads;
    std::uint32_t* const end = merge_all(filled, quads.data(), mesh);
    mesh.quads.resize(end - quads.data());
    std::transform(quads.data(), end, mesh.quads.begin(),
                   [](std::uint32_t bits) { return Quad{bits}; });
}

Mesh build_mesh(const CellMask& filled) {
    Mesh mesh;
    build_mesh(filled, mesh);
    return mesh;
}

}  // namespace inward::render
