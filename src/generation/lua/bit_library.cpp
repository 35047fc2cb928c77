// LuaJIT's `bit`, whose own functions round fractions and huge numbers by processor.

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "library.hpp"
#include "native.hpp"

namespace inward::generation {
namespace {
namespace bit_library {

using Bits = std::uint32_t;

/// The nearest whole number, modulo 2^32.
Bits bits_argument(lua_State* lua, int index) {
    constexpr double moves_units_to_the_last_bit = 0x1.8p52;
    return static_cast<Bits>(
        std::bit_cast<std::uint64_t>(number_argument(lua, index) + moves_units_to_the_last_bit));
}

int give_bits(lua_State* lua, Bits bits) {
    lua_pushinteger(lua, static_cast<std::int32_t>(bits));
    return 1;
}

template <class Operation>
int fold(lua_State* lua) {
    Bits bits = bits_argument(lua, 1);
    for (int index = 2, count = lua_gettop(lua); index <= count; ++index) {
        bits = Operation()(bits, bits_argument(lua, index));
    }
    return give_bits(lua, bits);
}

template <Bits (*Move)(Bits, int)>
int shift(lua_State* lua) {
    const Bits bits = bits_argument(lua, 1);
    return give_bits(lua, Move(bits, static_cast<int>(bits_argument(lua, 2) % 32)));
}

Bits left(Bits bits, int count) {
    return bits << count;
}

Bits right(Bits bits, int count) {
    return bits >> count;
}

Bits right_with_sign(Bits bits, int count) {
    return static_cast<Bits>(static_cast<std::int32_t>(bits) >> count);
}

Bits around_left(Bits bits, int count) {
    return std::rotl(bits, count);
}

Bits around_right(Bits bits, int count) {
    return std::rotr(bits, count);
}

int tobit(lua_State* lua) {
    return give_bits(lua, bits_argument(lua, 1));
}

int bnot(lua_State* lua) {
    return give_bits(lua, ~bits_argument(lua, 1));
}

int bswap(lua_State* lua) {
    const Bits bits = bits_argument(lua, 1);
    return give_bits(lua, (std::rotl(bits, 8) & 0x00ff00ffU) | (std::rotr(bits, 8) & 0xff00ff00U));
}

/// A negative width asks for capitals.
int tohex(lua_State* lua) {
    Bits bits = bits_argument(lua, 1);
    const std::int64_t width = whole_argument(lua, 2, 8);
    const std::string_view digits = width < 0 ? "0123456789ABCDEF" : "0123456789abcdef";
    std::string text(std::min<std::int64_t>(std::abs(width), 254), '0');
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, bits >>= 4) {
        *digit = digits[bits % 16];
    }
    return give_text(lua, text);
}

constexpr auto functions = std::to_array<luaL_Reg>({
    {"arshift", shift<right_with_sign>},
    {"band", fold<std::bit_and<Bits>>},
    {"bnot", bnot},
    {"bor", fold<std::bit_or<Bits>>},
    {"bswap", bswap},
    {"bxor", fold<std::bit_xor<Bits>>},
    {"lshift", shift<left>},
    {"rol", shift<around_left>},
    {"ror", shift<around_right>},
    {"rshift", shift<right>},
    {"tobit", tobit},
    {"tohex", metered<tohex>},
});

}  // namespace bit_library
}  // namespace

void define_bit_functions(lua_State* lua) {
    define_functions(lua, bit_library::functions);
}

}  // namespace inward::generation
