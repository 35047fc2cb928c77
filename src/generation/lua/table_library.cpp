#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "inward/core/error.hpp"
#include "library.hpp"
#include "native.hpp"

namespace inward::generation {
namespace {
namespace table_library {

/// Checks that the first argument is a table.
int length_of_first(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return length_of(lua, 1);
}

/// The argument that ends a range of the table, which by default is its length.
std::int64_t last_argument(lua_State* lua, int index) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return lua_isnoneornil(lua, index) ? length_of(lua, 1) : whole_argument(lua, index);
}

void push_element(lua_State* lua, std::int64_t index) {
    lua_rawgeti(lua, 1, static_cast<int>(index));
}

void set_element(lua_State* lua, std::int64_t index) {
    lua_rawseti(lua, 1, static_cast<int>(index));
}

/// Shifting is cheap, and queues do much of it.
void charge_for_shifting(lua_State* lua, std::int64_t elements) {
    charge(lua, std::max<std::int64_t>(elements, 0) / 4);
}

int insert(lua_State* lua) {
    const std::int64_t end = length_of_first(lua) + 1;
    const int count = lua_gettop(lua);
    if (count != 2 && count != 3) fail("wrong number of arguments to 'insert'");
    const std::int64_t position = count == 2 ? end : whole_argument(lua, 2);
    charge_for_shifting(lua, end - position);
    for (std::int64_t index = end; index > position; --index) {
        push_element(lua, index - 1);
        set_element(lua, index);
    }
    set_element(lua, position);
    return 0;
}

int remove(lua_State* lua) {
    const std::int64_t length = length_of_first(lua);
    const std::int64_t position = whole_argument(lua, 2, length);
    if (position < 1 || position > length) return 0;
    charge_for_shifting(lua, length - position);
    push_element(lua, position);
    for (std::int64_t index = position; index < length; ++index) {
        push_element(lua, index + 1);
        set_element(lua, index);
    }
    lua_pushnil(lua);
    set_element(lua, length);
    return 1;
}

int move(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const std::int64_t first = whole_argument(lua, 2);
    const std::int64_t count = whole_argument(lua, 3) - first + 1;
    const std::int64_t to = whole_argument(lua, 4);
    const int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    luaL_checktype(lua, target, LUA_TTABLE);
    for (std::int64_t done = 0; done < count; ++done) {
        charge(lua, 2);
        const std::int64_t offset = to > first ? count - 1 - done : done;
        lua_pushnumber(lua, static_cast<double>(to + offset));
        push_element(lua, first + offset);
        lua_rawset(lua, target);
    }
    lua_pushvalue(lua, target);
    return 1;
}

int join(lua_State* lua) {
    const std::int64_t last = last_argument(lua, 4);
    const std::string_view separator = lua_isnoneornil(lua, 2) ? "" : text_argument(lua, 2);
    TextBuilder text(lua);
    for (std::int64_t index = whole_argument(lua, 3, 1); index <= last; ++index) {
        charge(lua, 1);
        push_element(lua, index);
        if (lua_isstring(lua, -1) == 0) {
            fail("invalid value (", luaL_typename(lua, -1), ") at index ", index,
                 " in table for 'concat'");
        }
        text.add(text_argument(lua, -1));
        if (index < last) text.add(separator);
        lua_pop(lua, 1);
    }
    return text.give();
}

int unpack(lua_State* lua) {
    const std::int64_t last = last_argument(lua, 3);
    const std::int64_t first = whole_argument(lua, 2, 1);
    if (first > last) return 0;
    reserve_results(lua, last - first + 1);
    for (std::int64_t index = first; index <= last; ++index) push_element(lua, index);
    return static_cast<int>(last - first + 1);
}

int getn(lua_State* lua) {
    return give_number(lua, length_of_first(lua));
}

int maxn(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    double greatest = 0;
    std::int64_t keys = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1), ++keys) {
        if (lua_type(lua, -2) == LUA_TNUMBER) greatest = std::max(greatest, lua_tonumber(lua, -2));
    }
    charge(lua, keys);
    return give_number(lua, greatest);
}

/// Calls the second argument with the key and value on top of the stack. Leaves the key, and the
/// result too if there is one.
bool visit_gives_result(lua_State* lua) {
    charge(lua, library_call_work);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -3);
    lua_pushvalue(lua, -3);
    lua_call(lua, 2, 1);
    if (!lua_isnil(lua, -1)) return true;
    lua_pop(lua, 2);
    return false;
}

int for_each_key(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    for (lua_pushnil(lua); next_in_order(lua, 1);) {
        if (visit_gives_result(lua)) return 1;
    }
    return 0;
}

int for_each_index(lua_State* lua) {
    const int length = length_of_first(lua);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    for (int index = 1; index <= length; ++index, lua_pop(lua, 1)) {
        lua_pushinteger(lua, index);
        push_element(lua, index);
        if (visit_gives_result(lua)) return 1;
    }
    return 0;
}

/// A stable merge sort. It asks the same questions everywhere, whatever the answers.
template <class Less>
void merge_sort(std::vector<int>& items, const Less& less) {
    std::vector<int> merged(items.size());
    for (std::size_t width = 1; width < items.size(); width *= 2) {
        for (std::size_t begin = 0; begin < items.size(); begin += 2 * width) {
            const std::size_t middle = std::min(begin + width, items.size());
            const std::size_t end = std::min(middle + width, items.size());
            std::size_t left = begin;
            std::size_t right = middle;
            for (std::size_t out = begin; out < end; ++out) {
                const bool from_right =
                    left == middle || (right < end && less(items[right], items[left]));
                merged[out] = items[from_right ? right++ : left++];
            }
        }
        items.swap(merged);
    }
}

int sort(lua_State* lua) {
    constexpr int comparator = 2;
    constexpr int values = 3;
    const int length = length_of_first(lua);
    lua_settop(lua, comparator);
    const bool by_comparator = !lua_isnil(lua, comparator);
    if (by_comparator) luaL_checktype(lua, comparator, LUA_TFUNCTION);
    charge(lua, std::int64_t{length} + library_call_work);

    // A copy is sorted, so a comparator that changes the table cannot lose an element.
    lua_createtable(lua, length, 0);
    std::vector<int> order(length);
    std::iota(order.begin(), order.end(), 1);
    for (const int index : order) {
        push_element(lua, index);
        lua_rawseti(lua, values, index);
    }
    merge_sort(order, [&](int a, int b) {
        charge(lua, 1);
        if (by_comparator) lua_pushvalue(lua, comparator);
        lua_rawgeti(lua, values, a);
        lua_rawgeti(lua, values, b);
        if (by_comparator) {
            lua_call(lua, 2, 1);
        } else {
            if (lua_type(lua, -1) == LUA_TSTRING) charge_for_reading(lua, lua_objlen(lua, -1));
            lua_pushboolean(lua, static_cast<int>(is_less(lua, values + 1, values + 2)));
        }
        const bool less = lua_toboolean(lua, -1) != 0;
        lua_settop(lua, values);
        return less;
    });
    for (int index = 0; index < length; ++index) {
        lua_rawgeti(lua, values, order[index]);
        set_element(lua, index + 1);
    }
    return 0;
}

constexpr auto functions = std::to_array<luaL_Reg>({
    {"concat", metered<join>},
    {"foreach", metered<for_each_key>},
    {"foreachi", metered<for_each_index>},
    {"getn", metered<getn>},
    {"insert", metered<insert>},
    {"maxn", metered<maxn>},
    {"move", metered<move>},
    {"remove", metered<remove>},
    {"sort", metered<sort>},
    {"unpack", metered<unpack>},
});

}  // namespace table_library
}  // namespace

void define_table_functions(lua_State* lua) {
    define_functions(lua, table_library::functions);
}

}  // namespace inward::generation
