// Highway compiles this file once for each instruction set, and picks one at run time. Every
// operation here is rounded exactly, so all of them agree.
#include "octave.hpp"

#include "inward/generation/noise/noise_tables.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generation/noise/octave.cpp"
// Highway 1.0 does not compile where `-march=native` implies AVX3_DL, unless that is off.
#define HWY_DISABLED_TARGETS \
    (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#ifdef INWARD_SCALAR
#define HWY_COMPILE_ONLY_SCALAR
#endif
#endif
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace inward::generation::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, widest_vector> floats;
constexpr hn::RebindToSigned<decltype(floats)> ints;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Words = hn::Vec<decltype(words)>;

constexpr std::uint32_t prime_x = 501125321;
constexpr std::uint32_t prime_y = 1136930381;
constexpr std::uint32_t hash_factor = 0x27d4eb2d;

HWY_INLINE Floats all(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE Words all_words(std::uint32_t value) {
    return hn::Set(words, value);
}

/// Processors disagree on how a huge number or NaN becomes an integer.
HWY_INLINE Floats tamed(Floats coordinate) {
    return hn::IfThenElseZero(hn::Abs(coordinate) < all(0x1p30F), coordinate);
}

HWY_INLINE Words primed(Ints cell, std::uint32_t first, std::uint32_t prime) {
    return (hn::BitCast(words, cell) + all_words(first)) * all_words(prime);
}

/// Truncates, and takes one from whatever is negative, even a whole number.
HWY_INLINE Ints lower_cell(Floats coordinate) {
    const auto negative = hn::RebindMask(ints, coordinate < all(0));
    return hn::ConvertTo(ints, coordinate) + hn::VecFromMask(ints, negative);
}

/// Gathers are slow, so with this many lanes small tables are read by shuffling.
constexpr std::size_t lanes_for_shuffling = 8;
constexpr std::size_t lanes = hn::MaxLanes(floats);

struct Pair {
    Floats x;
    Floats y;
};

/// The gradient of a corner is the one numbered by bits 1 to 7 of this.
HWY_INLINE Words corner_hash(Words key) {
    const Words hash = key * all_words(hash_factor);
    return hash ^ hn::ShiftRight<15>(hash);
}

#if HWY_TARGET == HWY_SCALAR || !HWY_CAP_GE256

HWY_INLINE Pair pair_at(const float* table, Words index) {
    return {hn::GatherIndex(floats, table, hn::BitCast(ints, index)),
            hn::GatherIndex(floats, table + 1, hn::BitCast(ints, index))};
}

HWY_INLINE std::array<Pair, 3> gradients_of(Words first, Words middle, Words last) {
    const auto of = [](Words hash) HWY_ATTR {
        return pair_at(simplex_gradients.data(), hash & all_words(254));
    };
    return {of(first), of(middle), of(last)};
}

#else

/// Gathers cost by the lane, so both halves of a pair come in one.
HWY_INLINE Pair pair_at(const float* table, Words index) {
    constexpr hn::Repartition<std::int64_t, decltype(floats)> pairs;
    const auto gather = [&](auto places) HWY_ATTR {
        return hn::BitCast(floats,
                           hn::GatherOffset(pairs, reinterpret_cast<const std::int64_t*>(table),
                                            hn::BitCast(pairs, places)));
    };
    const Words bytes = hn::ShiftLeft<2>(index);
    const Floats even = gather(hn::OddEven(hn::Zero(words), bytes));
    const Floats odd = gather(hn::OddEven(hn::Zero(words), hn::DupOdd(bytes)));
    return {hn::OddEven(hn::DupEven(odd), even), hn::OddEven(odd, hn::DupOdd(even))};
}

/// The 128 gradients are 24 turns of 15° five times over, and then every third of those. So all are
/// mirror images of the first six, which fit one vector, and there are four kinds of run of eight.
struct GradientTables {
    using Bytes = std::array<std::uint8_t, 16>;
    static constexpr std::uint8_t none = 0x80;

    constexpr GradientTables() {
        for (std::size_t at = 0; at < 6; ++at) {
            x[at] = simplex_gradients[2 * at];
            y[at] = simplex_gradients[2 * at + 1];
        }
        for (int number = 0; number < 128; ++number) {
            const int kind = number < 120 ? number / 8 % 3 : 3;
            const int turn = number < 120 ? number % 24 : 3 * (number - 120) + 1;
            const int in_half = std::min(turn, 23 - turn);
            runs[kind / 2][number / 8] = static_cast<std::uint8_t>(kind % 2 * 8);
            runs[1 - kind / 2][number / 8] = none;
            codes[kind / 2][kind % 2 * 8 + number % 8] =
                static_cast<std::uint8_t>(std::min(in_half, 11 - in_half) | (turn > 11 ? 0x80 : 0) |
                                          (in_half > 5 ? 0x40 : 0));
        }
    }

    /// Where each run begins in either half of the codes.
    alignas(16) std::array<Bytes, 2> runs{};
    /// Which of the first six, with bit 7 set if x is mirrored, and bit 6 if y is.
    alignas(16) std::array<Bytes, 2> codes{};
    std::array<float, widest_vector> x{};
    std::array<float, widest_vector> y{};
};
constexpr GradientTables gradient_tables;

template <int Byte>
HWY_INLINE Pair decoded(Words codes) {
    const auto which = hn::IndicesFromVec(floats, hn::ShiftRight<8 * Byte>(codes) & all_words(7));
    const auto part = [&](const float* table, Words mirrored) HWY_ATTR {
        return hn::Xor(hn::TableLookupLanes(hn::LoadU(floats, table), which),
                       hn::BitCast(floats, mirrored & all_words(0x80000000)));
    };
    return {part(gradient_tables.x.data(), hn::ShiftLeft<24 - 8 * Byte>(codes)),
            part(gradient_tables.y.data(), hn::ShiftLeft<25 - 8 * Byte>(codes))};
}

/// The three corners are looked up together, one in each of a lane's first bytes.
HWY_INLINE std::array<Pair, 3> gradients_of(Words first, Words middle, Words last) {
    constexpr hn::Repartition<std::uint8_t, decltype(floats)> bytes;
    const Words twice = (first & all_words(0xfe)) | (hn::ShiftLeft<8>(middle) & all_words(0xfe00)) |
                        hn::ShiftLeft<16>(last);
    const auto run = hn::BitCast(bytes, hn::ShiftRight<4>(twice) & all_words(0x0f0f0f));
    const auto place = hn::BitCast(bytes, hn::ShiftRight<1>(twice) & all_words(0x070707));
    const auto in_half = [&](int half) HWY_ATTR {
        const auto begins =
            hn::TableLookupBytes(hn::LoadDup128(bytes, gradient_tables.runs[half].data()), run);
        return hn::TableLookupBytesOr0(hn::LoadDup128(bytes, gradient_tables.codes[half].data()),
                                       begins | place);
    };
    const Words codes = hn::BitCast(words, in_half(0) | in_half(1));
    return {decoded<0>(codes), decoded<1>(codes), decoded<2>(codes)};
}

#endif

HWY_INLINE Floats corner_share(Pair gradient, Floats x, Floats y, Floats nearness) {
    const Floats slope = x * gradient.x + y * gradient.y;
    const Floats square = nearness * nearness;
    return hn::IfThenElseZero(nearness > all(0), square * square * slope);
}

constexpr float g = unskew<float>;

/// Where dots lie in their triangles, and the hashes of the three corners.
struct Triangles {
    alignas(64) NoiseDots::List x;
    NoiseDots::List y;
    NoiseDots::List unskewing;
    std::array<std::array<std::uint32_t, NoiseDots::most>, 3> hashes;
};

HWY_INLINE void find_triangles(std::uint32_t seed, glm::uvec2 lattice, Floats x, Floats y,
                               Triangles& found, std::size_t at) {
    const Floats skewing = (x + y) * all(skew<float>);
    x = tamed(x + skewing);
    y = tamed(y + skewing);
    const Ints cell_x = lower_cell(x);
    const Ints cell_y = lower_cell(y);
    x = x - hn::ConvertTo(floats, cell_x);
    y = y - hn::ConvertTo(floats, cell_y);
    const Floats unskewing = (x + y) * all(g);
    x = x - unskewing;
    y = y - unskewing;

    const Words low_x = primed(cell_x, lattice.x, prime_x);
    const Words low_y = primed(cell_y, lattice.y, prime_y);
    const Words high_x = low_x + all_words(prime_x);
    const Words high_y = low_y + all_words(prime_y);
    const Words seeds = all_words(seed);

    const Words middle_key =
        hn::IfThenElse(hn::RebindMask(words, y > x), low_x ^ high_y, high_x ^ low_y);
    hn::Store(x, floats, &found.x[at]);
    hn::Store(y, floats, &found.y[at]);
    hn::Store(unskewing, floats, &found.unskewing[at]);
    hn::Store(corner_hash(seeds ^ low_x ^ low_y), words, &found.hashes[0][at]);
    hn::Store(corner_hash(seeds ^ middle_key), words, &found.hashes[1][at]);
    hn::Store(corner_hash(seeds ^ high_x ^ high_y), words, &found.hashes[2][at]);
}

HWY_INLINE Floats simplex(const Triangles& found, std::size_t at) {
    const Floats x = hn::Load(floats, &found.x[at]);
    const Floats y = hn::Load(floats, &found.y[at]);
    const Floats unskewing = hn::Load(floats, &found.unskewing[at]);
    const auto upper = y > x;
    const std::array<Pair, 3> gradients =
        gradients_of(hn::Load(words, &found.hashes[0][at]), hn::Load(words, &found.hashes[1][at]),
                     hn::Load(words, &found.hashes[2][at]));

    const Floats first_nearness = all(0.5F) - x * x - y * y;
    const Floats first = corner_share(gradients[0], x, y, first_nearness);

    const Floats middle_x = x + hn::IfThenElse(upper, all(g), all(g - 1));
    const Floats middle_y = y + hn::IfThenElse(upper, all(g - 1), all(g));
    const Floats middle = corner_share(gradients[1], middle_x, middle_y,
                                       all(0.5F) - middle_x * middle_x - middle_y * middle_y);

    const Floats last_nearness = all(2 * (1 - 2 * g) * (1 / g - 2)) * unskewing +
                                 (all(-2 * (1 - 2 * g) * (1 - 2 * g)) + first_nearness);
    const Floats last =
        corner_share(gradients[2], x + all(2 * g - 1), y + all(2 * g - 1), last_nearness);
    return (first + middle + last) * all(99.83685446303647F);
}

/// Halves go away from zero.
HWY_INLINE Ints nearest_cell(Floats coordinate) {
    return hn::ConvertTo(ints, coordinate + hn::CopySign(all(0.5F), coordinate));
}

constexpr float jitter = 0.5F;
constexpr std::uint32_t offset_pairs = 255 << 1;

/// How the points of 4×4 cells lie off the lattice. Dots near each other need no others.
struct CellWindow {
    static constexpr int side = 4;

    void move_to(std::uint32_t seed, glm::uvec2 first) {
        if (filled && corner == first) return;
        filled = true;
        corner = first;
        for (std::uint32_t at = 0; at < side * side; ++at) {
            const std::uint32_t key =
                seed ^ (first.x + at % side) * prime_x ^ (first.y + at / side) * prime_y;
            x[at] = cell_offsets[key * hash_factor & offset_pairs] * jitter;
            y[at] = cell_offsets[(key * hash_factor & offset_pairs) + 1] * jitter;
        }
    }

    bool filled = false;
    glm::uvec2 corner{0};
    std::array<float, side * side + widest_vector> x{};
    std::array<float, side * side + widest_vector> y{};
};

/// The square of the distance to the nearest point, less 1.
HWY_INLINE Floats cellular(std::uint32_t seed, glm::uvec2 lattice, Floats x, Floats y,
                           CellWindow& window) {
    x = tamed(x);
    y = tamed(y);
    const Ints cell_x = nearest_cell(x);
    const Ints cell_y = nearest_cell(y);
    const Ints least_x = hn::MinOfLanes(ints, cell_x);
    const Ints least_y = hn::MinOfLanes(ints, cell_y);
    const auto nearest_by = [&](auto offset_of) HWY_ATTR {
        Floats nearest = all(1e10F);
#pragma GCC unroll 9
        for (int around = 0; around < 9; ++around) {
            const Ints other_x = cell_x + hn::Set(ints, around % 3 - 1);
            const Ints other_y = cell_y + hn::Set(ints, around / 3 - 1);
            const Pair offset = offset_of(around, other_x, other_y);
            const Floats to_x = hn::ConvertTo(floats, other_x) - x + offset.x;
            const Floats to_y = hn::ConvertTo(floats, other_y) - y + offset.y;
            nearest = hn::Min(nearest, to_x * to_x + to_y * to_y);
        }
        return nearest - all(1);
    };

    const Ints across = cell_x - least_x;
    const Ints down = cell_y - least_y;
    const bool close = hn::AllTrue(ints, (across | down) < hn::Set(ints, 2));
    if (close && lanes >= lanes_for_shuffling) {
        window.move_to(seed, lattice + glm::uvec2(hn::GetLane(least_x), hn::GetLane(least_y)) - 1U);
        const auto lane = hn::IndicesFromVec(floats, across + hn::ShiftLeft<2>(down));
        return nearest_by([&](int around, Ints, Ints) HWY_ATTR {
            const int first = around % 3 + around / 3 * CellWindow::side;
            return Pair{hn::TableLookupLanes(hn::LoadU(floats, &window.x[first]), lane),
                        hn::TableLookupLanes(hn::LoadU(floats, &window.y[first]), lane)};
        });
    }
    return nearest_by([&](int, Ints other_x, Ints other_y) HWY_ATTR {
        const Words key = all_words(seed) ^ primed(other_x, lattice.x, prime_x) ^
                          primed(other_y, lattice.y, prime_y);
        const Pair offset =
            pair_at(cell_offsets.data(), key * all_words(hash_factor) & all_words(offset_pairs));
        return Pair{offset.x * all(jitter), offset.y * all(jitter)};
    });
}

// The settings come by value, so that no store makes them be read again.
template <MapNoise::Kind Kind>
void add_octave_of(std::uint32_t seed, float multiplier, NoiseOctave octave, NoiseDots& dots) {
    const std::size_t count = dots.count;
    const auto place_of = [&](std::size_t at) HWY_ATTR {
        const Floats u = hn::Load(floats, &dots.x[at]) * all(octave.scale) +
                         hn::Load(floats, &dots.shift_x[at]) + all(octave.origin.x);
        const Floats v = hn::Load(floats, &dots.y[at]) * all(octave.scale) +
                         hn::Load(floats, &dots.shift_y[at]) + all(octave.origin.y);
        return Pair{u * all(noise_frequency), v * all(noise_frequency)};
    };
    const auto add = [&](std::size_t at, Floats value) HWY_ATTR {
        hn::Store(hn::Load(floats, &dots.values[at]) + value * all(octave.weight) * all(multiplier),
                  floats, &dots.values[at]);
    };
    if constexpr (Kind == MapNoise::Kind::simplex) {
        // In one loop, each dot's chain of steps is too long for the processor to overlap the next.
        Triangles found;
        for (std::size_t at = 0; at < count; at += lanes) {
            const Pair place = place_of(at);
            find_triangles(seed, octave.lattice, place.x, place.y, found, at);
        }
        for (std::size_t at = 0; at < count; at += lanes) add(at, simplex(found, at));
    } else {
        CellWindow window;
        for (std::size_t at = 0; at < count; at += lanes) {
            const Pair place = place_of(at);
            add(at, cellular(seed, octave.lattice, place.x, place.y, window));
        }
    }
}

void add_octave(const MapNoise& noise, const NoiseOctave& octave, NoiseDots& dots) {
    using enum MapNoise::Kind;
    const auto add = noise.kind == simplex ? add_octave_of<simplex> : add_octave_of<cellular>;
    add(static_cast<std::uint32_t>(noise.seed), noise.multiplier, octave, dots);
}

const char* instruction_set() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace inward::generation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace inward::generation {

HWY_EXPORT(add_octave);
HWY_EXPORT(instruction_set);

void add_octave_of_noise(const MapNoise& noise, const NoiseOctave& octave, NoiseDots& dots) {
    HWY_DYNAMIC_DISPATCH(add_octave)(noise, octave, dots);
}

const char* noise_instruction_set() {
    return HWY_DYNAMIC_DISPATCH(instruction_set)();
}

}  // namespace inward::generation
#endif
