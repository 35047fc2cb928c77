#include "inward/mesh/mesh.hpp"

#include <bit>

#if defined(__SSE2__) && !defined(INWARD_SCALAR)
#include <emmintrin.h>
#endif

#include "inward/core/wide.hpp"

namespace inward {
namespace {

using Row = CellMask::Row;
/// One layer of cells. Bits run along a face's width, and rows along its height.
using Sheet = std::array<Row, chunk_side>;
/// A chunk's layers along one axis, with an empty one at each end.
using Layers = std::array<Sheet, chunk_side + 2>;

std::array<Layers, 3> layers_of(const CellMask& mask) {
    std::array<Layers, 3> layers{};
    for (int y = 0; y < chunk_side; ++y) {
        for (int z = 0; z < chunk_side; ++z)
            layers[1][y + 1][z] = layers[2][z + 1][y] = mask.row(y, z);
    }
    // Swaps x and z by swapping ever smaller blocks across the diagonal, for every y at once.
    layers[0] = layers[2];
    unsigned lower = 0x00ff;
    for (int size = chunk_side / 2; size != 0; size /= 2, lower ^= lower << size) {
        for (int z = 0; z < chunk_side; z = (z + size + 1) & ~size) {
            Sheet top = layers[0][z + 1];
            Sheet bottom = layers[0][z + size + 1];
            for (int y = 0; y < chunk_side; ++y) {
                const auto differing = static_cast<Row>((top[y] >> size ^ bottom[y]) & lower);
                top[y] ^= static_cast<Row>(differing << size);
                bottom[y] ^= differing;
            }
            layers[0][z + 1] = top;
            layers[0][z + size + 1] = bottom;
        }
    }
    return layers;
}

/// A checkerboard has the most.
constexpr std::size_t most_quads = std::size_t{chunk_cells} / 2 * face_count;

/// Bit n is set if row n has any face.
unsigned rows_in_use(const Sheet& faces) {
#if defined(__SSE2__) && !defined(INWARD_SCALAR)
    const auto empty = [&](int from) {
        return _mm_cmpeq_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(&faces[from])),
                               _mm_setzero_si128());
    };
    return _mm_movemask_epi8(_mm_packs_epi16(empty(0), empty(8))) ^ 0xffff;
#else
    unsigned rows = 0;
    for (int row = 0; row < chunk_side; ++row) rows |= (faces[row] != 0 ? 1U : 0U) << row;
    return rows;
#endif
}

/// Each quad is as wide, and then as high, as it can be. Returns the end of those it has written.
template <int Face>
std::uint32_t* merge(const Sheet& own, const Sheet& before, int depth, std::uint32_t* quads) {
    constexpr std::array<int, 3> strides{1, chunk_side * chunk_side, chunk_side};
    Sheet showing;
    for (int row = 0; row < chunk_side; ++row)
        showing[row] = own[row] & static_cast<Row>(~before[row]);
    const unsigned rows = rows_in_use(showing);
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
std::uint32_t* merge_layers(const std::array<Layers, 3>& layers, const std::uint32_t* first,
                            std::uint32_t* end, Mesh& mesh) {
    const Layers& along = layers[axis_of(Face)];
    for (int depth = 0; depth < chunk_side; ++depth) {
        end = merge<Face>(along[depth + 1], along[depth + 1 + sign_of(Face)], depth, end);
        mesh.starts[Face * chunk_side + depth + 1] = static_cast<std::uint16_t>(end - first);
    }
    if constexpr (Face + 1 < face_count) return merge_layers<Face + 1>(layers, first, end, mesh);
    return end;
}

INWARD_WIDE std::uint32_t* merge_all(const CellMask& filled, std::uint32_t* quads, Mesh& mesh) {
    return merge_layers<0>(layers_of(filled), quads, quads, mesh);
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

}  // namespace inward
