// What native functions share: reading arguments portably, and paying for what they do.
#pragma once

#include <cmath>
#include <cstdint>
#include <exception>
#include <limits>
#include <span>
#include <string>
#include <string_view>

#include <lua.hpp>

#include "inward/core/unwinding.hpp"
#include "sandbox.hpp"

namespace inward::generation {

/// What a call of the library costs, in Lua instructions, before the size of its task.
inline constexpr int library_call_work = 2;
/// The most values in one list of arguments or results, as in LuaJIT's own functions.
inline constexpr int most_values = 7900;

/// What an empty table counts for.
inline constexpr int table_bytes = 64;

inline void charge(lua_State* lua, std::int64_t work) {
    Sandbox::of(lua).meter().charge(lua, work);
}

inline void charge_memory(lua_State* lua, std::int64_t bytes) {
    Sandbox::of(lua).meter().charge_memory(lua, bytes);
}

inline void charge_for_reading(lua_State* lua, std::size_t bytes) {
    constexpr std::size_t bytes_per_instruction = 32;
    charge(lua, static_cast<std::int64_t>(bytes / bytes_per_instruction));
}

/// Lets a native function report a mistake by throwing.
template <lua_CFunction Function>
int guarded(lua_State* state) {
    const auto run = [](lua_State* lua) -> int {
        std::string cause;
        try {
            return Function(lua);
        } catch (const std::exception& error) {
            cause = error.what();
        }
        raise_in_script(lua, cause);
    };
    return platform::call_with_unwinding(run, state);
}

template <lua_CFunction Function>
int paid_for(lua_State* lua) {
    Meter& meter = Sandbox::of(lua).meter();
    meter.charge(lua, library_call_work);
    const Meter::Nesting nesting(meter, lua);
    return Function(lua);
}

/// A function of the library: guarded, paid for, and free to call back into Lua.
template <lua_CFunction Function>
int metered(lua_State* lua) {
    return guarded<paid_for<Function>>(lua);
}

/// Adds functions to the table on top of the stack.
void define_functions(lua_State* lua, std::span<const luaL_Reg> functions);

/// Adds a table of functions to the table on top of the stack.
void define_table(lua_State* lua, const char* name, std::span<const luaL_Reg> functions);

/// Drops the sign of a zero or a NaN. Processors disagree on both: on aarch64 LuaJIT keeps small
/// whole numbers as integers, so that 0 * -1 is 0.
inline double canonical(double number) {
    return std::isnan(number) ? std::numeric_limits<double>::quiet_NaN() : number + 0.0;
}

/// Does the same in place, if the value is a number.
void make_canonical(lua_State* lua, int index);
/// Also makes it text, if LuaJIT would have to round it.
void spell_number(lua_State* lua, int index);

double number_argument(lua_State* lua, int index);
/// Truncated, and held within an `int`. NaN is 0.
std::int64_t whole_argument(lua_State* lua, int index);
std::int64_t whole_argument(lua_State* lua, int index, std::int64_t fallback);
/// A string, or a number as one. The view lasts until the run ends.
std::string_view text_argument(lua_State* lua, int index);
/// Makes room for a function's results, and pays for them.
void reserve_results(lua_State* lua, std::int64_t count);

/// `#table`. Where there are holes, LuaJIT's answer depends on the table's past and on chance;
/// this one depends only on its keys.
int length_of(lua_State* lua, int table);

int give_number(lua_State* lua, double number);
int give_text(lua_State* lua, std::string_view text);

/// A string that is paid for as it grows.
class TextBuilder {
public:
    explicit TextBuilder(lua_State* lua) : lua_(lua) {}

    void add(std::string_view part, std::int64_t times = 1);
    int give() const;

private:
    lua_State* lua_;
    std::string text_;
};

}  // namespace inward::generation
