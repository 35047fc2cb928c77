#include "generator_run.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::generation {
namespace {

constexpr int handle_bytes = 64;

struct Handle {
    const HandleKind* kind;
    std::size_t place;
};

/// The methods and the properties are its upvalues.
int index_handle(lua_State* lua) {
    lua_pushvalue(lua, 2);
    lua_rawget(lua, lua_upvalueindex(1));
    return lua_isnil(lua, -1) ? lua_tocfunction(lua, lua_upvalueindex(2))(lua) : 1;
}

}  // namespace

void GeneratorRun::export_file(std::string_view path,
                               const std::function<std::string()>& make_bytes) const {
    export_name(path);
    if (workshop != nullptr) workshop->add_file(path, make_bytes());
}

std::optional<std::string> GeneratorRun::read(lua_State* lua, std::string_view path) const {
    std::optional<std::string> bytes;
    const std::size_t colon = path.find(':');
    if (path.starts_with(export_prefix)) {
        export_name(path);
        if (workshop == nullptr)
            fail("only 'inward terrain' and the console can read ", quote(path));
        bytes = workshop->read(path);
    } else {
        const std::span<const content::Pack> packs = catalog.edition(edition);
        const auto pack =
            std::ranges::find(packs, lower_case(path.substr(0, colon)), &content::Pack::id);
        if (pack == packs.end() || colon == std::string_view::npos) return std::nullopt;
        charge(lua, file_search_work);
        Sandbox::of(lua).trace_file(pack->id(), path.substr(colon + 1));
        if (pack->has(path.substr(colon + 1))) bytes = pack->bytes(path.substr(colon + 1));
    }
    if (bytes) charge_memory(lua, std::ssize(*bytes));
    return bytes;
}

std::string GeneratorRun::read_existing(lua_State* lua, std::string_view path) const {
    std::optional<std::string> bytes = read(lua, path);
    if (!bytes) fail("there is no file ", quote(path));
    return std::move(*bytes);
}

void HandleKind::define(lua_State* lua, std::span<const luaL_Reg> members, lua_CFunction property,
                        lua_CFunction assign) const {
    luaL_newmetatable(lua, name_);
    lua_newtable(lua);
    define_functions(lua, members);
    lua_pushcfunction(lua, property);
    lua_pushcclosure(lua, index_handle, 2);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, assign);
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
}

int HandleKind::push(lua_State* lua, std::size_t place) const {
    charge_memory(lua, handle_bytes);
    *static_cast<Handle*>(push_userdata(lua, sizeof(Handle))) = {this, place};
    luaL_getmetatable(lua, name_);
    lua_setmetatable(lua, -2);
    return 1;
}

std::optional<std::size_t> HandleKind::find(lua_State* lua, int index) const {
    // Handles are the only userdata that a generator's script can have.
    if (lua_type(lua, index) != LUA_TUSERDATA) return std::nullopt;
    const Handle& handle = *static_cast<const Handle*>(userdata_at(lua, index));
    return handle.kind == this ? std::optional(handle.place) : std::nullopt;
}

std::size_t HandleKind::check(lua_State* lua, int index) const {
    const std::optional<std::size_t> place = find(lua, index);
    if (!place) luaL_typerror(lua, index, name_);
    return place.value_or(0);
}

Int3 point_argument(lua_State* lua, int index, bool rounded) {
    Int3 point(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (lua_istable(lua, index)) lua_rawgeti(lua, index, axis + 1);
        if (!lua_istable(lua, index) || lua_type(lua, -1) != LUA_TNUMBER)
            fail("a position is a list of three numbers");
        const double number = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
        if (!(std::abs(number) < farthest_block))
            fail("a position is within 2^30 blocks of the origin");
        point[axis] =
            rounded ? static_cast<int>(static_cast<float>(number)) : static_cast<int>(number);
    }
    return point;
}

}  // namespace inward::generation
