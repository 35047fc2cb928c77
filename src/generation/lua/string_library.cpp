// The functions of `string` that take no pattern.

#include <algorithm>
#include <array>

#include "inward/core/error.hpp"
#include "library.hpp"
#include "native.hpp"
#include "number_format.hpp"

namespace inward::generation {
namespace {
namespace string_library {

constexpr int conversion_work = 8;

/// Both ends count from 1, or back from -1, and are included.
std::string_view slice(std::string_view text, std::int64_t first, std::int64_t last) {
    const std::int64_t size = std::ssize(text);
    first = std::max<std::int64_t>(first < 0 ? first + size + 1 : first, 1);
    last = std::min(last < 0 ? last + size + 1 : last, size);
    return first > last ? "" : text.substr(first - 1, last - first + 1);
}

int len(lua_State* lua) {
    return give_number(lua, static_cast<double>(text_argument(lua, 1).size()));
}

int sub(lua_State* lua) {
    const std::string_view text = text_argument(lua, 1);
    const std::int64_t first = whole_argument(lua, 2);
    return give_text(lua, slice(text, first, whole_argument(lua, 3, -1)));
}

int to_codes(lua_State* lua) {
    const std::string_view text = text_argument(lua, 1);
    const std::int64_t first = whole_argument(lua, 2, 1);
    const std::string_view part = slice(text, first, whole_argument(lua, 3, first));
    reserve_results(lua, std::ssize(part));
    for (const char letter : part) lua_pushinteger(lua, static_cast<unsigned char>(letter));
    return static_cast<int>(part.size());
}

int from_codes(lua_State* lua) {
    std::string text;
    for (int index = 1; index <= lua_gettop(lua); ++index) {
        const std::int64_t code = whole_argument(lua, index);
        luaL_argcheck(lua, code >= 0 && code <= 255, index, "invalid value");
        text += static_cast<char>(code);
    }
    return give_text(lua, text);
}

int rep(lua_State* lua) {
    const std::string_view part = text_argument(lua, 1);
    const std::int64_t times = whole_argument(lua, 2);
    const std::string_view separator = lua_isnoneornil(lua, 3) ? "" : text_argument(lua, 3);
    TextBuilder text(lua);
    if (times > 1) text.add(std::string(part).append(separator), times - 1);
    if (times > 0) text.add(part);
    return text.give();
}

int reverse(lua_State* lua) {
    const std::string_view text = text_argument(lua, 1);
    return give_text(lua, std::string(text.rbegin(), text.rend()));
}

template <char From, char To>
int change_case(lua_State* lua) {
    std::string text(text_argument(lua, 1));
    for (char& letter : text) {
        if (letter >= From && letter < From + 26) letter = static_cast<char>(letter - From + To);
    }
    return give_text(lua, text);
}

/// Pushes an argument in a form that LuaJIT converts alike on every processor.
void push_for_conversion(lua_State* lua, int index, char conversion) {
    const auto is_one_of = [&](std::string_view letters) {
        return letters.find(conversion) != std::string_view::npos;
    };
    if (is_one_of("diouxX")) {
        const double number = number_argument(lua, index);
        const double greatest = std::nextafter(is_one_of("di") ? 0x1p63 : 0x1p64, 0.0);
        lua_pushnumber(lua, std::isnan(number) ? 0 : std::clamp(number, -0x1p63, greatest));
    } else if (is_one_of("aAeEfFgG")) {
        lua_pushnumber(lua, number_argument(lua, index));
    } else if (conversion == 'c') {
        lua_pushinteger(lua, whole_argument(lua, index));
    } else if (conversion == 'p') {
        if (lua_type(lua, index) >= LUA_TSTRING) return push_identity(lua, index);
        lua_pushliteral(lua, "NULL");
    } else if (is_one_of("qs")) {
        push_as_text(lua, index);
        if (lua_isstring(lua, -1) == 0) fail("'__tostring' must return a string");
        charge_for_reading(lua, text_argument(lua, -1).size());
    } else {
        fail("invalid option '%", conversion, "' to 'format'");
    }
}

/// Decimal fractions are our own. LuaJIT's `format`, the upvalue, does the other conversions. It
/// asks nothing of the C library.
int format(lua_State* lua) {
    std::string_view rest = text_argument(lua, 1);
    const int count = lua_gettop(lua);
    charge_for_reading(lua, rest.size());
    TextBuilder text(lua);
    int index = 1;
    for (std::size_t start = 0; (start = rest.find('%')) != std::string_view::npos;) {
        charge(lua, conversion_work);
        const std::size_t end = rest.find_first_not_of("-+ #.0123456789", start + 1);
        if (end == std::string_view::npos) fail("invalid option '%' to 'format'");
        text.add(rest.substr(0, start));
        std::string option(rest.substr(start, end - start + 1));
        rest.remove_prefix(end + 1);
        if (option == "%%") {
            text.add("%");
            continue;
        }
        luaL_argcheck(lua, ++index <= count, index, "no value");
        const char conversion = option.back();
        if (conversion == 'p') option.back() = 's';
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_pushlstring(lua, option.data(), option.size());
        push_for_conversion(lua, index, conversion);
        if (const auto number = lua_type(lua, -1) == LUA_TNUMBER
                                    ? format_number(option, lua_tonumber(lua, -1))
                                    : std::nullopt) {
            text.add(*number);
        } else {
            lua_call(lua, 2, 1);
            text.add(text_argument(lua, -1));
        }
        lua_settop(lua, count);
    }
    text.add(rest);
    return text.give();
}

constexpr auto functions = std::to_array<luaL_Reg>({
    {"byte", metered<to_codes>},
    {"char", metered<from_codes>},
    {"len", metered<len>},
    {"lower", metered<change_case<'A', 'a'>>},
    {"rep", metered<rep>},
    {"reverse", metered<reverse>},
    {"sub", metered<sub>},
    {"upper", metered<change_case<'a', 'A'>>},
});

}  // namespace string_library
}  // namespace

void define_string_functions(lua_State* lua) {
    define_functions(lua, string_library::functions);
    lua_getglobal(lua, "string");
    lua_getfield(lua, -1, "format");
    lua_pushcclosure(lua, metered<string_library::format>, 1);
    lua_setfield(lua, -3, "format");
    lua_pop(lua, 1);
}

}  // namespace inward::generation
