#include "json_tables.hpp"

#include <nlohmann/json.hpp>

#include "native.hpp"

namespace inward::generation {
namespace {

constexpr int deepest_table = 32;
constexpr int work_for_a_value = 16;

void make_room_for_a_value(lua_State* lua, int depth) {
    if (depth > deepest_table)
        fail("a table is nested over ", deepest_table, " deep, or holds itself");
    luaL_checkstack(lua, 4, "nested tables");
    charge(lua, work_for_a_value);
}

nlohmann::json json_number(double number) {
    if (!std::isfinite(number)) fail("a number that is not finite cannot be kept");
    const bool whole = number == std::floor(number) && std::abs(number) <= 0x1p53;
    return whole ? nlohmann::json(static_cast<std::int64_t>(number)) : nlohmann::json(number);
}

nlohmann::json json_on_top(lua_State* lua, int depth) {
    make_room_for_a_value(lua, depth);
    const int top = lua_gettop(lua);
    if (lua_type(lua, top) == LUA_TBOOLEAN) return lua_toboolean(lua, top) != 0;
    if (lua_type(lua, top) == LUA_TNUMBER) return json_number(lua_tonumber(lua, top));
    if (lua_type(lua, top) == LUA_TSTRING) {
        const std::string_view text = text_argument(lua, top);
        charge_memory(lua, std::ssize(text));
        return text;
    }
    if (!lua_istable(lua, top)) fail("only numbers, text, booleans and tables can be kept");
    nlohmann::json table = nlohmann::json::object();
    for (lua_pushnil(lua); next_in_order(lua, top); lua_pop(lua, 1)) {
        const bool continues_a_list =
            lua_type(lua, -2) == LUA_TNUMBER &&
            lua_tonumber(lua, -2) == static_cast<double>(table.size() + 1);
        if (continues_a_list && table.empty()) table = nlohmann::json::array();
        if (continues_a_list && table.is_array()) {
            table.push_back(json_on_top(lua, depth + 1));
        } else if (lua_type(lua, -2) == LUA_TSTRING && table.is_object()) {
            const std::string key(text_argument(lua, top + 1));
            charge_memory(lua, std::ssize(key));
            table[key] = json_on_top(lua, depth + 1);
        } else {
            fail("a table that is kept is a list with no holes, or has only text as keys");
        }
    }
    return table;
}

void push_json(lua_State* lua, const nlohmann::json& value, int depth) {
    make_room_for_a_value(lua, depth);
    if (value.is_boolean()) {
        lua_pushboolean(lua, static_cast<int>(value.get<bool>()));
    } else if (value.is_number()) {
        lua_pushnumber(lua, canonical(value.get<double>()));
    } else if (value.is_string()) {
        give_text(lua, value.get_ref<const std::string&>());
    } else if (value.is_structured()) {
        charge_memory(lua, table_bytes);
        lua_newtable(lua);
        int index = 0;
        for (auto item = value.begin(); item != value.end(); ++item) {
            value.is_array() ? give_number(lua, ++index) : give_text(lua, item.key());
            push_json(lua, *item, depth + 1);
            lua_rawset(lua, -3);
        }
    } else {
        lua_pushnil(lua);
    }
}

}  // namespace

nlohmann::json json_from_lua(lua_State* lua, int index) {
    lua_pushvalue(lua, index);
    nlohmann::json value = json_on_top(lua, 0);
    lua_pop(lua, 1);
    return value;
}

void push_json(lua_State* lua, const nlohmann::json& value) {
    push_json(lua, value, 0);
}

}  // namespace inward::generation
