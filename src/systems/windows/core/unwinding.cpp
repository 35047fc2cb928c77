// LuaJIT raises its errors as Windows' own exceptions, for which GCC runs no destructors. So each
// crosses our frames as an exception of C++, and is raised again beyond them.
#include "inward/core/unwinding.hpp"

#include "../win32.hpp"

namespace inward::platform {
namespace {

/// Its lowest byte is the kind of error.
constexpr DWORD luajit_exception = 0xe24c4a00;

struct LuaError {
    DWORD code;
};

/// Windows calls it while it looks for a frame that will catch, before any has been left.
extern "C" [[gnu::used]] EXCEPTION_DISPOSITION throw_lua_error(EXCEPTION_RECORD* exception) {
    if ((exception->ExceptionCode & ~DWORD{0xff}) == luajit_exception)
        throw LuaError{exception->ExceptionCode};
    return ExceptionContinueSearch;
}

[[gnu::noipa]] int call_watched(int (*function)(lua_State*), lua_State* lua) {
    const int results = function(lua);
    // After the call, which keeps this frame on the stack.
    asm volatile("nop; .seh_handler throw_lua_error, @except");
    return results;
}

}  // namespace

int call_with_unwinding(int (*function)(lua_State*), lua_State* lua) {
    DWORD code = 0;
    try {
        return call_watched(function, lua);
    } catch (const LuaError& error) {
        code = error.code;
    }
    RaiseException(code, EXCEPTION_NONCONTINUABLE, 0, nullptr);
    std::abort();
}

}  // namespace inward::platform
