#include "inward/generation/lua/trace.hpp"

#include <bit>

namespace inward::generation {

Random chunk_stream(const Hash& seed) {
    return Random(seed.low ^ scramble(seed.high));
}

// SplitMix64's state is a counter, so a position means the same in every stream.
std::uint64_t stream_position(const Hash& seed, const Random& stream) {
    return std::bit_cast<std::uint64_t>(stream) - std::bit_cast<std::uint64_t>(chunk_stream(seed));
}

double draw_at(const Hash& seed, std::uint64_t position) {
    return Random(std::bit_cast<std::uint64_t>(chunk_stream(seed)) + position).fraction();
}

}  // namespace inward::generation
