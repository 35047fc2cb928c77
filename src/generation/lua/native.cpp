#include "native.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "number_format.hpp"

namespace inward::generation {
namespace {

constexpr std::int64_t largest_index = std::numeric_limits<int>::max();
constexpr std::int64_t string_header_bytes = 24;
/// `#` steps over this many nils, so that `{...}` keeps an argument that follows a missing one.
constexpr int widest_hole = 3;

bool has_index(lua_State* lua, int table, std::int64_t index) {
    if (index > largest_index - 1) return false;
    lua_rawgeti(lua, table, static_cast<int>(index));
    const bool found = !lua_isnil(lua, -1);
    lua_pop(lua, 1);
    return found;
}

/// Finds an index in use that is followed by a nil, from one that is in use.
std::int64_t border_from(lua_State* lua, int table, std::int64_t used) {
    std::int64_t stride = 1;
    for (; has_index(lua, table, used + stride); stride *= 2) used += stride;
    while ((stride /= 2) > 0) {
        if (has_index(lua, table, used + stride)) used += stride;
    }
    return used;
}

/// Its bytes have been paid for.
int push_new_string(lua_State* lua, std::string_view text) {
    charge_memory(lua, string_header_bytes);
    charge_for_reading(lua, text.size());
    lua_pushlstring(lua, text.data(), text.size());
    if (text.size() > Meter::longest_free_numeral && lua_isnumber(lua, -1) != 0) {
        Sandbox::of(lua).meter().note_numeral(text.size());
    }
    return 1;
}

}  // namespace

void define_functions(lua_State* lua, std::span<const luaL_Reg> functions) {
    for (const luaL_Reg& entry : functions) {
        lua_pushcfunction(lua, entry.func);
        lua_setfield(lua, -2, entry.name);
    }
}

void define_table(lua_State* lua, const char* name, std::span<const luaL_Reg> functions) {
    lua_newtable(lua);
    define_functions(lua, functions);
    lua_setfield(lua, -2, name);
}

void make_canonical(lua_State* lua, int index) {
    if (lua_type(lua, index) != LUA_TNUMBER) return;
    lua_pushnumber(lua, canonical(lua_tonumber(lua, index)));
    lua_replace(lua, index < 0 ? index - 1 : index);
}

void spell_number(lua_State* lua, int index) {
    constexpr double least_rounded = 1e14;
    if (lua_type(lua, index) != LUA_TNUMBER) return;
    make_canonical(lua, index);
    const double number = lua_tonumber(lua, index);
    if (number == std::floor(number) && std::abs(number) < least_rounded) return;
    if (const std::optional<std::string> text = format_number("%.14g", number)) {
        lua_pushlstring(lua, text->data(), text->size());
        lua_replace(lua, index < 0 ? index - 1 : index);
    }
}

double number_argument(lua_State* lua, int index) {
    return canonical(luaL_checknumber(lua, index));
}

std::int64_t whole_argument(lua_State* lua, int index) {
    const double number = luaL_checknumber(lua, index);
    constexpr double limit = largest_index - 1;
    return std::isnan(number) ? 0 : static_cast<std::int64_t>(std::clamp(number, -limit, limit));
}

std::int64_t whole_argument(lua_State* lua, int index, std::int64_t fallback) {
    return lua_isnoneornil(lua, index) ? fallback : whole_argument(lua, index);
}

std::string_view text_argument(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER) {
        spell_number(lua, index);
        charge(lua, library_call_work);
    }
    std::size_t length = 0;
    const char* const text = luaL_checklstring(lua, index, &length);
    return {text, length};
}

void reserve_results(lua_State* lua, std::int64_t count) {
    if (count > most_values || lua_checkstack(lua, static_cast<int>(count)) == 0) {
        fail("too many results");
    }
    charge(lua, count);
}

int length_of(lua_State* lua, int table) {
    std::int64_t length = border_from(lua, table, 0);
    for (int hole = 1; hole <= widest_hole; ++hole) {
        if (!has_index(lua, table, length + hole + 1)) continue;
        charge(lua, library_call_work);
        length = border_from(lua, table, length + hole + 1);
        hole = 0;
    }
    return static_cast<int>(length);
}

int give_number(lua_State* lua, double number) {
    lua_pushnumber(lua, number);
    return 1;
}

int give_text(lua_State* lua, std::string_view text) {
    charge_memory(lua, std::ssize(text));
    return push_new_string(lua, text);
}

void TextBuilder::add(std::string_view part, std::int64_t times) {
    if (part.empty() || times <= 0) return;
    charge_memory(lua_, std::ssize(part) * times);
    while (times-- > 0) text_ += part;
}

int TextBuilder::give() const {
    return push_new_string(lua_, text_);
}

}  // namespace inward::generation
