#include <array>
#include <numbers>

#include "inward/core/maths.hpp"
#include "library.hpp"
#include "native.hpp"

namespace inward::generation {
namespace {
namespace math_library {

using std::numbers::pi;

template <double (*Function)(double)>
int unary(lua_State* lua) {
    return give_number(lua, Function(number_argument(lua, 1)));
}

template <double (*Function)(double, double)>
int binary(lua_State* lua) {
    const double first = number_argument(lua, 1);
    return give_number(lua, Function(first, number_argument(lua, 2)));
}

double degrees(double radians) {
    return radians * (180 / pi);
}

double radians(double degrees) {
    return degrees * (pi / 180);
}

double common_log(double x) {
    return portable::log(x, 10);
}

/// IEEE 754 defines this one exactly, as it does `frexp`, `ldexp` and `modf`.
double remainder(double x, double y) {
    return std::fmod(x, y);
}

int atan2(lua_State* lua) {
    double y = number_argument(lua, 1);
    double x = lua_isnoneornil(lua, 2) ? 1 : number_argument(lua, 2);
    if (std::isinf(y) && std::isinf(x)) {
        y = std::copysign(1.0, y);
        x = std::copysign(1.0, x);
    }
    return give_number(lua, portable::atan2(y, x));
}

int log(lua_State* lua) {
    const double x = number_argument(lua, 1);
    if (lua_isnoneornil(lua, 2)) return give_number(lua, portable::log(x));
    return give_number(lua, portable::log(x, number_argument(lua, 2)));
}

int frexp(lua_State* lua) {
    const double x = number_argument(lua, 1);
    int exponent = 0;
    lua_pushnumber(lua, std::isfinite(x) ? std::frexp(x, &exponent) : x);
    lua_pushinteger(lua, exponent);
    return 2;
}

int ldexp(lua_State* lua) {
    const double x = number_argument(lua, 1);
    return give_number(lua, std::ldexp(x, static_cast<int>(whole_argument(lua, 2))));
}

int modf(lua_State* lua) {
    double whole = 0;
    const double fraction = std::modf(number_argument(lua, 1), &whole);
    lua_pushnumber(lua, whole);
    lua_pushnumber(lua, fraction);
    return 2;
}

/// A NaN wins only from first place, as in Lua 5.1.
template <bool Greatest>
int extreme(lua_State* lua) {
    double best = luaL_checknumber(lua, 1);
    for (int index = 2, count = lua_gettop(lua); index <= count; ++index) {
        const double number = luaL_checknumber(lua, index);
        if (Greatest ? number > best : number < best) best = number;
    }
    return give_number(lua, best);
}

int random(lua_State* lua) {
    const int count = lua_gettop(lua);
    const double fraction = Sandbox::of(lua).random_fraction();
    if (count == 0) return give_number(lua, fraction);
    const double low = count == 1 ? 1 : number_argument(lua, 1);
    const double high = number_argument(lua, count == 1 ? 1 : 2);
    return give_number(lua, std::floor(fraction * (high - low + 1)) + low);
}

int randomseed(lua_State* lua) {
    Sandbox::of(lua).seed_random(number_argument(lua, 1));
    return 0;
}

constexpr auto functions = std::to_array<luaL_Reg>({
    {"acos", metered<unary<portable::acos>>},
    {"asin", metered<unary<portable::asin>>},
    {"atan", metered<unary<portable::atan>>},
    {"atan2", metered<atan2>},
    {"cos", metered<unary<portable::cos>>},
    {"cosh", metered<unary<portable::cosh>>},
    {"deg", unary<degrees>},
    {"exp", metered<unary<portable::exp>>},
    {"fmod", metered<binary<remainder>>},
    {"frexp", frexp},
    {"ldexp", ldexp},
    {"log", metered<log>},
    {"log10", metered<unary<common_log>>},
    {"max", extreme<true>},
    {"min", extreme<false>},
    {"mod", metered<binary<remainder>>},
    {"modf", modf},
    {"pow", metered<binary<portable::pow>>},
    {"rad", unary<radians>},
    {"random", metered<random>},
    {"randomseed", randomseed},
    {"sin", metered<unary<portable::sin>>},
    {"sinh", metered<unary<portable::sinh>>},
    {"tan", metered<unary<portable::tan>>},
    {"tanh", metered<unary<portable::tanh>>},
});

}  // namespace math_library
}  // namespace

void define_math_functions(lua_State* lua) {
    define_functions(lua, math_library::functions);
}

}  // namespace inward::generation
