#pragma once

struct lua_State;

namespace inward::platform {

/// Calls a function so that an error of Lua's runs the destructors in it on its way through.
int call_with_unwinding(int (*function)(lua_State*), lua_State* lua);

}  // namespace inward::platform
