// The part of Lua's standard library that scripts get.
#pragma once

#include <lua.hpp>

namespace inward {

/// Once for each state.
void open_library(lua_State* lua);

/// Pushes an empty table of globals, through which the library can be read but never changed.
void push_fresh_globals(lua_State* lua);

}  // namespace inward
