// Turns the parts of Lua that LuaJIT does not do alike everywhere, or does not count, into calls of
// the functions in operators.cpp. Every token stays on its line.
//
//   a ^ b         power(a, b)             LuaJIT calls the platform's pow
//   a % b         modulo(a, b)            it fuses the multiplication on aarch64
//   #a            length(a)               its answer for a table with holes varies
//   a .. b        join(a, b)              counts the bytes, and hides the sign of a zero
//   a / b         a / unsigned_zero(b)    that sign varies by processor; likewise a loop's step
//   a < b         a < compared(b)         counts the bytes of long strings
//   ...           passed(...)             counts the values
//   {f()}         {stored(f())}           counts their memory
//   x = {}        allocate(64); x = {}    counts tables and functions, once for a run of statements
//   a < b         order(a, b, ...) < 0    only if asked: 5.2 calls metamethods where 5.1 refuses
//
// It accepts Lua 5.1 with `goto`, and nothing that some builds of LuaJIT add to that.
#pragma once

#include <string>
#include <string_view>

namespace inward::generation {

struct Rewriting {
    /// Stands in where `goto` is a name, since 5.2 reserves the word.
    std::string_view goto_alias;
    bool own_comparisons = false;
};

/// Gives a chunk that takes the table of operators and returns the script as a function. An Error
/// names `location` and the line.
std::string rewrite_script(std::string_view source, const std::string& location,
                           const Rewriting& how);

}  // namespace inward::generation
