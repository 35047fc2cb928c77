#pragma once

namespace inward::app {

/// The whole program. Returns its exit status: 0 done, 1 failed or found a difference, 2 wrong
/// usage, 3 could not check.
int run_command_line(int count, const char* const* arguments);

}  // namespace inward::app
