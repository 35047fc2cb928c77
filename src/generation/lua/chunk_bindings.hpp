// The `chunk` that an interior's function is given.
#pragma once

#include <lua.hpp>

#include "canvas.hpp"

namespace inward::generation {

/// Pushes the object whose methods act on `canvas`.
void push_chunk_object(lua_State* lua, Canvas& canvas, const content::AlgorithmVersions& versions);

// Version 1 of `brushes`, `noise`, `random` and `sculptures`.
void define_brush_methods(lua_State* lua);
void define_noise_methods(lua_State* lua);
void define_random_methods(lua_State* lua);
void define_sculpt_method(lua_State* lua);

}  // namespace inward::generation
