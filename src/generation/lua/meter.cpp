#include "meter.hpp"

#include <algorithm>
#include <cstdlib>

#include "inward/core/error.hpp"
#include "inward/core/platform.hpp"

namespace inward::generation {
namespace {

/// LuaJIT's own limit is 65,500, but the exact call that meets it varies with the processor.
constexpr int most_stack_slots = 50'000;
constexpr const char* too_deep = "stopped at the limit of nested calls: stack overflow";
/// Reading a thread's clock is slow, and most runs end within this share of their time.
constexpr int untimed_share = 32;

bool stack_is_too_deep(lua_State* lua) {
    // LuaJIT identifies the running frame by its slot in the stack.
    lua_Debug frame{};
    return lua_getstack(lua, 0, &frame) != 0 && frame.i_ci > most_stack_slots;
}

[[noreturn]] void raise_message(lua_State* lua, const std::string& message) {
    lua_pushlstring(lua, message.data(), message.size());
    lua_error(lua);
    std::abort();
}

}  // namespace

std::string place_in_script(lua_State* lua) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && !std::string_view(frame.source + 1).starts_with(own_scripts))
            return concat(frame.source + 1, ":", frame.currentline, ": ");
    }
    return "";
}

void raise_in_script(lua_State* lua, const std::string& cause) {
    raise_message(lua, place_in_script(lua) + cause);
}

void Meter::on_count_hook(lua_State* lua) {
    charge(lua, instructions_per_hook * work_per_instruction_);
    if (stack_is_too_deep(lua)) stop_for_depth(lua);
    if (overworks_luajit()) stop(lua, "stopped, as it keeps LuaJIT too busy");
}

bool Meter::overworks_luajit() {
    if (allocated_ > allowance_.allocation) return true;
    const auto waited = std::chrono::steady_clock::now() - began_;
    if (waited < allowance_.processor_time / untimed_share) return false;
    const std::chrono::nanoseconds now = platform::thread_time();
    if (!timed_from_) timed_from_ = now;
    return now - *timed_from_ > allowance_.processor_time;
}

void Meter::note_numeral(std::size_t length) {
    work_per_instruction_ =
        std::max(work_per_instruction_, static_cast<std::int64_t>(length / longest_free_numeral));
}

void Meter::note_error(lua_State* lua) {
    if (verdict_.empty() && stack_is_too_deep(lua)) verdict_ = place_in_script(lua) + too_deep;
}

void Meter::stop(lua_State* lua, const std::string& cause) {
    if (verdict_.empty()) verdict_ = place_in_script(lua) + cause;
    raise_message(lua, verdict_);
}

void Meter::stop_for_work(lua_State* lua) {
    stop(lua,
         concat("stopped at the limit of ", allowance_.work, " instructions ", allowance_.unit));
}

void Meter::stop_for_memory(lua_State* lua) {
    stop(lua, concat("stopped at the limit of ", allowance_.memory >> 20, " MB ", allowance_.unit));
}

void Meter::stop_for_depth(lua_State* lua) {
    stop(lua, too_deep);
}

}  // namespace inward::generation
