// Lua's standard library, less all that reaches outside, loads code or watches the collector.
// Each function that could vary between machines, or run long uncounted, is our own.
#pragma once

#include <lua.hpp>

#include "inward/content/pack_set.hpp"

namespace inward::generation {

/// Adds to the library, which is on top of the stack.
using LibraryExtension = void (*)(lua_State*, const content::AlgorithmVersions&);

/// Once for each state. `extend` may be null.
void open_library(lua_State* lua, const content::AlgorithmVersions& versions,
                  LibraryExtension extend);

/// What runs take their copies from. No pack's script may reach it.
void push_original_library(lua_State* lua);
/// Between runs, after any change to it.
void publish_library(lua_State* lua);

/// Gives a run its globals, through which the library can be read but never changed.
void make_fresh_globals(lua_State* lua);

/// Each of these adds its functions to the table on top of the stack.
void define_standard_library(lua_State* lua);
void define_base_functions(lua_State* lua);
void define_traversal_functions(lua_State* lua);
void define_math_functions(lua_State* lua);
void define_bit_functions(lua_State* lua);
void define_table_functions(lua_State* lua);
void define_string_functions(lua_State* lua);
void define_pattern_functions(lua_State* lua);

/// Pushes the table of functions that rewritten scripts call.
void push_operators(lua_State* lua);
/// `<` on the values at two positive indices, by the rules of Lua 5.1.
bool is_less(lua_State* lua, int a, int b);

/// Pushes what `tostring` gives for a value.
void push_as_text(lua_State* lua, int index);
/// Pushes what stands for an address: values are numbered as each run first asks.
void push_identity(lua_State* lua, int index);

/// As `lua_next`, in the order of `next`.
bool next_in_order(lua_State* lua, int table);

}  // namespace inward::generation
