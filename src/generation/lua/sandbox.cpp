#include "sandbox.hpp"

#include <algorithm>
#include <cstdlib>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "library.hpp"
#include "native.hpp"

namespace inward::generation {
namespace {

constexpr std::int64_t garbage_between_collections = std::int64_t{2} << 20;
constexpr std::string_view script_ending = ".lua";

std::string script_name(const content::Pack& pack, std::string_view file) {
    return pack.id() + ':' + lower_case(file);
}

int inspect_error(lua_State* lua) {
    Sandbox::of(lua).meter().note_error(lua);
    if (lua_type(lua, -1) != LUA_TSTRING) return 1;
    const std::string_view message = lua_tostring(lua, -1);
    if (message.starts_with(own_scripts) && message.find(": ") != std::string_view::npos)
        lua_pushstring(
            lua, concat(place_in_script(lua), message.substr(message.find(": ") + 2)).c_str());
    return 1;
}

std::string error_text(lua_State* lua) {
    if (lua_isstring(lua, -1) == 0) return "an error that is not text";
    return lua_tostring(lua, -1);
}

}  // namespace

void* push_userdata(lua_State* lua, std::size_t bytes) {
    auto* const number =
        static_cast<std::uint64_t*>(lua_newuserdata(lua, sizeof(std::uint64_t) + bytes));
    *number = ++Sandbox::of(lua).allocations_;
    return number + 1;
}

void* userdata_at(lua_State* lua, int index) {
    return static_cast<std::uint64_t*>(lua_touserdata(lua, index)) + 1;
}

std::uint64_t creation_number(lua_State* lua, int index) {
    const void* const start =
        lua_isuserdata(lua, index) != 0 ? userdata_at(lua, index) : lua_topointer(lua, index);
    return static_cast<const std::uint64_t*>(start)[-1];
}

void push_run_table(lua_State* lua, RunTable table) {
    // They live in the globals of the run's thread, which no script has as its own.
    lua_rawgeti(lua, LUA_GLOBALSINDEX, static_cast<int>(table));
    if (!lua_isnil(lua, -1)) return;
    lua_pop(lua, 1);
    lua_createtable(lua, 0, 4);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, LUA_GLOBALSINDEX, static_cast<int>(table));
}

bool call_protected(lua_State* lua, int arguments, int results) {
    const int handler = lua_gettop(lua) - arguments;
    lua_pushcfunction(lua, inspect_error);
    lua_insert(lua, handler);
    const int status = lua_pcall(lua, arguments, results, handler);
    lua_remove(lua, handler);
    return status == 0;
}

Sandbox::Sandbox(std::span<const content::Pack> packs, const content::AlgorithmVersions& versions,
                 LibraryExtension extend, bool loose_comparisons)
    : loose_comparisons_(loose_comparisons), state_(lua_newstate(allocate, this), lua_close) {
    if (!state_) fail("cannot start Lua: this LuaJIT does not accept a custom allocator");
    // The compiler is never opened, as compiled code would not call the count hook.
    open_library(lua(), versions, extend);
    push_operators(lua());
    operators_ = luaL_ref(lua(), LUA_REGISTRYINDEX);
    has_metatables_ = loose_comparisons && std::ranges::any_of(packs, can_reach_metatables);
    for (const content::Pack& pack : packs) {
        for (const auto& [file, bytes] : pack.files()) {
            if (lower_case(file).ends_with(script_ending)) compile(pack, file);
        }
    }
    // It rests during runs, so scripts cannot watch it, and views of their strings stay valid.
    lua_gc(lua(), LUA_GCSTOP, 0);
}

// Each block follows its creation number.
void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    auto* number = block == nullptr ? nullptr : static_cast<std::uint64_t*>(block) - 1;
    const std::size_t old_whole = block == nullptr ? 0 : old_size + sizeof *number;
    if (size == 0) {
        if (block != nullptr) self.heap_.release(number, old_whole);
        return nullptr;
    }
    if (size > old_size) self.meter_.note_allocation(size - old_size);
    number =
        static_cast<std::uint64_t*>(self.heap_.resize(number, old_whole, size + sizeof *number));
    if (number == nullptr) return nullptr;
    *number = ++self.allocations_;
    return number + 1;
}

/// A VoxelCore pack's other scripts are for a game that Inward is not, and so may its modules be.
void Sandbox::compile(const content::Pack& pack, const std::string& file) {
    const bool optional =
        pack.manifest() != "pack.toml" && !lower_case(file).starts_with("generators/");
    if (optional && !lower_case(file).starts_with("modules/")) return;
    const std::string name = script_name(pack, file);
    try {
        compile(name, pack.locate(file), pack.text(file));
    } catch (const Error& error) {
        if (!optional) throw;
        scripts_[name].failure = error.what();
    }
}

void Sandbox::compile(const std::string& name, const std::string& location,
                      const std::string& source) {
    Script& script = scripts_[name];
    script.location = location;
    // Without metatables, every LuaJIT compares alike, and far more quickly than we can.
    const bool own_comparisons =
        has_metatables_ ||
        (loose_comparisons_ && !name.starts_with(own_scripts) && names_metatables(source));
    if (!load_script(lua(), source, name, location, own_comparisons)) {
        const std::string message = locate(error_text(lua()), location);
        lua_pop(lua(), 1);
        throw Error(message);
    }
    lua_rawgeti(lua(), LUA_REGISTRYINDEX, operators_);
    lua_call(lua(), 1, 1);
    if (script.function == LUA_NOREF) {
        script.function = luaL_ref(lua(), LUA_REGISTRYINDEX);
    } else {
        lua_rawseti(lua(), LUA_REGISTRYINDEX, script.function);
    }
}

void Sandbox::add_script(const std::string& name, std::string_view source) {
    compile(name, name, std::string(source));
}

void Sandbox::add_to_library(const std::string& name, std::string_view source) {
    add_script(name, source);
    run(name, {}, [&] {
        lua_rawgeti(lua(), LUA_REGISTRYINDEX, script(name).function);
        push_original_library(lua());
        lua_setfenv(lua(), -2);
        lua_call(lua(), 0, 0);
    });
    scripts_.erase(name);
    publish_library(lua());
}

const Sandbox::Script& Sandbox::script(const std::string& name) const {
    const auto found = scripts_.find(name);
    if (found == scripts_.end()) raise_in_script(lua(), concat("there is no script ", quote(name)));
    if (!found->second.failure.empty()) raise_in_script(lua(), found->second.failure);
    return found->second;
}

void Sandbox::push_result(const std::string& name) {
    const int function = script(name).function;
    if (std::ranges::find(used_scripts_, function) == used_scripts_.end())
        used_scripts_.push_back(function);
    lua_rawgeti(lua(), LUA_REGISTRYINDEX, function);
    push_run_table(lua(), RunTable::globals);
    lua_setfenv(lua(), -2);
    lua_pushlstring(lua(), name.data(), std::min(name.rfind(script_ending), name.size()));
    lua_call(lua(), 1, 1);
}

void Sandbox::push_module(const std::string& name) {
    const int function = script(name).function;
    push_run_table(lua(), RunTable::modules);
    lua_rawgeti(lua(), -1, function);
    if (lua_isnil(lua(), -1)) {
        lua_pop(lua(), 1);
        lua_pushboolean(lua(), 0);  // Ends a circle of requires.
        lua_rawseti(lua(), -2, function);
        push_result(name);
        if (lua_isnil(lua(), -1)) {
            lua_pop(lua(), 1);
            lua_pushboolean(lua(), 1);
        }
        lua_pushvalue(lua(), -1);
        lua_rawseti(lua(), -3, function);
    }
    lua_remove(lua(), -2);
}

void Sandbox::on_hook(lua_State* lua, lua_Debug* event) {
    if (event->event == LUA_HOOKLINE) {
        of(lua).trace_line(lua, *event);
    } else {
        of(lua).meter().on_count_hook(lua);
    }
}

void Sandbox::trace_line(lua_State* lua, lua_Debug& event) {
    lua_getinfo(lua, "S", &event);
    if (event.source != traced_source_) {
        traced_source_ = event.source;
        const std::string_view name = event.source + 1;
        traced_lines_ = name.starts_with(own_scripts) ? nullptr : &trace_->lines[std::string(name)];
    }
    if (traced_lines_ == nullptr || event.currentline < 1) return;
    const auto line = static_cast<std::size_t>(event.currentline);
    if (line >= traced_lines_->size()) traced_lines_->resize(line + 1);
    (*traced_lines_)[line] = true;
}

void Sandbox::trace_file(std::string_view pack, std::string_view file) const {
    if (trace_ != nullptr) trace_->files.insert(concat(pack, ':', lower_case(file)));
}

int Sandbox::run_protected(lua_State* lua) {
    const auto& work = **static_cast<const std::function<void()>**>(lua_touserdata(lua, 1));
    lua_createtable(lua, static_cast<int>(RunTable::identities), 0);
    lua_replace(lua, LUA_GLOBALSINDEX);
    make_fresh_globals(lua);
    work();
    return 0;
}

void Sandbox::run(const content::Pack& pack, std::string_view file,
                  const std::function<void()>& use, const Allowance& allowance) {
    const std::string name = script_name(pack, file);
    const auto known = scripts_.find(name);
    run(known != scripts_.end() ? known->second.location : pack.locate(file), allowance, [&] {
        push_module(name);
        use();
    });
}

void Sandbox::run(const std::string& location, const Allowance& allowance,
                  const std::function<void()>& work) {
    meter_ = Meter(allowance);
    seeded_.reset();
    const std::function<void()>* task = &work;

    // A thread of its own has a stack that no earlier run has stretched.
    thread_ = lua_newthread(state_.get());
    lua_pushcfunction(thread_, guarded<run_protected>);
    lua_pushlightuserdata(thread_, &task);
    lua_sethook(thread_, on_hook, LUA_MASKCOUNT | (trace_ != nullptr ? LUA_MASKLINE : 0),
                Meter::instructions_per_hook);
    std::optional<std::string> error;
    if (!call_protected(thread_, 1, 0)) {
        error = meter_.verdict().empty() ? error_text(thread_) : meter_.verdict();
    }
    lua_sethook(thread_, nullptr, 0, 0);
    thread_ = nullptr;
    if (trace_ != nullptr) trace_->work += meter_.work();
    trace_ = nullptr;
    traced_source_ = nullptr;
    lua_pop(lua(), 1);

    uncollected_ += meter_.allocated();
    if (uncollected_ > garbage_between_collections) collect_garbage();
    if (error) throw Error(locate(*error, location));
}

void Sandbox::collect_garbage() {
    // A script's function holds on to the globals of its last run.
    for (const int function : used_scripts_) {
        lua_rawgeti(lua(), LUA_REGISTRYINDEX, function);
        lua_pushvalue(lua(), LUA_GLOBALSINDEX);
        lua_setfenv(lua(), -2);
        lua_pop(lua(), 1);
    }
    used_scripts_.clear();
    lua_gc(lua(), LUA_GCCOLLECT, 0);
    lua_gc(lua(), LUA_GCSTOP, 0);
    uncollected_ = 0;
}

/// Swaps the short name of an error's script for the file's whole location.
std::string Sandbox::locate(const std::string& message, const std::string& location) const {
    for (const auto& [name, script] : scripts_) {
        if (message.starts_with(name + ':')) return script.location + message.substr(name.size());
    }
    return concat(location, ": ", message);
}

}  // namespace inward::generation
