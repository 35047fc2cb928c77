#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>

#include <lua.hpp>

#include "inward/content/pack.hpp"

namespace inward {

/// A Lua state that reaches nothing but the packs' scripts, and whose work and memory are counted.
class Sandbox {
public:
    static constexpr std::int64_t work_limit = 2'000'000;
    static constexpr std::size_t memory_limit = std::size_t{16} << 20;

    explicit Sandbox(std::span<const Pack> packs);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    static Sandbox& of(lua_State* lua);
    lua_State* lua() const { return lua_.get(); }

    /// Runs a script with fresh globals and a full allowance, then calls `use` with what the script
    /// returned on top of the stack. Any failure becomes an Error.
    void run(const Pack& pack, std::string_view file, const std::function<void()>& use);

    /// Counts native work, in Lua instructions, and stops the script when none is left.
    void charge(std::int64_t work);
    bool over_limit() const { return work_left_ < 0 || out_of_memory_; }

    /// Pushes what the script `pack:file` returns, running it the first time in each run.
    void push_module(const std::string& name);

private:
    struct Script {
        std::string location;
        int function = LUA_NOREF;
    };

    static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
    static int run_protected(lua_State* lua);
    void compile(const Pack& pack, const std::string& file);
    std::string take_error(const std::string& location);

    std::int64_t work_left_ = 0;
    bool running_ = false;
    bool out_of_memory_ = false;
    std::size_t allocated_in_run_ = 0;
    std::size_t uncollected_ = 0;
    std::map<std::string, Script, std::less<>> scripts_;
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
};

/// Raises a Lua error at the line of the nearest script on the call stack.
[[noreturn]] void raise_in_script(lua_State* lua, const std::string& cause);

/// Lets a native function report a mistake by throwing.
template <lua_CFunction Function>
int guarded(lua_State* lua) {
    std::string cause;
    try {
        return Function(lua);
    } catch (const std::exception& error) {
        cause = error.what();
    }
    raise_in_script(lua, cause);
}

}  // namespace inward
