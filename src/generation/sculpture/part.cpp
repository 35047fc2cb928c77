#include "inward/generation/sculpture/part.hpp"

#include <algorithm>
#include <bit>

#include "inward/core/random.hpp"
#include "inward/generation/noise/seamless_noise.hpp"

namespace inward::generation {
namespace {

/// A haze of single blocks. Its code is a set of corners that no smooth surface gives.
struct Specks {
    std::uint8_t code;
    float cover;
    /// Of each block, so that 16 in a row hide that much.
    double chance;
};

constexpr auto specks = std::to_array<Specks>(
    {{0x18, 0.02F, 0.0013}, {0x81, 0.07F, 0.0045}, {0x69, 0.17F, 0.012}, {0x96, 0.35F, 0.027}});

std::uint8_t shape_of(Cell part) {
    return static_cast<std::uint8_t>(part.variant >> 24);
}

const Specks* specks_of(Cell part) {
    const auto* const found = std::ranges::find(specks, shape_of(part), &Specks::code);
    return found != specks.end() ? found : nullptr;
}

Cell filling_of(Cell part) {
    return {part.type == BlockId::glowing_part ? BlockId::spark : BlockId::texel,
            part.variant & 0xffffff};
}

bool lucky(Step step, double chance) {
    return Random(step.index()).fraction() < chance;
}

/// By a linear blend of the corners.
bool fills(std::uint8_t corners, Int3 cell) {
    constexpr int whole = 2 * chunk_side;
    int sum = 0;
    for_each_cell(Int3(0), Int3(1), [&](Int3 corner) {
        const Int3 near = glm::abs((1 - corner) * whole - (2 * cell + 1));
        sum +=
            (corners >> corner_index(corner.x, corner.y, corner.z) & 1) * near.x * near.y * near.z;
    });
    return 2 * sum > whole * whole * whole;
}

}  // namespace

Cell part_cell(std::uint8_t corners, float cover, std::uint32_t rgb, bool glows) {
    std::uint32_t shape = corners;
    for (const Specks& kind : specks) {
        if (corners == 0 && cover >= 0.7F * kind.cover) shape = kind.code;
    }
    if (shape == 0) return untinted_part({BlockId::part});
    return {glows ? BlockId::glowing_part : BlockId::part, shape << 24 | std::max(rgb, 1U)};
}

bool is_slight_part(Cell cell) {
    return is_part(cell.type) && (shape_of(cell) == 0 || specks_of(cell) != nullptr);
}

Blocks part_likeness(Cell part) {
    const Specks* const haze = specks_of(part);
    Blocks blocks;
    const Blocks::Index ink = blocks.index_of(filling_of(part));
    const std::span cells = blocks.writable_indices();
    for (int index = 0; index < chunk_cells; ++index) {
        const Step step(index);
        if (haze != nullptr ? lucky(step, haze->chance) : fills(shape_of(part), step.xyz()))
            cells[index] = ink;
    }
    blocks.compact();
    return blocks;
}

Cell stand_in_for_part(Cell cell, Step step) {
    if (!is_part(cell.type)) return cell;
    const Specks* const haze = specks_of(cell);
    // One corner alone may be all of a small ball, which then shows in one of its eight cells.
    const bool filled = haze != nullptr ? lucky(step, haze->cover)
                                        : std::popcount(shape_of(cell)) >= 4 || shape_of(cell) == 1;
    return filled ? filling_of(cell) : air_cell;
}

}  // namespace inward::generation
