#include "support/system.hpp"

#include <cstdlib>

#include "../../../src/systems/windows/win32.hpp"

namespace inward::test {

std::uint64_t identity_of(const std::filesystem::path& file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(platform::owned(platform::open_shared(file.c_str(), 0)).get(),
                               &facts);
    return std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow;
}

bool is_locked(const std::filesystem::path& file) {
    const platform::Handle open =
        platform::owned(platform::open_shared(file.c_str(), GENERIC_READ));
    OVERLAPPED place{};
    place.Offset = 0x40000000;
    return LockFileEx(open.get(), LOCKFILE_FAIL_IMMEDIATELY, 0, 512, 0, &place) == 0 ||
           UnlockFileEx(open.get(), 0, 512, 0, &place) == 0;
}

void link_to(const std::filesystem::path& file, const std::filesystem::path& name) {
    create_hard_link(file, name);
}

void set_variable(const char* name, const char* value) {
    _putenv_s(name, value);
}

}  // namespace inward::test
