#include "inward/render/offscreen.hpp"

#include <array>

#include "inward/core/error.hpp"
#include "inward/render/gl.hpp"

// After GLEW, and without X11's macros.
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace inward::render {

OffscreenContext::OffscreenContext() {
    if (start(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr))) return;

    // Some makers' drivers offer only a list of devices.
    const auto list_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (list_devices != nullptr) list_devices(devices.size(), devices.data(), &count);
    for (int device = 0; device < count; ++device) {
        if (start(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[device], nullptr))) return;
    }
    fail(
        "cannot draw: EGL offers no OpenGL 3.3 (on Debian, install libegl-mesa0 and "
        "libgl1-mesa-dri)");
}

OffscreenContext::~OffscreenContext() {
    stop();
}

bool OffscreenContext::start(void* display) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE)
        return false;
    display_ = display;
    const std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                       3,
                                       EGL_CONTEXT_MINOR_VERSION,
                                       3,
                                       EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                       EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                       EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    context_ = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, wanted.data());
    if (context_ == EGL_NO_CONTEXT ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
        stop();
        return false;
    }
    gl::load_functions();
    return true;
}

// The display stays open: it is the process's own, and closing it unloads the driver.
void OffscreenContext::stop() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (context_ != EGL_NO_CONTEXT) eglDestroyContext(display_, context_);
}

}  // namespace inward::render
