#include "inward/ui/window.hpp"

// Declared here, since Xlib.h's macros and its type `Window` would clash with ours and SFML's.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void* XOpenDisplay(const char* name);
}
// NOLINTEND(readability-identifier-naming)

namespace inward {

bool has_display() {
    // Never closed: a server that loses its last client resets, and would refuse the window
    // meanwhile.
    static const void* const display = XOpenDisplay(nullptr);
    return display != nullptr;
}

}  // namespace inward
