// `next`, `pairs` and `ipairs`. LuaJIT's own order of keys changes from run to run.
//
// A traversal sorts the table's keys at its second step, and keeps the list until the next
// traversal of that table begins.

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "library.hpp"
#include "native.hpp"

namespace inward::generation {
namespace {
namespace traversal {

/// The slot of a list of keys that holds the position last visited.
constexpr int cursor_slot = 0;

struct Key {
    enum class Kind { number, text, boolean, object };

    bool operator<(const Key& other) const {
        if (kind != other.kind) return kind < other.kind;
        return kind == Kind::text ? text < other.text : rank < other.rank;
    }

    Kind kind;
    double rank = 0;
    std::string_view text = {};
};

Key key_at(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
        case LUA_TNUMBER:
            return {Key::Kind::number, lua_tonumber(lua, index)};
        case LUA_TSTRING:
            return {Key::Kind::text, 0, {lua_tostring(lua, index), lua_objlen(lua, index)}};
        case LUA_TBOOLEAN:
            return {Key::Kind::boolean, 1.0 * lua_toboolean(lua, index)};
        default:
            return {Key::Kind::object, static_cast<double>(creation_number(lua, index))};
    }
}

/// Work is charged by formula, since the steps really taken depend on LuaJIT's order.
void charge_for_passes(lua_State* lua, std::size_t passes, std::size_t keys, std::size_t bytes) {
    constexpr std::size_t bytes_like_a_key = 16;
    charge_for_reading(lua, passes * (keys * bytes_like_a_key + bytes));
}

/// Pushes the least key, or nil.
void push_first_key(lua_State* lua, int table) {
    std::optional<Key> least;
    std::size_t count = 0;
    std::size_t bytes = 0;
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0; ++count) {
        lua_pop(lua, 1);
        const Key key = key_at(lua, -1);
        bytes += key.text.size();
        if (least && *least < key) continue;
        least = key;
        lua_copy(lua, -1, -2);
    }
    charge_for_passes(lua, 1, count, bytes);
}

void push_sorted_keys(lua_State* lua, int table) {
    std::vector<std::pair<Key, int>> keys;
    std::size_t bytes = 0;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        keys.emplace_back(key_at(lua, -2), static_cast<int>(keys.size()) + 1);
        bytes += keys.back().first.text.size();
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, -3, keys.back().second);
    }
    charge(lua, 4 * library_call_work);
    charge_for_passes(lua, 2 + std::bit_width(keys.size()) / 2, keys.size(), bytes);
    std::sort(keys.begin(), keys.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    int count = 0;
    for (const auto& [key, slot] : keys) {
        lua_rawgeti(lua, -2, slot);
        lua_rawseti(lua, -2, ++count);
    }
    lua_remove(lua, -2);
}

/// Pops a list of keys, or nil, and keeps it for the table.
void keep_keys(lua_State* lua, int table) {
    push_run_table(lua, RunTable::traversals);
    lua_pushvalue(lua, table);
    lua_pushvalue(lua, -3);
    lua_rawset(lua, -3);
    lua_pop(lua, 2);
}

void push_kept_keys(lua_State* lua, int table) {
    push_run_table(lua, RunTable::traversals);
    lua_pushvalue(lua, table);
    lua_rawget(lua, -2);
    lua_remove(lua, -2);
}

/// How many keys of the list on top of the stack do not come after the key at `index`.
int position_of(lua_State* lua, int index) {
    lua_rawgeti(lua, -1, cursor_slot);
    const int cursor = static_cast<int>(lua_tointeger(lua, -1));
    lua_rawgeti(lua, -2, cursor);
    const bool at_cursor = cursor > 0 && lua_rawequal(lua, -1, index) != 0;
    lua_pop(lua, 2);
    if (at_cursor) return cursor;

    const Key key = key_at(lua, index);
    int low = 0;
    for (int high = static_cast<int>(lua_objlen(lua, -1)); low < high; lua_pop(lua, 1)) {
        charge_for_passes(lua, 2, 1, key.text.size());
        const int middle = (low + high + 1) / 2;
        lua_rawgeti(lua, -1, middle);
        if (key < key_at(lua, -1)) {
            high = middle - 1;
        } else {
            low = middle;
        }
    }
    return low;
}

bool has_value(lua_State* lua, int table) {
    lua_pushvalue(lua, -1);
    lua_rawget(lua, table);
    const bool found = !lua_isnil(lua, -1);
    lua_pop(lua, 1);
    return found;
}

/// Pushes the key that follows the one at `index`, or nil. Keys cleared meanwhile are passed over.
void push_following_key(lua_State* lua, int table, int index) {
    push_kept_keys(lua, table);
    if (lua_isnil(lua, -1)) {
        lua_pop(lua, 1);
        push_sorted_keys(lua, table);
        lua_pushvalue(lua, -1);
        keep_keys(lua, table);
    }
    int position = position_of(lua, index);
    for (;; lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, ++position);
        if (lua_isnil(lua, -1) || has_value(lua, table)) break;
        charge(lua, 1);
    }
    lua_pushinteger(lua, position);
    lua_rawseti(lua, -3, cursor_slot);
    lua_remove(lua, -2);
}

int next(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (next_in_order(lua, 1)) return 2;
    lua_pushnil(lua);
    return 1;
}

int next_index(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const int index = static_cast<int>(whole_argument(lua, 2)) + 1;
    lua_pushinteger(lua, index);
    lua_rawgeti(lua, 1, index);
    return lua_isnil(lua, -1) ? 0 : 2;
}

/// Its upvalues are the function that steps, and the key before the first.
int begin_loop(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, lua_upvalueindex(2));
    return 3;
}

}  // namespace traversal
}  // namespace

bool next_in_order(lua_State* lua, int table) {
    const int key = lua_gettop(lua);
    if (lua_isnil(lua, key)) {
        lua_pushnil(lua);
        traversal::keep_keys(lua, table);
        traversal::push_first_key(lua, table);
    } else {
        traversal::push_following_key(lua, table, key);
    }
    lua_replace(lua, key);
    if (lua_isnil(lua, key)) {
        lua_pop(lua, 1);
        return false;
    }
    lua_pushvalue(lua, key);
    lua_rawget(lua, table);
    return true;
}

void define_traversal_functions(lua_State* lua) {
    lua_pushcfunction(lua, metered<traversal::next>);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, "next");
    lua_pushnil(lua);
    lua_pushcclosure(lua, traversal::begin_loop, 2);
    lua_setfield(lua, -2, "pairs");

    lua_pushcfunction(lua, traversal::next_index);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, traversal::begin_loop, 2);
    lua_setfield(lua, -2, "ipairs");
}

}  // namespace inward::generation
