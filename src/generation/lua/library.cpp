#include "library.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "inward/core/error.hpp"
#include "inward/generation/algorithms.hpp"
#include "sandbox.hpp"

namespace inward::generation {
namespace {

// Where the registry keeps things.
constexpr const char* globals_meta_key = "inward.globals_meta";
constexpr const char* library_key = "inward.library";
/// A function for each of the library's tables, by that table.
constexpr const char* copiers_key = "inward.copiers";

/// The upvalues of `read_global`.
constexpr int library_index = lua_upvalueindex(1);
constexpr int string_meta_index = lua_upvalueindex(2);
constexpr int copiers_index = lua_upvalueindex(3);

/// The slots of the globals' metatable that say how to restore the methods of strings.
constexpr int string_meta_slot = 1;
constexpr int string_methods_slot = 2;

/// Pushes a function that copies the table on top of the stack. As a constructor with all its keys,
/// it is several times quicker than a loop.
void push_copier(lua_State* lua) {
    std::string source = "local from = ... return function() return {";
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        source += concat(lua_tostring(lua, -2), " = from.", lua_tostring(lua, -2), ",");
    source += "} end";
    if (luaL_loadbuffer(lua, source.data(), source.size(),
                        concat('=', own_scripts, "copier").c_str()) != 0)
        fail(lua_tostring(lua, -1));
    lua_pushvalue(lua, -2);
    lua_call(lua, 1, 1);
}

/// Pushes the library's value for the name on top of the stack, and puts it among the globals.
void adopt(lua_State* lua) {
    lua_pushvalue(lua, -1);
    lua_rawget(lua, library_index);
    if (lua_isnil(lua, -1)) return;
    if (lua_istable(lua, -1)) {
        lua_rawget(lua, copiers_index);
        lua_call(lua, 0, 1);
        // What a script adds to `string` becomes a method of strings.
        if (std::string_view(lua_tostring(lua, -2)) == "string") {
            lua_pushvalue(lua, -1);
            lua_setfield(lua, string_meta_index, "__index");
        }
    }
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
}

void adopt_if_missing(lua_State* lua) {
    const int top = lua_gettop(lua);
    lua_pushvalue(lua, -1);
    lua_rawget(lua, 1);
    if (lua_isnil(lua, -1)) {
        lua_pop(lua, 1);
        adopt(lua);
    }
    lua_settop(lua, top);
}

/// Turns the globals into a plain table that holds the whole library.
void adopt_everything(lua_State* lua) {
    // Tables are ordered by age, so they are made in a fixed order. The library keeps its names.
    std::vector<std::string_view> names;
    for (lua_pushnil(lua); lua_next(lua, library_index) != 0; lua_pop(lua, 1))
        names.emplace_back(lua_tostring(lua, -2));
    std::ranges::sort(names);
    for (const std::string_view name : names) {
        lua_pushlstring(lua, name.data(), name.size());
        adopt_if_missing(lua);
        lua_pop(lua, 1);
    }
    lua_pushnil(lua);
    lua_setmetatable(lua, 1);
    lua_pushvalue(lua, 1);
    lua_setfield(lua, 1, "_G");
}

/// Most runs use little of the library, so each name is copied on first use. Only through `_G`
/// could a script see that, or reach the metatable that does it.
int read_global(lua_State* lua) {
    adopt(lua);
    if (lua_isnil(lua, -1) && std::string_view(lua_tostring(lua, 2)) == "_G") {
        adopt_everything(lua);
        lua_settop(lua, 1);
    }
    return 1;
}

/// Copies values from one of LuaJIT's own tables into the table on top of the stack.
void borrow(lua_State* lua, const char* from, std::initializer_list<const char*> names) {
    lua_getglobal(lua, from);
    for (const char* const name : names) {
        lua_getfield(lua, -1, name);
        lua_setfield(lua, -3, name);
    }
    lua_pop(lua, 1);
}

void push_library(lua_State* lua, const content::AlgorithmVersions& versions) {
    lua_newtable(lua);
    native_algorithms().lua.select(versions)(lua);
    lua_getfield(lua, -1, "math");
    native_algorithms().maths.select(versions)(lua);
    lua_pop(lua, 1);
}

void push_hidden_string_metatable(lua_State* lua) {
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_remove(lua, -2);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
}

}  // namespace

void define_standard_library(lua_State* lua) {
    borrow(lua, "_G",
           {"_VERSION", "getmetatable", "rawequal", "rawget", "rawset", "setmetatable", "type"});
    define_base_functions(lua);
    define_traversal_functions(lua);

    lua_newtable(lua);
    borrow(lua, "math", {"abs", "ceil", "floor", "huge", "pi", "sqrt"});
    lua_setfield(lua, -2, "math");

    lua_newtable(lua);
    define_bit_functions(lua);
    lua_setfield(lua, -2, "bit");

    lua_newtable(lua);
    define_table_functions(lua);
    lua_getfield(lua, -1, "unpack");
    lua_setfield(lua, -3, "unpack");
    lua_setfield(lua, -2, "table");

    lua_newtable(lua);
    define_string_functions(lua);
    define_pattern_functions(lua);
    lua_setfield(lua, -2, "string");
}

void open_library(lua_State* lua, const content::AlgorithmVersions& versions,
                  LibraryExtension extend) {
    for (const lua_CFunction open : {luaopen_base, luaopen_math, luaopen_string}) {
        lua_pushcfunction(lua, open);
        lua_call(lua, 0, 0);
    }
    lua_newtable(lua);  // The metatable of the globals.
    push_library(lua, versions);
    if (extend != nullptr) extend(lua, versions);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, library_key);
    lua_getfield(lua, -1, "string");
    lua_rawseti(lua, -3, string_methods_slot);
    push_hidden_string_metatable(lua);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -4, string_meta_slot);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, copiers_key);
    lua_pushcclosure(lua, read_global, 3);
    lua_setfield(lua, -2, "__index");
    lua_setfield(lua, LUA_REGISTRYINDEX, globals_meta_key);
    publish_library(lua);
}

void publish_library(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, copiers_key);
    push_original_library(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        if (lua_istable(lua, -1)) {
            push_copier(lua);
            lua_rawset(lua, -5);
        } else {
            lua_pop(lua, 1);
        }
    }
    lua_pop(lua, 2);
}

void push_original_library(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, library_key);
}

void make_fresh_globals(lua_State* lua) {
    push_run_table(lua, RunTable::globals);
    lua_getfield(lua, LUA_REGISTRYINDEX, globals_meta_key);
    lua_rawgeti(lua, -1, string_meta_slot);
    lua_rawgeti(lua, -2, string_methods_slot);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

}  // namespace inward::generation
