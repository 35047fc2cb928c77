// The functions of `string` that search.

#include <algorithm>
#include <array>

#include "inward/core/error.hpp"
#include "library.hpp"
#include "native.hpp"
#include "pattern.hpp"

namespace inward::generation {
namespace {
namespace pattern_library {

constexpr int steps_per_instruction = 4;
constexpr int iterator_bytes = 64;

/// The matches of a pattern in a text, one at a time.
class Search {
public:
    Search(lua_State* lua, std::string_view text, std::string_view pattern, bool may_anchor = true)
        : lua_(lua),
          text_(text),
          anchored_(may_anchor && pattern.starts_with('^')),
          matcher_(text, pattern.substr(anchored_ ? 1 : 0),
                   [lua] { charge(lua, Matcher::steps_per_payment / steps_per_instruction); }) {}

    /// Finds the first match that begins at `start` or later.
    bool find_from(std::size_t start) {
        charge(lua_, library_call_work);
        for (begin_ = start; begin_ <= (anchored_ ? start : text_.size()); ++begin_) {
            if (const auto end = matcher_.match_at(begin_)) {
                end_ = *end;
                return true;
            }
        }
        return false;
    }

    bool anchored() const { return anchored_; }
    std::size_t begin() const { return begin_; }
    std::size_t end() const { return end_; }
    /// Where the next search starts, so that an empty match is not found again.
    std::size_t resumption() const { return std::max(end_, begin_ + 1); }
    std::string_view matched() const { return text_.substr(begin_, end_ - begin_); }
    bool has_captures() const { return !matcher_.captures().empty(); }

    /// Where the pattern has no captures, the whole match is the first.
    void push_capture(std::size_t index) const {
        charge(lua_, 1);
        if (index == 0 && !has_captures()) {
            give_text(lua_, matched());
            return;
        }
        if (index >= matcher_.captures().size()) fail("invalid capture index");
        const auto [kind, begin, end] = matcher_.captures()[index];
        if (kind == Matcher::Capture::Kind::open) fail("unfinished capture");
        if (kind == Matcher::Capture::Kind::position) {
            give_number(lua_, static_cast<double>(begin + 1));
        } else {
            give_text(lua_, text_.substr(begin, end - begin));
        }
    }

    int push_captures() const {
        const int count = std::max(1, static_cast<int>(matcher_.captures().size()));
        reserve_results(lua_, count);
        for (int index = 0; index < count; ++index) push_capture(index);
        return count;
    }

private:
    lua_State* lua_;
    std::string_view text_;
    bool anchored_;
    Matcher matcher_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
};

std::size_t start_argument(lua_State* lua, std::string_view text) {
    const std::int64_t start = whole_argument(lua, 3, 1);
    return std::clamp<std::int64_t>(start < 0 ? start + std::ssize(text) : start - 1, 0,
                                    std::ssize(text));
}

int give_nothing_found(lua_State* lua) {
    lua_pushnil(lua);
    return 1;
}

int give_span(lua_State* lua, std::size_t begin, std::size_t end) {
    lua_pushinteger(lua, static_cast<lua_Integer>(begin + 1));
    lua_pushinteger(lua, static_cast<lua_Integer>(end));
    return 2;
}

int find_plain(lua_State* lua, std::string_view text, std::string_view part, std::size_t start) {
    if (part.empty()) return give_span(lua, start, start);
    for (std::size_t from = start; from < text.size();) {
        const std::size_t at = std::min(text.find(part[0], from), text.size());
        charge(lua, 1);
        charge_for_reading(lua, at - from + part.size());
        if (text.substr(at).starts_with(part)) return give_span(lua, at, at + part.size());
        from = at + 1;
    }
    return give_nothing_found(lua);
}

int find(lua_State* lua) {
    const std::string_view text = text_argument(lua, 1);
    const std::string_view pattern = text_argument(lua, 2);
    const std::size_t start = start_argument(lua, text);
    charge_for_reading(lua, 4 * pattern.size());
    if (lua_toboolean(lua, 4) != 0 ||
        pattern.find_first_of("^$*+?.([%-") == std::string_view::npos) {
        return find_plain(lua, text, pattern, start);
    }
    Search search(lua, text, pattern);
    if (!search.find_from(start)) return give_nothing_found(lua);
    give_span(lua, search.begin(), search.end());
    return 2 + (search.has_captures() ? search.push_captures() : 0);
}

int match(lua_State* lua) {
    const std::string_view text = text_argument(lua, 1);
    Search search(lua, text, text_argument(lua, 2));
    if (!search.find_from(start_argument(lua, text))) return give_nothing_found(lua);
    return search.push_captures();
}

/// Its upvalues are the text, the pattern and where to go on.
int next_match(lua_State* lua) {
    Search search(lua, text_argument(lua, lua_upvalueindex(1)),
                  text_argument(lua, lua_upvalueindex(2)), false);
    if (!search.find_from(lua_tointeger(lua, lua_upvalueindex(3)))) return 0;
    lua_pushinteger(lua, static_cast<lua_Integer>(search.resumption()));
    lua_replace(lua, lua_upvalueindex(3));
    return search.push_captures();
}

int gmatch(lua_State* lua) {
    text_argument(lua, 1);
    text_argument(lua, 2);
    charge_memory(lua, iterator_bytes);
    lua_settop(lua, 2);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, metered<next_match>, 3);
    return 1;
}

/// Adds a replacement in which `%1` stands for a capture.
void add_expansion(lua_State* lua, const Search& search, std::string_view rest, TextBuilder& out) {
    for (std::size_t at = 0; (at = rest.find('%')) != std::string_view::npos;) {
        charge(lua, 1);
        out.add(rest.substr(0, at));
        const char code = at + 1 < rest.size() ? rest[at + 1] : '\0';
        rest.remove_prefix(std::min(at + 2, rest.size()));
        if (code == '0') {
            out.add(search.matched());
        } else if (code >= '1' && code <= '9') {
            search.push_capture(code - '1');
            out.add(text_argument(lua, -1));
            lua_pop(lua, 1);
        } else {
            out.add({&code, 1});
        }
    }
    out.add(rest);
}

void add_replacement(lua_State* lua, const Search& search, int replacement, TextBuilder& out) {
    if (lua_isfunction(lua, replacement)) {
        lua_pushvalue(lua, replacement);
        lua_call(lua, search.push_captures(), 1);
    } else if (lua_istable(lua, replacement)) {
        search.push_capture(0);
        lua_gettable(lua, replacement);
    } else {
        return add_expansion(lua, search, text_argument(lua, replacement), out);
    }
    const bool replaced = lua_toboolean(lua, -1) != 0;
    if (replaced && lua_isstring(lua, -1) == 0) {
        fail("invalid replacement value (a ", luaL_typename(lua, -1), ")");
    }
    out.add(replaced ? text_argument(lua, -1) : search.matched());
    lua_pop(lua, 1);
}

int gsub(lua_State* lua) {
    constexpr int replacement = 3;
    const std::string_view text = text_argument(lua, 1);
    Search search(lua, text, text_argument(lua, 2));
    const int type = lua_type(lua, replacement);
    luaL_argcheck(lua, type >= LUA_TNUMBER && type <= LUA_TFUNCTION, replacement,
                  "string/function/table expected");
    std::int64_t most = whole_argument(lua, 4, std::ssize(text) + 1);
    if (search.anchored()) most = std::min<std::int64_t>(most, 1);

    TextBuilder out(lua);
    std::int64_t count = 0;
    std::size_t copied = 0;
    for (std::size_t start = 0; count < most && search.find_from(start); ++count) {
        out.add(text.substr(copied, search.begin() - copied));
        add_replacement(lua, search, replacement, out);
        copied = search.end();
        start = search.resumption();
    }
    out.add(text.substr(copied));
    out.give();
    lua_pushinteger(lua, count);
    return 2;
}

constexpr auto functions = std::to_array<luaL_Reg>({
    {"find", metered<find>},
    {"gfind", metered<gmatch>},
    {"gmatch", metered<gmatch>},
    {"gsub", metered<gsub>},
    {"match", metered<match>},
});

}  // namespace pattern_library
}  // namespace

void define_pattern_functions(lua_State* lua) {
    define_functions(lua, pattern_library::functions);
}

}  // namespace inward::generation
