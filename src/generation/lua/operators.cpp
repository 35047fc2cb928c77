// What rewritten scripts call in place of Lua's own operators. See rewriter.hpp.

#include <array>
#include <cstdlib>
#include <optional>

#include "inward/core/error.hpp"
#include "inward/core/maths.hpp"
#include "library.hpp"
#include "native.hpp"

namespace inward::generation {
namespace {
namespace operators {

/// Replaces the two values on top of the stack with what their metamethod gives, if they have one.
bool apply_metamethod(lua_State* lua, const char* event) {
    const int right = lua_gettop(lua);
    if (luaL_getmetafield(lua, right - 1, event) == 0 &&
        luaL_getmetafield(lua, right, event) == 0) {
        return false;
    }
    lua_insert(lua, right - 1);
    lua_call(lua, 2, 1);
    return true;
}

int arithmetic(lua_State* lua, double (*operation)(double, double), const char* event) {
    const bool left_is_number = lua_isnumber(lua, 1) != 0;
    if (left_is_number && lua_isnumber(lua, 2) != 0) {
        return give_number(
            lua, operation(canonical(lua_tonumber(lua, 1)), canonical(lua_tonumber(lua, 2))));
    }
    if (apply_metamethod(lua, event)) return 1;
    fail("attempt to perform arithmetic on a ", luaL_typename(lua, left_is_number ? 2 : 1),
         " value");
}

int power(lua_State* lua) {
    lua_settop(lua, 2);
    return arithmetic(lua, portable::pow, "__pow");
}

int modulo(lua_State* lua) {
    lua_settop(lua, 2);
    return arithmetic(
        lua, [](double a, double b) { return a - std::floor(a / b) * b; }, "__mod");
}

int length(lua_State* lua) {
    if (lua_istable(lua, 1)) return give_number(lua, length_of(lua, 1));
    if (lua_type(lua, 1) != LUA_TSTRING) {
        fail("attempt to get length of a ", luaL_typename(lua, 1), " value");
    }
    return give_number(lua, static_cast<double>(lua_objlen(lua, 1)));
}

/// Works from the right, joining each run of strings and numbers at once.
int join(lua_State* lua) {
    for (int last = lua_gettop(lua); last > 1; last = lua_gettop(lua)) {
        int first = last + 1;
        while (first > 1 && lua_isstring(lua, first - 1) != 0) --first;
        charge(lua, 1);
        if (first < last) {
            TextBuilder text(lua);
            for (int index = first; index <= last; ++index) text.add(text_argument(lua, index));
            lua_settop(lua, first - 1);
            text.give();
        } else if (!apply_metamethod(lua, "__concat")) {
            const int culprit = lua_isstring(lua, last - 1) != 0 ? last : last - 1;
            fail("attempt to concatenate a ", luaL_typename(lua, culprit), " value");
        }
    }
    return 1;
}

/// Pushes the metamethod that the two values at `a` and `b` share, if they do.
bool push_shared_metamethod(lua_State* lua, int a, int b, const char* event) {
    const int top = lua_gettop(lua);
    const bool shared = luaL_getmetafield(lua, a, event) != 0 &&
                        luaL_getmetafield(lua, b, event) != 0 && lua_rawequal(lua, -1, -2) != 0;
    lua_settop(lua, shared ? top + 1 : top);
    return shared;
}

/// Lua 5.1's `a < b` or `a <= b`, or nothing if it refuses to compare them.
std::optional<bool> in_order(lua_State* lua, int a, int b, bool or_equal) {
    const int type = lua_type(lua, a);
    if (type != lua_type(lua, b)) return {};
    if (type == LUA_TNUMBER || type == LUA_TSTRING)
        return lua_lessthan(lua, a, b) != 0 || (or_equal && lua_rawequal(lua, a, b) != 0);
    const bool direct = push_shared_metamethod(lua, a, b, or_equal ? "__le" : "__lt");
    if (!direct && !(or_equal && push_shared_metamethod(lua, a, b, "__lt"))) return {};
    lua_pushvalue(lua, direct ? a : b);
    lua_pushvalue(lua, direct ? b : a);
    lua_call(lua, 2, 1);
    const bool answer = lua_toboolean(lua, -1) != 0;
    lua_pop(lua, 1);
    return answer == direct;
}

[[noreturn]] void refuse_comparison(lua_State* lua, int a, int b, const std::string& place) {
    const std::string_view first = luaL_typename(lua, a);
    const std::string_view second = luaL_typename(lua, b);
    const std::string types =
        first == second ? concat("two ", first, " values") : concat(first, " with ", second);
    lua_pushstring(lua, concat(place, "attempt to compare ", types).c_str());
    lua_error(lua);
    std::abort();
}

/// Gives a number below 0 if the comparison holds. It costs what LuaJIT's own operator does.
int order(lua_State* lua) {
    constexpr int symbol_index = 3;
    constexpr int line_index = 4;
    constexpr int added_instructions_index = 5;
    constexpr int late_left_index = 6;
    charge(lua, -lua_tointeger(lua, added_instructions_index));
    const Meter::Nesting nesting(Sandbox::of(lua).meter(), lua);
    const std::string_view symbol = lua_tostring(lua, symbol_index);
    int a = lua_gettop(lua) == late_left_index ? late_left_index : 1;
    int b = 2;
    if (symbol.starts_with('>')) std::swap(a, b);
    if (const std::optional<bool> holds = in_order(lua, a, b, symbol.ends_with('=')))
        return give_number(lua, *holds ? -1 : 1);
    lua_Debug caller{};
    lua_getstack(lua, 1, &caller);
    lua_getinfo(lua, "S", &caller);
    refuse_comparison(lua, a, b,
                      concat(caller.short_src, ':', lua_tointeger(lua, line_index), ": "));
}

/// A divisor or a loop's step.
int unsigned_zero(lua_State* lua) {
    lua_settop(lua, 1);
    make_canonical(lua, 1);
    return 1;
}

int compared(lua_State* lua) {
    if (lua_type(lua, 1) == LUA_TSTRING) charge_for_reading(lua, lua_objlen(lua, 1));
    return 1;
}

int passed(lua_State* lua) {
    const int count = lua_gettop(lua);
    if (count > most_values) fail("too many arguments");
    charge(lua, count / 4);
    return count;
}

int stored(lua_State* lua) {
    const int count = lua_gettop(lua);
    charge_memory(lua, std::int64_t{count} * std::int64_t{sizeof(double)});
    return count;
}

int allocate(lua_State* lua) {
    charge_memory(lua, static_cast<std::int64_t>(lua_tonumber(lua, 1)));
    return 0;
}

constexpr auto functions = std::to_array<luaL_Reg>({
    {"power", metered<power>},
    {"modulo", metered<modulo>},
    {"length", metered<length>},
    {"join", metered<join>},
    {"order", order},
    {"unsigned_zero", unsigned_zero},
    {"compared", compared},
    {"passed", guarded<passed>},
    {"stored", stored},
    {"allocate", allocate},
});

}  // namespace operators
}  // namespace

bool is_less(lua_State* lua, int a, int b) {
    if (const std::optional<bool> less = operators::in_order(lua, a, b, false)) return *less;
    operators::refuse_comparison(lua, a, b, "");
}

void push_operators(lua_State* lua) {
    lua_newtable(lua);
    define_functions(lua, operators::functions);
}

}  // namespace inward::generation
