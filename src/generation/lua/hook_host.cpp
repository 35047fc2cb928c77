#include "inward/generation/lua/hook_host.hpp"

#include <nlohmann/json.hpp>

#include "json_tables.hpp"
#include "native.hpp"

namespace inward::generation {
namespace hooks {

constexpr int method_work = 8;
constexpr int handle_bytes = 48;
constexpr Allowance allowance{.unit = "a hook"};

/// What the functions of one sandbox reach through its context.
struct Shared {
    /// In the registry, by kind.
    std::vector<int> metatables;
    void* context = nullptr;
};

Shared& shared(lua_State* lua) {
    return *static_cast<Shared*>(Sandbox::of(lua).context());
}

void push_handle(lua_State* lua, HookHandle handle) {
    const Shared& all = shared(lua);
    const int key = handle.index * static_cast<int>(all.metatables.size()) + handle.kind;
    push_run_table(lua, RunTable::handles);
    lua_rawgeti(lua, -1, key);
    if (lua_isnil(lua, -1)) {
        charge_memory(lua, handle_bytes);
        lua_pop(lua, 1);
        new (push_userdata(lua, sizeof handle)) HookHandle(handle);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, all.metatables[handle.kind]);
        lua_setmetatable(lua, -2);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_remove(lua, -2);
}

void push_value(lua_State* lua, const HookValue& value) {
    if (const auto* const handle = std::get_if<HookHandle>(&value)) {
        push_handle(lua, *handle);
    } else if (const auto* const truth = std::get_if<bool>(&value)) {
        lua_pushboolean(lua, static_cast<int>(*truth));
    } else if (const auto* const number = std::get_if<double>(&value)) {
        lua_pushnumber(lua, canonical(*number));
    } else if (const auto* const text = std::get_if<std::string_view>(&value)) {
        give_text(lua, *text);
    } else if (const auto* const table = std::get_if<TableText>(&value)) {
        push_json(lua, table->json.empty() ? nlohmann::json::object()
                                           : nlohmann::json::parse(table->json));
    } else {
        lua_pushnil(lua);
    }
}

bool is_handle(lua_State* lua, int index, int kind) {
    return lua_type(lua, index) == LUA_TUSERDATA &&
           static_cast<const HookHandle*>(userdata_at(lua, index))->kind == kind;
}

/// Its upvalues are the method and its kind.
int run_method(lua_State* lua) {
    const auto& method =
        *static_cast<const HandleMethod*>(lua_touserdata(lua, lua_upvalueindex(1)));
    if (!is_handle(lua, 1, static_cast<int>(lua_tointeger(lua, lua_upvalueindex(2)))))
        fail("call a method with a colon, as in block:", method.name, "()");
    charge(lua, method_work);
    MethodCall call(lua);
    method.run(call);
    // With nothing at all, `tostring(world:place())` would lack its argument.
    if (call.given() == 0) call.give({});
    return call.given();
}

/// A hidden metatable gives a script nowhere to keep anything from one run to the next.
int make_metatable(lua_State* lua, int kind, std::span<const HandleMethod> methods) {
    lua_newtable(lua);
    lua_newtable(lua);
    for (const HandleMethod& method : methods) {
        lua_pushlightuserdata(lua, const_cast<HandleMethod*>(&method));
        lua_pushinteger(lua, kind);
        lua_pushcclosure(lua, guarded<run_method>, 2);
        lua_setfield(lua, -2, method.name);
    }
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

void expect_table(lua_State* lua) {
    if (!lua_istable(lua, -1))
        fail("it must end by returning a table of hooks, as in 'return { use = function ... }'");
}

}  // namespace hooks

void* MethodCall::context() const {
    return hooks::shared(lua_).context;
}

HookHandle MethodCall::handle_at(int index) const {
    return *static_cast<const HookHandle*>(userdata_at(lua_, index));
}

bool MethodCall::has_more() const {
    return !lua_isnoneornil(lua_, next_);
}

double MethodCall::number(double low, double high) {
    const double value = number_argument(lua_, next_);
    if (!(value >= low && value <= high))
        luaL_argerror(lua_, next_, concat("expected ", low, " to ", high).c_str());
    ++next_;
    return value;
}

int MethodCall::whole(int low, int high) {
    return static_cast<int>(std::floor(number(low, high)));
}

bool MethodCall::flag() {
    return lua_toboolean(lua_, next_++) != 0;
}

std::string_view MethodCall::text() {
    const std::string_view read = text_argument(lua_, next_++);
    charge_for_reading(lua_, read.size());
    return read;
}

int MethodCall::handle(int kind) {
    if (!hooks::is_handle(lua_, next_, kind))
        luaL_argerror(lua_, next_, "that is the wrong kind of thing");
    return handle_at(next_++).index;
}

nlohmann::json MethodCall::table() {
    luaL_checktype(lua_, next_, LUA_TTABLE);
    return json_from_lua(lua_, next_++);
}

void MethodCall::charge(int work) const {
    generation::charge(lua_, work);
}

void MethodCall::give(const HookValue& value) {
    hooks::push_value(lua_, value);
    ++given_;
}

void MethodCall::give_list(std::span<const HookHandle> handles) {
    charge_memory(lua_, table_bytes + 8 * std::ssize(handles));
    lua_createtable(lua_, static_cast<int>(handles.size()), 0);
    for (int index = 0; const HookHandle handle : handles) {
        hooks::push_handle(lua_, handle);
        lua_rawseti(lua_, -2, ++index);
    }
    ++given_;
}

struct HookHost::State {
    State(const content::Catalog& catalog, std::size_t edition)
        : sandbox(catalog.edition(edition), catalog.algorithms(catalog.set_of(edition))) {
        sandbox.set_context(&shared);
        sandbox.draw_from([this]() -> Random& {
            if (random == nullptr) fail("only a hook can draw random numbers");
            return *random;
        });
    }

    Sandbox sandbox;
    hooks::Shared shared;
    Random* random = nullptr;
};

HookHost::HookHost(const content::Catalog& catalog,
                   std::vector<std::span<const HandleMethod>> kinds, Reporter print)
    : catalog_(catalog),
      kinds_(std::move(kinds)),
      print_(std::move(print)),
      states_(catalog.edition_count()) {}

HookHost::~HookHost() = default;

HookHost::State& HookHost::state_for(const content::Script& script) {
    std::unique_ptr<State>& state = states_[script.edition];
    if (!state) {
        state = std::make_unique<State>(catalog_, script.edition);
        state->sandbox.print_to(print_);
        for (int kind = 0; kind < std::ssize(kinds_); ++kind)
            state->shared.metatables.push_back(
                hooks::make_metatable(state->sandbox.lua(), kind, kinds_[kind]));
    }
    state->random = nullptr;
    return *state;
}

std::vector<std::string> HookHost::hooks_of(const content::Script& script) {
    Sandbox& sandbox = state_for(script).sandbox;
    std::vector<std::string> names;
    const auto list = [&] {
        lua_State* const lua = sandbox.lua();
        hooks::expect_table(lua);
        const int table = lua_gettop(lua);
        for (lua_pushnil(lua); next_in_order(lua, table); lua_pop(lua, 1)) {
            if (lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1))
                names.emplace_back(lua_tostring(lua, -2));
        }
    };
    sandbox.run(catalog_.packs()[script.pack], script.file, list, hooks::allowance);
    return names;
}

HookHost::Result HookHost::call(const Call& call) {
    State& state = state_for(call.script);
    Result result;
    const auto run = [&] {
        lua_State* const lua = state.sandbox.lua();
        hooks::expect_table(lua);
        state.shared.context = call.context;
        state.random = &call.random;
        lua_getfield(lua, -1, call.hook);
        if (!lua_isfunction(lua, -1)) fail("it has no hook '", call.hook, "'");
        for (const HookValue& argument : call.arguments) hooks::push_value(lua, argument);
        lua_call(lua, static_cast<int>(call.arguments.size()), 1);
        if (lua_type(lua, -1) == LUA_TNUMBER && !std::isnan(lua_tonumber(lua, -1)))
            result.number = lua_tonumber(lua, -1);
    };
    state.sandbox.run(catalog_.packs()[call.script.pack], call.script.file, std::cref(run),
                      hooks::allowance);
    result.work = state.sandbox.meter().work();
    return result;
}

}  // namespace inward::generation
