// Windows' own header, and what the files of this folder share. Include it last, for its macros.
#pragma once

#include <cerrno>
#include <memory>
#include <string>
#include <system_error>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace inward::platform {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// It is null if the call that gave it has failed.
inline Handle owned(HANDLE handle) {
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

/// Others may still read, write, rename and delete it, as on other systems.
inline HANDLE open_shared(const wchar_t* path, DWORD access) {
    return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
}

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// So that a failure reads the same on every system.
inline void copy_error_to_errno() {
    const std::error_condition cause = last_error().default_error_condition();
    errno = cause.category() == std::generic_category() ? cause.value() : EIO;
}

}  // namespace inward::platform
