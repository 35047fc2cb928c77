#include "support/system.hpp"

#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace inward::test {

std::uint64_t identity_of(const std::filesystem::path& file) {
    struct stat status {};
    ::stat(file.c_str(), &status);
    return status.st_ino;
}

bool is_locked(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_RDWR);
    struct flock lock {};
    lock.l_type = F_RDLCK;
    lock.l_start = 0x40000000;
    lock.l_len = 512;
    ::fcntl(descriptor, F_OFD_GETLK, &lock);
    ::close(descriptor);
    return lock.l_type != F_UNLCK;
}

void link_to(const std::filesystem::path& file, const std::filesystem::path& name) {
    create_symlink(file, name);
}

void set_variable(const char* name, const char* value) {
    setenv(name, value, 1);
}

}  // namespace inward::test
