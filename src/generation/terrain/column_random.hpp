#pragma once

#include "inward/generation/terrain/terms.hpp"

namespace inward::generation {

/// What plants and a biome's structures are drawn with. VoxelCore's stream has 16 bits and ignores
/// the seed, so a landscape of full precision has a better one.
class ColumnRandom {
public:
    enum class Use : std::uint32_t { structures, plants };

    ColumnRandom(const Realm& realm, Int2 column, Use use)
        : full_precision_(realm.landscape.full_precision),
          better_(hash_of(use, realm.seed, column.x, column.y).low) {
        const auto x = static_cast<std::uint32_t>(column.x);
        state_ = static_cast<std::uint16_t>((x * 23729 | column.y % 16786) ^ x * column.y);
        half();
    }

    std::uint32_t half() {
        if (full_precision_) return static_cast<std::uint16_t>(better_.bits());
        std::uint32_t bits = (65 * state_ + 0x7ed5) & 0xffff;
        bits = 9 * (bits ^ 0xc23c ^ bits >> 9) + 0x1656;
        bits = (0xfd70 - 7 * ((bits + 0xa264) ^ 16 * bits)) & 0xffff;
        return state_ = static_cast<std::uint16_t>(bits ^ 0xba49 ^ bits >> 8);
    }

    std::uint32_t whole() {
        if (full_precision_) return static_cast<std::uint32_t>(better_.bits());
        const std::uint32_t high = half();
        return high << 16 | half();
    }

    float fraction() { return static_cast<float>(whole()) * 0x1p-32F; }

private:
    std::uint16_t state_ = 0;
    bool full_precision_;
    Random better_;
};

}  // namespace inward::generation
