#include "inward/render/offscreen.hpp"

#include <array>
#include <cstring>

#include "inward/core/error.hpp"
#include "inward/render/gl.hpp"

// After GLEW, and without X11's macros.
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace inward::render {

struct OffscreenContext::Context {
    bool start(EGLDisplay candidate);
    void stop() const;

    EGLDisplay display = EGL_NO_DISPLAY;
    EGLContext context = EGL_NO_CONTEXT;
};

OffscreenContext::OffscreenContext() : context_(std::make_unique<Context>()) {
    // Cards first. Mesa's own platform would answer beside another maker's card too, with software.
    const auto list_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto describe = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(
        eglGetProcAddress("eglQueryDeviceStringEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (list_devices != nullptr) list_devices(devices.size(), devices.data(), &count);
    for (EGLDeviceEXT device : std::span(devices).first(count)) {
        const char* const extensions = describe(device, EGL_EXTENSIONS);
        if (extensions == nullptr || std::strstr(extensions, "EGL_MESA_device_software") != nullptr)
            continue;
        if (context_->start(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr)))
            return;
    }
    if (context_->start(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)))
        return;
    fail(
        "cannot draw: EGL offers no OpenGL 3.3 (on Debian, install libegl-mesa0 and "
        "libgl1-mesa-dri)");
}

OffscreenContext::~OffscreenContext() {
    context_->stop();
}

bool OffscreenContext::Context::start(EGLDisplay candidate) {
    display = candidate;
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE)
        return false;
    const std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                       3,
                                       EGL_CONTEXT_MINOR_VERSION,
                                       3,
                                       EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                       EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                       EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    context = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, wanted.data());
    if (context == EGL_NO_CONTEXT ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
        stop();
        return false;
    }
    gl::load_functions();
    return true;
}

// The display stays open: it is the process's own, and closing it unloads the driver.
void OffscreenContext::Context::stop() const {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (context != EGL_NO_CONTEXT) eglDestroyContext(display, context);
}

}  // namespace inward::render
