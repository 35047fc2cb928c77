// What a run of a script has used.
//
// The counts are of what the script does, never of what LuaJIT does for it: LuaJIT's allocations
// depend on earlier runs and on its random hashes, and no limit may.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include <lua.hpp>

namespace inward::generation {

struct Allowance {
    /// In Lua instructions.
    std::int64_t work = 2'000'000;
    /// The bytes of every string, table and function made, in use or not.
    std::int64_t memory = std::int64_t{16} << 20;
    /// The last resorts, for scripts contrived to burden LuaJIT where no count can see. They are
    /// far more than the work can take otherwise.
    std::int64_t allocation = std::int64_t{1} << 30;
    std::chrono::milliseconds processor_time{8000};
    /// What it is for, in messages.
    const char* unit = "a chunk";
};

class Meter {
public:
    static constexpr int instructions_per_hook = 1000;

    /// Counts a native call while it lasts. LuaJIT would let them overflow the processor's stack.
    class Nesting {
    public:
        Nesting(Meter& meter, lua_State* lua) : meter_(meter) {
            if (++meter.nesting_ > deepest_nesting) meter.stop_for_depth(lua);
        }
        ~Nesting() { --meter_.nesting_; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;

    private:
        Meter& meter_;
    };

    explicit Meter(const Allowance& allowance = {}) : allowance_(allowance) {}

    /// Each of these may stop the script.
    void charge(lua_State* lua, std::int64_t work) {
        work_ += work;
        if (work_ > allowance_.work) stop_for_work(lua);
    }
    void charge_memory(lua_State* lua, std::int64_t bytes) {
        memory_ += bytes;
        if (memory_ > allowance_.memory) stop_for_memory(lua);
    }
    void on_count_hook(lua_State* lua);

    /// Any instruction can convert a string to a number, so a long numeral makes them all dearer.
    void note_numeral(std::size_t length);
    /// Called where an error is raised, to tell a stack overflow from errors that may be caught.
    void note_error(lua_State* lua);
    void note_allocation(std::size_t bytes) { allocated_ += static_cast<std::int64_t>(bytes); }

    std::int64_t work() const { return work_; }
    std::int64_t allocated() const { return allocated_; }
    /// Why and where the script was stopped, or nothing if it was not.
    const std::string& verdict() const { return verdict_; }

    static constexpr std::size_t longest_free_numeral = 256;

private:
    static constexpr int deepest_nesting = 200;

    [[noreturn]] void stop(lua_State* lua, const std::string& cause);
    [[noreturn]] void stop_for_work(lua_State* lua);
    [[noreturn]] void stop_for_memory(lua_State* lua);
    [[noreturn]] void stop_for_depth(lua_State* lua);
    bool overworks_luajit();

    Allowance allowance_;
    std::int64_t work_ = 0;
    std::int64_t memory_ = 0;
    std::int64_t work_per_instruction_ = 1;
    int nesting_ = 0;
    std::int64_t allocated_ = 0;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::optional<std::chrono::nanoseconds> timed_from_;
    std::string verdict_;
};

/// How the names of the engine's own scripts begin. A mistake is never theirs.
inline constexpr std::string_view own_scripts = "core:";

/// As "pack:file:line: ", for the nearest of the packs' scripts on the call stack.
std::string place_in_script(lua_State* lua);

/// Raises a Lua error at the line of the nearest script on the call stack.
[[noreturn]] void raise_in_script(lua_State* lua, const std::string& cause);

}  // namespace inward::generation
