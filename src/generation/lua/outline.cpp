#include "inward/generation/lua/outline.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include <lua.hpp>

#include "dialect.hpp"
#include "inward/core/error.hpp"
#include "lexer.hpp"

namespace inward::generation {
namespace {

/// Takes a compiled chunk, and gives a table from each line with bytecode to its function.
constexpr const char* line_finder = R"lua(
    local util, owners, count = require "jit.util", {}, 0
    local function visit(prototype)
        local info = util.funcinfo(prototype)
        count = count + 1
        for at = 1, info.bytecodes - 1 do owners[util.funcinfo(prototype, at).currentline] = count end
        for nth = 1, info.gcconsts do
            local constant = util.funck(prototype, -nth)
            if type(constant) == "proto" then visit(constant) end
        end
    end
    visit(...)
    return owners
)lua";

constexpr auto closing_tokens =
    std::to_array<std::string_view>({"end", "else", "do", "then", "repeat", ")", "}", ",", ";"});

/// The script is compiled as the sandbox compiles it, but never run. Nothing if that fails.
std::optional<std::map<int, int>> lines_with_bytecode(std::string_view source) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> state(luaL_newstate(), lua_close);
    lua_State* const lua = state.get();
    if (lua == nullptr) throw std::bad_alloc();
    luaL_openlibs(lua);
    if (luaL_loadstring(lua, line_finder) != 0) throw std::bad_alloc();
    try {
        if (!load_script(lua, std::string(source), "script", "", false)) return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
    if (lua_pcall(lua, 1, 1, 0) != 0) fail("cannot list a script's lines: ", lua_tostring(lua, -1));
    std::map<int, int> owners;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        owners[static_cast<int>(lua_tointeger(lua, -2))] = static_cast<int>(lua_tointeger(lua, -1));
    return owners;
}

std::string unquoted(std::string_view text) {
    const std::size_t quote = text.starts_with('[') ? text.find('[', 1) + 1 : 1;
    return std::string(text.substr(quote, text.size() - 2 * quote));
}

void note_require(std::string_view source, const Token& word, ScriptOutline& outline) {
    Token name = token_from(source, word.end());
    const bool bracketed = name.text == "(";
    if (bracketed) name = token_from(source, name.end());
    if (name.kind == Token::Kind::string && name.text.find('\\') == std::string_view::npos &&
        (!bracketed || token_from(source, name.end()).text == ")")) {
        outline.required.insert(unquoted(name.text));
    } else {
        outline.computes_requires = true;
    }
}

}  // namespace

ScriptOutline outline_of(std::string_view source) {
    ScriptOutline outline;
    const std::optional<std::map<int, int>> owners = lines_with_bytecode(source);
    if (!owners) {
        outline.code[1] = source;
        return outline;
    }
    int line = 1;
    std::size_t counted = source.starts_with('#') ? std::min(source.find('\n'), source.size()) : 0;
    for (Token token = token_from(source, counted); token.kind != Token::Kind::end;
         token = token_from(source, token.end())) {
        line += static_cast<int>(
            std::ranges::count(source.substr(counted, token.begin - counted), '\n'));
        counted = token.begin;
        outline.code[line].append(token.text) += ' ';
        if (owners->contains(line) && std::ranges::count(closing_tokens, token.text) == 0)
            outline.functions[line] = owners->at(line);
        if (token.kind == Token::Kind::string) outline.strings.insert(unquoted(token.text));
        if (token.text == "require") note_require(source, token, outline);
        // Through the globals, `require` can go by any name.
        if (token.text == "_G") outline.computes_requires = true;
    }
    return outline;
}

}  // namespace inward::generation
