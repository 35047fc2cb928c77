// Ways to run a piece of Lua.
#pragma once

#include <bit>
#include <memory>
#include <string>

#include <lua.hpp>

#include "inward/core/text.hpp"
#include "inward/generation/lua/script_host.hpp"
#include "support/packs.hpp"

namespace inward::test {

/// A block whose interior is `body`, which starts on line 2 of its file.
struct Script {
    explicit Script(const std::string& body)
        : catalog({make_pack("mod", {{"blocks.toml", "a = { interior = 'a.lua' }\nb = {}"},
                                     {"lib.lua", "return { count = 0 }"},
                                     {"dice.lua", "return math.random(1e9)"},
                                     {"a.lua", "return function(chunk)\n" + body + "\nend"}})}),
          host(catalog) {
        around.neighbours[Int3(0)] = catalog.parse("mod:a");
    }

    Interior run() { return host.run(around); }
    int count(const std::string& name) {
        int found = 0;
        for (const CellMask::Row row :
             run().blocks.where([&](Cell cell) { return catalog.name(cell) == name; }).rows) {
            found += std::popcount(row);
        }
        return found;
    }

    Catalog catalog;
    ScriptHost host;
    Surroundings around;
};

inline std::string error_running(const std::string& body) {
    return error_of([&] { Script(body).run(); });
}

/// Makes a body hand back its result the only way that it can: as an error.
inline std::string reporting(const std::string& body) {
    return "local function body(...) " + body + "\nend error('=' .. tostring(body()), 0)";
}

inline std::string result_of(Script& script) {
    const std::string error = error_of([&] { script.run(); });
    const std::string_view mark = "mod/a.lua: =";
    return error.starts_with(mark) ? error.substr(mark.size()) : "failed: " + error;
}

inline std::string result_of(const std::string& body) {
    Script script(reporting(body));
    return result_of(script);
}

/// The reference: what LuaJIT gives with its own operators and library.
inline std::string plain_result_of(const std::string& body) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
    luaL_openlibs(lua.get());
    // Built for 5.2, it finds nothing from past the end of a string.
    const std::string text = R"lua(
        jit.off()
        local find = string.find
        if not find("", "", 2) then
            function string.find(text, pattern, from, plain)
                return find(text, pattern, from and math.min(from, #tostring(text) + 1), plain)
            end
        end )lua" + reporting(body);
    if (luaL_loadbuffer(lua.get(), text.data(), text.size(), "=plain") == 0) {
        lua_pcall(lua.get(), 0, 0, 0);
    }
    const std::string error = lua_tostring(lua.get(), -1);
    return error.starts_with('=') ? error.substr(1) : "failed in LuaJIT: " + error;
}

/// Lua that defines `show(...)`, which gives a line of values, and `try`, which shows a call's
/// results or that it failed.
inline const std::string showing = R"lua(
    local function show(...)
        local parts = {}
        for index = 1, select("#", ...) do
            parts[index] = string.format("%q", tostring((select(index, ...))))
        end
        return table.concat(parts, " ")
    end
    local function outcome(ok, ...) return ok and show(...) or "an error" end
    local function try(...) return outcome(pcall(...)) end
)lua";

inline void check_like_luajit(const std::string& body) {
    const std::string ours = result_of(showing + body);
    const std::string theirs = plain_result_of(showing + body);
    const auto our_lines = split(ours, '\n');
    const auto their_lines = split(theirs, '\n');
    for (std::size_t line = 0; line < std::min(our_lines.size(), their_lines.size()); ++line) {
        BOOST_TEST(our_lines[line] == their_lines[line], body.substr(0, 200)
                                                             << "\n  ours: " << our_lines[line]
                                                             << "\nLuaJIT: " << their_lines[line]);
    }
    BOOST_TEST(our_lines.size() == their_lines.size());
}

}  // namespace inward::test
