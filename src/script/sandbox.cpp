#include "sandbox.hpp"

#include <cstdlib>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "library.hpp"

namespace inward {
namespace {

constexpr int instructions_per_hook = 1000;
constexpr std::size_t garbage_between_collections = std::size_t{1} << 20;
constexpr const char* globals_key = "inward.globals";
constexpr const char* modules_key = "inward.modules";

struct Call {
    std::string script;
    const std::function<void()>& use;
};

std::string script_name(const Pack& pack, std::string_view file) {
    return pack.id() + ':' + lower_case(file);
}

void count_instructions(lua_State* lua, lua_Debug* /*event*/) {
    Sandbox::of(lua).charge(instructions_per_hook);
}

}  // namespace

void raise_in_script(lua_State* lua, const std::string& cause) {
    lua_Debug frame{};
    std::string place;
    for (int level = 0; place.empty() && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0) place = concat(frame.short_src, ":", frame.currentline, ": ");
    }
    lua_pushstring(lua, (place + cause).c_str());
    lua_error(lua);
    std::abort();
}

Sandbox::Sandbox(std::span<const Pack> packs) : lua_(lua_newstate(allocate, this), lua_close) {
    if (!lua_) fail("cannot start Lua: this LuaJIT does not accept a custom allocator");
    // The compiler is never opened, as compiled code would not call the count hook.
    open_library(lua());
    for (const Pack& pack : packs) {
        for (const auto& [file, bytes] : pack.files()) {
            if (lower_case(file).ends_with(".lua")) compile(pack, file);
        }
    }
    lua_gc(lua(), LUA_GCSTOP, 0);
}

Sandbox& Sandbox::of(lua_State* lua) {
    void* sandbox = nullptr;
    lua_getallocf(lua, &sandbox);
    return *static_cast<Sandbox*>(sandbox);
}

// The collector rests during a run and the limit is on all that the run allocates, so whether a
// script fits does not depend on the garbage that others left.
void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    if (size == 0) {
        std::free(block);
        return nullptr;
    }
    if (self.running_ && size > old_size) {
        if (self.allocated_in_run_ + (size - old_size) > memory_limit) {
            self.out_of_memory_ = true;
            return nullptr;
        }
        self.allocated_in_run_ += size - old_size;
    }
    return std::realloc(block, size);
}

void Sandbox::compile(const Pack& pack, const std::string& file) {
    const std::string name = script_name(pack, file);
    const std::string text = pack.text(file);
    Script& script = scripts_[name];
    script.location = pack.locate(file);
    if (luaL_loadbufferx(lua(), text.data(), text.size(), ("=" + name).c_str(), "t") != 0) {
        throw Error(take_error(script.location));
    }
    script.function = luaL_ref(lua(), LUA_REGISTRYINDEX);
}

void Sandbox::charge(std::int64_t work) {
    work_left_ -= work;
    if (work_left_ >= 0) return;
    raise_in_script(lua(), concat("stopped at the limit of ", work_limit, " instructions a chunk"));
}

void Sandbox::push_module(const std::string& name) {
    const auto script = scripts_.find(name);
    if (script == scripts_.end()) {
        raise_in_script(lua(), concat("there is no script ", quote(name)));
    }
    lua_getfield(lua(), LUA_REGISTRYINDEX, modules_key);
    lua_getfield(lua(), -1, name.c_str());
    if (lua_isnil(lua(), -1)) {
        lua_pop(lua(), 1);
        lua_pushboolean(lua(), 0);  // Ends a circle of requires.
        lua_setfield(lua(), -2, name.c_str());
        lua_rawgeti(lua(), LUA_REGISTRYINDEX, script->second.function);
        lua_getfield(lua(), LUA_REGISTRYINDEX, globals_key);
        lua_setfenv(lua(), -2);
        lua_call(lua(), 0, 1);
        lua_pushvalue(lua(), -1);
        lua_setfield(lua(), -3, name.c_str());
    }
    lua_remove(lua(), -2);
}

int Sandbox::run_protected(lua_State* lua) {
    const Call& call = *static_cast<const Call*>(lua_touserdata(lua, 1));
    push_fresh_globals(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, globals_key);
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, modules_key);
    of(lua).push_module(call.script);
    call.use();
    return 0;
}

void Sandbox::run(const Pack& pack, std::string_view file, const std::function<void()>& use) {
    if (uncollected_ > garbage_between_collections) {
        lua_gc(lua(), LUA_GCCOLLECT, 0);
        lua_gc(lua(), LUA_GCSTOP, 0);
        uncollected_ = 0;
    }
    work_left_ = work_limit;
    allocated_in_run_ = 0;
    out_of_memory_ = false;
    Call call{script_name(pack, file), use};

    lua_sethook(lua(), count_instructions, LUA_MASKCOUNT, instructions_per_hook);
    running_ = true;
    const int status = lua_cpcall(lua(), guarded<run_protected>, &call);
    running_ = false;
    uncollected_ += allocated_in_run_;

    if (status == 0) return;
    const std::string message = take_error(pack.locate(file));
    if (!out_of_memory_) throw Error(message);
    fail(pack.locate(file), ": stopped at the limit of ", memory_limit >> 20, " MB a chunk");
}

/// Pops an error, and swaps the short name of its script for the file's whole location.
std::string Sandbox::take_error(const std::string& location) {
    const std::string message =
        lua_isstring(lua(), -1) != 0 ? lua_tostring(lua(), -1) : "an error that is not text";
    lua_settop(lua(), 0);
    for (const auto& [name, script] : scripts_) {
        if (message.starts_with(name + ':')) return script.location + message.substr(name.size());
    }
    return concat(location, ": ", message);
}

}  // namespace inward
