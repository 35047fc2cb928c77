#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <lua.hpp>

#include "dialect.hpp"
#include "inward/content/pack.hpp"
#include "inward/core/error.hpp"
#include "inward/core/random.hpp"
#include "inward/generation/lua/trace.hpp"
#include "library.hpp"
#include "lua_heap.hpp"
#include "meter.hpp"
#include "tausworthe.hpp"

namespace inward::generation {

/// A Lua state that reaches nothing but the packs' scripts, and in which a script gives the same
/// result, or the same error, in every run on every machine.
class Sandbox {
public:
    explicit Sandbox(std::span<const content::Pack> packs,
                     const content::AlgorithmVersions& versions = {},
                     LibraryExtension extend = nullptr,
                     bool loose_comparisons = luajit_compares_loosely());
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    static Sandbox& of(lua_State* lua) {
        void* sandbox = nullptr;
        lua_getallocf(lua, &sandbox);
        return *static_cast<Sandbox*>(sandbox);
    }
    /// During a run this is the run's own Lua thread, so do not keep it.
    lua_State* lua() const { return thread_ != nullptr ? thread_ : state_.get(); }
    Meter& meter() { return meter_; }

    /// Runs a script with fresh globals and a full allowance, then calls `use` with what the script
    /// returned on top of the stack. Any failure becomes an Error.
    void run(const content::Pack& pack, std::string_view file, const std::function<void()>& use,
             const Allowance& allowance = {});

    /// The same for any work with Lua. A failure with no script to blame is put down to `location`.
    void run(const std::string& location, const Allowance& allowance,
             const std::function<void()>& work);

    /// One that is in no pack. It takes the place of any of that name.
    void add_script(const std::string& name, std::string_view source);
    /// Runs one of the engine's own, once. What it defines is part of the library from then on.
    void add_to_library(const std::string& name, std::string_view source);
    bool has_script(std::string_view name) const { return scripts_.contains(name); }
    /// Pushes what the script `pack:file` returns, running it the first time in each run.
    void push_module(const std::string& name);
    /// Runs a script, and pushes the first thing that it returns.
    void push_result(const std::string& name);

    /// For the functions that extend the library.
    void* context() const { return context_; }
    void set_context(void* context) { context_ = context; }

    /// Adds the lines of that run to `trace`, unless it is null.
    void trace_next_run(ScriptTrace* trace) { trace_ = trace; }
    void trace_file(std::string_view pack, std::string_view file) const;

    void print_to(Reporter printer) { printer_ = std::move(printer); }
    void print(const std::string& line) const {
        if (printer_) printer_(line);
    }

    /// Says where `math.random` draws from, until a script seeds it for the rest of its run.
    void draw_from(std::function<Random&()> stream) { stream_ = std::move(stream); }
    void seed_random(double seed) { seeded_.emplace(seed); }
    void forget_seed() { seeded_.reset(); }
    double random_fraction() { return seeded_ ? seeded_->fraction() : stream_().fraction(); }

private:
    struct Script {
        std::string location;
        int function = LUA_NOREF;
        /// Why it does not compile.
        std::string failure;
    };

    static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
    static int run_protected(lua_State* lua);
    static void on_hook(lua_State* lua, lua_Debug* event);
    void trace_line(lua_State* lua, lua_Debug& event);
    friend void* push_userdata(lua_State* lua, std::size_t bytes);
    void compile(const content::Pack& pack, const std::string& file);
    void compile(const std::string& name, const std::string& location, const std::string& source);
    const Script& script(const std::string& name) const;
    void collect_garbage();
    std::string locate(const std::string& message, const std::string& location) const;

    bool loose_comparisons_;
    bool has_metatables_ = false;
    Meter meter_;
    LuaHeap heap_;
    std::uint64_t allocations_ = 0;
    std::int64_t uncollected_ = 0;
    std::function<Random&()> stream_;
    Reporter printer_;
    std::optional<Tausworthe> seeded_;
    void* context_ = nullptr;
    ScriptTrace* trace_ = nullptr;
    /// LuaJIT's name for the script of the latest line, and that script's entry in the trace.
    const char* traced_source_ = nullptr;
    std::vector<bool>* traced_lines_ = nullptr;
    int operators_ = LUA_NOREF;
    std::map<std::string, Script, std::less<>> scripts_;
    /// The functions of the scripts that have run since the last collection.
    std::vector<int> used_scripts_;
    lua_State* thread_ = nullptr;
    std::unique_ptr<lua_State, void (*)(lua_State*)> state_;
};

/// Userdata that `creation_number` can order. It has room for so many bytes.
void* push_userdata(lua_State* lua, std::size_t bytes);
void* userdata_at(lua_State* lua, int index);

/// Orders tables, functions and userdata by age. Only the order is the same in every run, not the
/// number.
std::uint64_t creation_number(lua_State* lua, int index);

/// Tables that scripts cannot reach, and that last for one run.
enum class RunTable { globals = 1, modules, traversals, identities, handles };
void push_run_table(lua_State* lua, RunTable table);

/// As `lua_pcall`, but a stack overflow becomes the meter's verdict. Returns whether it succeeded.
bool call_protected(lua_State* lua, int arguments, int results);

}  // namespace inward::generation
