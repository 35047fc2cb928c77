// Scripts are read as Debian 12's LuaJIT reads them, however the linked one was built.
#pragma once

#include <string>
#include <string_view>

#include <lua.hpp>

#include "inward/content/pack.hpp"

namespace inward::generation {

/// Whether `<` calls a metamethod that only one side has, as with LUAJIT_ENABLE_LUA52COMPAT.
bool luajit_compares_loosely();

/// False only if the script cannot get or set any metatable.
bool names_metatables(std::string_view source);
bool can_reach_metatables(const content::Pack& pack);

/// Pushes the rewritten script's chunk, or pushes LuaJIT's message and returns false. A mistake in
/// the grammar is an Error that names `location`.
bool load_script(lua_State* lua, std::string_view source, const std::string& name,
                 const std::string& location, bool own_comparisons);

}  // namespace inward::generation
