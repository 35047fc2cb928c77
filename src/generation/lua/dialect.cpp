#include "dialect.hpp"

#include <algorithm>
#include <memory>

#include <boost/algorithm/string/replace.hpp>

#include "inward/core/error.hpp"
#include "inward/core/random.hpp"
#include "inward/core/text.hpp"
#include "lexer.hpp"
#include "rewriter.hpp"

namespace inward::generation {
namespace {

/// A name as long as `goto` that is nowhere in the text, and cannot overlap itself.
std::string alias_absent_from(std::string_view text, const std::string& location) {
    constexpr int most_attempts = 100;
    Random random(0);
    const auto letter = [&](int low) { return static_cast<char>(low + random.below(0x40)); };
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        std::string alias{letter(0xc0), letter(0x80), letter(0x80), letter(0x80)};
        if (text.find(alias) == std::string_view::npos) return alias;
    }
    fail(location, ": too much of this script is not text");
}

bool load_chunk(lua_State* lua, std::string_view bytes, const std::string& name, const char* mode) {
    return luaL_loadbufferx(lua, bytes.data(), bytes.size(), ('=' + name).c_str(), mode) == 0;
}

/// Pops a function's bytecode, or a message.
std::string pop_bytes(lua_State* lua) {
    std::string bytes;
    const auto append = [](lua_State* /*lua*/, const void* part, std::size_t size, void* whole) {
        static_cast<std::string*>(whole)->append(static_cast<const char*>(part), size);
        return 0;
    };
    if (lua_isfunction(lua, -1)) {
        lua_dump(lua, append, &bytes);
    } else {
        bytes = lua_tostring(lua, -1);
    }
    lua_pop(lua, 1);
    return bytes;
}

}  // namespace

bool luajit_compares_loosely() {
    static const bool loosely = [] {
        const std::unique_ptr<lua_State, void (*)(lua_State*)> state(luaL_newstate(), lua_close);
        if (!state) fail("cannot start Lua");
        lua_cpcall(state.get(), luaopen_base, nullptr);
        return !luaL_dostring(state.get(), "return setmetatable({}, { __lt = rawequal }) < 1");
    }();
    return loosely;
}

bool names_metatables(std::string_view source) {
    source = without_preamble(source);
    for (Token token = token_from(source, 0); token.kind != Token::Kind::end;
         token = token_from(source, token.end())) {
        if (token.text == "getmetatable" || token.text == "setmetatable" || token.text == "_G")
            return true;
    }
    return false;
}

bool can_reach_metatables(const content::Pack& pack) {
    return std::ranges::any_of(pack.files(), [&](const auto& file) {
        return lower_case(file.first).ends_with(".lua") && names_metatables(pack.text(file.first));
    });
}

bool load_script(lua_State* lua, std::string_view source, const std::string& name,
                 const std::string& location, bool own_comparisons) {
    std::string alias = alias_absent_from(source, location);
    const auto rewritten = [&] {
        return rewrite_script(source, location, {alias, own_comparisons});
    };
    const std::string text = rewritten();
    bool loaded = load_chunk(lua, text, name, "t");
    if (text.find(alias) == std::string::npos) return loaded;

    // The script has `goto` as a name. Putting that back into its bytecode gives the very keys,
    // instructions and messages of 5.1. The first bytecode shows which aliases are free.
    alias = alias_absent_from(concat(source, pop_bytes(lua)), location);
    loaded = load_chunk(lua, rewritten(), name, "t");
    const std::string bytes = boost::replace_all_copy(pop_bytes(lua), alias, "goto");
    if (loaded) return load_chunk(lua, bytes, name, "b");
    lua_pushlstring(lua, bytes.data(), bytes.size());
    return false;
}

}  // namespace inward::generation
