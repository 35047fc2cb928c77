// Between Lua's tables and JSON, in which scripts keep their state.
#pragma once

#include <lua.hpp>
#include <nlohmann/json_fwd.hpp>

namespace inward::generation {

/// An Error for what JSON cannot hold.
nlohmann::json json_from_lua(lua_State* lua, int index);
void push_json(lua_State* lua, const nlohmann::json& value);

}  // namespace inward::generation
