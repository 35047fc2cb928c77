#include "inward/core/unwinding.hpp"

namespace inward::platform {

// LuaJIT raises its errors as C++ does here.
int call_with_unwinding(int (*function)(lua_State*), lua_State* lua) {
    return function(lua);
}

}  // namespace inward::platform
