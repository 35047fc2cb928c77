#include "library.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <variant>
#include <vector>

#include "inward/core/error.hpp"
#include "inward/core/maths.hpp"
#include "inward/core/text.hpp"
#include "sandbox.hpp"

namespace inward {
namespace {

constexpr const char* globals_meta_key = "inward.globals_meta";

using Names = std::initializer_list<const char*>;

/// Calls the function in the first upvalue with the caller's arguments.
int call_wrapped(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

/// The count hook does not see inside native functions, so they pay by the size of their input.
int call_charged(lua_State* lua) {
    std::int64_t size = 0;
    for (int argument = 1; argument <= lua_gettop(lua); ++argument) {
        const int type = lua_type(lua, argument);
        if (type != LUA_TTABLE && type != LUA_TSTRING) continue;
        size += static_cast<std::int64_t>(lua_objlen(lua, argument));
    }
    Sandbox::of(lua).charge(size);
    return call_wrapped(lua);
}

/// As `pcall`, but a script cannot catch its own limits.
int call_protected(lua_State* lua) {
    const int results = call_wrapped(lua);
    return Sandbox::of(lua).over_limit() ? lua_error(lua) : results;
}

int require_script(lua_State* lua) {
    Sandbox::of(lua).push_module(lower_case(luaL_checkstring(lua, 1)) + ".lua");
    return 1;
}

/// As `tostring`, without the addresses that differ from run to run.
int to_text(lua_State* lua) {
    luaL_checkany(lua, 1);
    const int type = lua_type(lua, 1);
    if (type <= LUA_TSTRING || luaL_getmetafield(lua, 1, "__tostring") != 0) {
        lua_settop(lua, 1);
        return call_wrapped(lua);
    }
    lua_pushstring(lua, lua_typename(lua, type));
    return 1;
}

int next_in_order(lua_State* lua) {
    // Upvalues: the sorted keys, and how many have been visited.
    for (int at = static_cast<int>(lua_tointeger(lua, lua_upvalueindex(2))) + 1;; ++at) {
        lua_rawgeti(lua, lua_upvalueindex(1), at);
        if (lua_isnil(lua, -1)) return 1;
        lua_pushinteger(lua, at);
        lua_replace(lua, lua_upvalueindex(2));
        lua_pushvalue(lua, -1);
        lua_gettable(lua, 1);
        if (!lua_isnil(lua, -1)) return 2;
        lua_pop(lua, 2);
    }
}

/// LuaJIT's own order changes from run to run. This one is numbers, then strings, then booleans.
int pairs_in_order(lua_State* lua) {
    using Key = std::variant<double, std::string, bool>;
    luaL_checktype(lua, 1, LUA_TTABLE);
    std::vector<Key> keys;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        std::size_t length = 0;
        if (lua_type(lua, -2) == LUA_TNUMBER) {
            keys.emplace_back(lua_tonumber(lua, -2));
        } else if (lua_type(lua, -2) == LUA_TSTRING) {
            const char* const text = lua_tolstring(lua, -2, &length);
            keys.emplace_back(std::string(text, length));
        } else if (lua_isboolean(lua, -2)) {
            keys.emplace_back(lua_toboolean(lua, -2) != 0);
        } else {
            fail("pairs: a key that is a ", luaL_typename(lua, -2), " has no fixed order");
        }
        Sandbox::of(lua).charge(static_cast<std::int64_t>(8 + length));
    }
    std::ranges::sort(keys);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    int count = 0;
    for (const Key& key : keys) {
        if (const auto* const number = std::get_if<double>(&key)) {
            lua_pushnumber(lua, *number);
        } else if (const auto* const text = std::get_if<std::string>(&key)) {
            lua_pushlstring(lua, text->data(), text->size());
        } else {
            lua_pushboolean(lua, static_cast<int>(std::get<bool>(key)));
        }
        lua_rawseti(lua, -2, ++count);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_in_order, 2);
    lua_pushvalue(lua, 1);
    return 2;
}

template <double (*Function)(double)>
int unary(lua_State* lua) {
    lua_pushnumber(lua, Function(luaL_checknumber(lua, 1)));
    return 1;
}

int arc_tangent(lua_State* lua) {
    lua_pushnumber(lua, portable::atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
    return 1;
}

/// Copies a library table into the script's globals on first use, so that changes to it are lost.
int read_global(lua_State* lua) {
    lua_pushvalue(lua, 2);
    lua_rawget(lua, lua_upvalueindex(1));
    if (!lua_istable(lua, 3)) return 1;
    lua_createtable(lua, 0, 16);
    for (lua_pushnil(lua); lua_next(lua, 3) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, 4);
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, 4);
    lua_rawset(lua, 1);
    return 1;
}

/// Copies functions from a standard table into the table on top of the stack.
void offer(lua_State* lua, const char* from, Names names, lua_CFunction wrapper = nullptr) {
    lua_getglobal(lua, from);
    for (const char* const name : names) {
        lua_getfield(lua, -1, name);
        if (wrapper != nullptr) lua_pushcclosure(lua, wrapper, 1);
        lua_setfield(lua, -3, name);
    }
    lua_pop(lua, 1);
}

void define(lua_State* lua, const char* name, lua_CFunction function) {
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, name);
}

/// Makes the table on top of the stack the methods of strings, and hides their metatable.
void use_for_strings(lua_State* lua) {
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);
}

}  // namespace

void open_library(lua_State* lua) {
    for (const lua_CFunction open :
         {luaopen_base, luaopen_math, luaopen_string, luaopen_table, luaopen_bit}) {
        lua_pushcfunction(lua, open);
        lua_call(lua, 0, 0);
    }
    lua_newtable(lua);  // The metatable of the globals.
    lua_newtable(lua);  // The library.
    offer(lua, "_G",
          {"assert", "error", "getmetatable", "ipairs", "rawequal", "rawget", "rawset", "select",
           "setmetatable", "type"});
    offer(lua, "_G", {"tonumber", "unpack"}, call_charged);
    offer(lua, "_G", {"pcall"}, call_protected);
    offer(lua, "_G", {"tostring"}, to_text);
    define(lua, "pairs", guarded<pairs_in_order>);
    define(lua, "require", guarded<require_script>);

    lua_newtable(lua);
    offer(lua, "math",
          {"abs", "ceil", "floor", "fmod", "huge", "max", "min", "modf", "pi", "sqrt"});
    define(lua, "sin", unary<portable::sin>);
    define(lua, "cos", unary<portable::cos>);
    define(lua, "atan2", arc_tangent);
    lua_setfield(lua, -2, "math");

    lua_newtable(lua);
    offer(lua, "bit", {"arshift", "band", "bnot", "bor", "bxor", "lshift", "rshift", "tohex"});
    lua_setfield(lua, -2, "bit");

    lua_newtable(lua);
    offer(lua, "table", {"concat", "insert", "remove", "sort"}, call_charged);
    lua_setfield(lua, -2, "table");

    lua_newtable(lua);
    offer(lua, "string",
          {"byte", "char", "format", "len", "lower", "rep", "reverse", "sub", "upper"},
          call_charged);
    use_for_strings(lua);
    lua_setfield(lua, -2, "string");

    lua_pushcclosure(lua, read_global, 1);
    lua_setfield(lua, -2, "__index");
    lua_setfield(lua, LUA_REGISTRYINDEX, globals_meta_key);
}

void push_fresh_globals(lua_State* lua) {
    lua_newtable(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, globals_meta_key);
    lua_setmetatable(lua, -2);
}

}  // namespace inward
