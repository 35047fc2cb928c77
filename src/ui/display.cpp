#include "inward/ui/window.hpp"

// Declared here, since Xlib.h's macros and its type `Window` would clash with ours and SFML's.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void* XOpenDisplay(const char* name);
int XCloseDisplay(void* display);
}
// NOLINTEND(readability-identifier-naming)

namespace inward {

bool has_display() {
    void* const display = XOpenDisplay(nullptr);
    if (display != nullptr) XCloseDisplay(display);
    return display != nullptr;
}

}  // namespace inward
