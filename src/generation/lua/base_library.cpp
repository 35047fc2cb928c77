// The library's functions that are globals.

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "library.hpp"
#include "native.hpp"

namespace inward::generation {
namespace {
namespace base_library {

/// Unwinding is slow.
constexpr int caught_error_work = 200;
constexpr int protected_call_work = 8;

/// Calls the function that lies beneath the top `arguments` values, and catches any error but a
/// limit.
bool attempt(lua_State* lua, int arguments) {
    charge(lua, protected_call_work);
    if (call_protected(lua, arguments, LUA_MULTRET)) return true;
    if (!Sandbox::of(lua).meter().verdict().empty()) lua_error(lua);
    charge(lua, caught_error_work);
    if (lua_type(lua, -1) == LUA_TSTRING) {
        charge_memory(lua, static_cast<std::int64_t>(lua_objlen(lua, -1)));
    }
    return false;
}

/// Returns the first slot of the stack, set to `succeeded`, and all above it.
int give_outcome(lua_State* lua, bool succeeded) {
    lua_pushboolean(lua, static_cast<int>(succeeded));
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

int pcall(lua_State* lua) {
    luaL_checkany(lua, 1);
    lua_pushnil(lua);
    lua_insert(lua, 1);
    return give_outcome(lua, attempt(lua, lua_gettop(lua) - 2));
}

/// The handler runs after the stack has unwound, which only `debug` could tell.
int xpcall(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_remove(lua, 2);
    lua_insert(lua, 1);
    if (attempt(lua, lua_gettop(lua) - 2)) return give_outcome(lua, true);
    lua_pushvalue(lua, 1);
    lua_insert(lua, 2);
    attempt(lua, 1);
    lua_settop(lua, 2);
    return give_outcome(lua, false);
}

/// Raises the value on top of the stack, after its place if it is text.
int raise_at_level(lua_State* lua, std::int64_t level) {
    make_canonical(lua, -1);
    if (level > 0 && lua_isstring(lua, -1) != 0) {
        spell_number(lua, -1);
        luaL_where(lua, static_cast<int>(level));
        lua_insert(lua, -2);
        lua_concat(lua, 2);
    }
    return lua_error(lua);
}

int error(lua_State* lua) {
    const std::int64_t level = whole_argument(lua, 2, 1);
    lua_settop(lua, 1);
    return raise_at_level(lua, level);
}

int assert_true(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (lua_toboolean(lua, 1) != 0) return lua_gettop(lua);
    if (lua_gettop(lua) == 1) lua_pushliteral(lua, "assertion failed!");
    lua_settop(lua, 2);
    return raise_at_level(lua, 1);
}

int select(lua_State* lua) {
    const int count = lua_gettop(lua) - 1;
    if (lua_type(lua, 1) == LUA_TSTRING && *lua_tostring(lua, 1) == '#') {
        return give_number(lua, count);
    }
    std::int64_t first = whole_argument(lua, 1);
    if (first < 0) first += count + 1;
    luaL_argcheck(lua, first >= 1, 1, "index out of range");
    return static_cast<int>(std::max<std::int64_t>(count - first + 1, 0));
}

std::optional<double> parse_in_base(std::string_view text, int base) {
    text = trim(text);
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (base == 16 && equal_ignoring_case(text.substr(0, 2), "0x")) text.remove_prefix(2);
    // A number too large leaves this as it is.
    std::uint64_t size = std::numeric_limits<std::uint64_t>::max();
    const char* const end = text.data() + text.size();
    if (text.empty() || std::from_chars(text.data(), end, size, base).ptr != end) return {};
    return (negative ? -1 : 1) * static_cast<double>(size);
}

int tonumber(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (lua_type(lua, 1) == LUA_TSTRING) charge_for_reading(lua, 4 * lua_objlen(lua, 1));
    const std::int64_t base = whole_argument(lua, 2, 10);
    luaL_argcheck(lua, base >= 2 && base <= 36, 2, "base out of range");
    if (base == 10) {
        if (lua_isnumber(lua, 1) != 0) return give_number(lua, lua_tonumber(lua, 1));
    } else if (const auto number = parse_in_base(text_argument(lua, 1), static_cast<int>(base))) {
        return give_number(lua, *number);
    }
    lua_pushnil(lua);
    return 1;
}

int tostring(lua_State* lua) {
    luaL_checkany(lua, 1);
    push_as_text(lua, 1);
    return 1;
}

/// It costs the same whether or not anyone listens.
int print(lua_State* lua) {
    constexpr std::size_t longest_line = 500;
    std::string line;
    for (int index = 1; index <= lua_gettop(lua); ++index) {
        push_as_text(lua, index);
        if (lua_isstring(lua, -1) == 0) fail("'tostring' must return a string to 'print'");
        if (line.size() < longest_line)
            line += concat(index > 1 ? " " : "", text_argument(lua, -1).substr(0, longest_line));
        lua_pop(lua, 1);
    }
    charge_for_reading(lua, 16 * line.size() + longest_line);
    Sandbox::of(lua).print(line);
    return 0;
}

int require(lua_State* lua) {
    const std::string_view name = text_argument(lua, 1);
    charge_for_reading(lua, 4 * name.size());
    std::string whole = lower_case(name) + ".lua";
    if (whole.find(':') == std::string::npos) {
        const std::string caller = place_in_script(lua);
        whole.insert(0, caller.substr(0, caller.find(':') + 1));
    }
    // VoxelCore's packs keep their modules in a folder.
    const std::string in_folder = std::string(whole).insert(whole.find(':') + 1, "modules/");
    Sandbox& sandbox = Sandbox::of(lua);
    sandbox.push_module(!sandbox.has_script(whole) && sandbox.has_script(in_folder) ? in_folder
                                                                                    : whole);
    return 1;
}

constexpr auto functions = std::to_array<luaL_Reg>({
    {"assert", metered<assert_true>},
    {"error", metered<error>},
    {"pcall", metered<pcall>},
    {"print", metered<print>},
    {"require", metered<require>},
    {"select", metered<select>},
    {"tonumber", metered<tonumber>},
    {"tostring", metered<tostring>},
    {"xpcall", metered<xpcall>},
});

}  // namespace base_library
}  // namespace

void define_base_functions(lua_State* lua) {
    define_functions(lua, base_library::functions);
}

void push_identity(lua_State* lua, int index) {
    constexpr int count_slot = 0;
    push_run_table(lua, RunTable::identities);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    if (lua_isnil(lua, -1)) {
        lua_rawgeti(lua, -2, count_slot);
        lua_pushinteger(lua, lua_tointeger(lua, -1) + 1);
        lua_replace(lua, -3);
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, count_slot);
        lua_pushvalue(lua, index);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "0x%08x",
                  static_cast<unsigned>(lua_tointeger(lua, -1)));
    lua_pop(lua, 2);
    give_text(lua, text.data());
}

void push_as_text(lua_State* lua, int index) {
    if (luaL_callmeta(lua, index, "__tostring") != 0) return;
    switch (lua_type(lua, index)) {
        case LUA_TNIL:
            lua_pushliteral(lua, "nil");
            break;
        case LUA_TBOOLEAN:
            lua_pushstring(lua, lua_toboolean(lua, index) != 0 ? "true" : "false");
            break;
        case LUA_TNUMBER:
            give_text(lua, text_argument(lua, index));
            break;
        case LUA_TSTRING:
            lua_pushvalue(lua, index);
            break;
        default:
            lua_pushfstring(lua, "%s: ", luaL_typename(lua, index));
            push_identity(lua, index);
            lua_concat(lua, 2);
    }
}

}  // namespace inward::generation
