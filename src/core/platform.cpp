#include "inward/core/platform.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace inward::platform {

void prepare_process() {
    // A limit on file size must be a failed save, not the end of the game.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    // Or else glibc moves large buffers into the heap, which keeps their space when they grow.
    mallopt(M_MMAP_THRESHOLD, 1 << 19);
}

std::optional<std::filesystem::path> program_path() {
    std::error_code unknown;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    return unknown ? std::nullopt : std::optional(program);
}

std::int64_t process_id() {
    return ::getpid();
}

bool process_has_ended(std::int64_t id) {
    const auto process = static_cast<pid_t>(id);
    return process > 0 && ::kill(process, 0) != 0 && errno == ESRCH;
}

bool start_program(std::string program, std::string argument) {
    const std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
    pid_t child = 0;
    if (posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0)
        return false;
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
    return true;
}

void keep_to_the_background() {
    const sched_param no_priority{};
    sched_setscheduler(0, SCHED_BATCH, &no_priority);
}

bool sync(const std::filesystem::path& file_or_folder) {
    const int descriptor = ::open(file_or_folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    // Some file systems cannot sync a folder, and have no need to.
    const int problem = ::fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    ::close(descriptor);
    errno = problem;
    return problem == 0;
}

bool make_unique_folder(std::string& name) {
    return ::mkdtemp(name.data()) != nullptr;
}

void return_free_memory() {
    malloc_trim(0);
}

std::size_t heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

std::size_t resident_bytes() {
    std::size_t all_pages = 0;
    std::size_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
    return resident_pages * sysconf(_SC_PAGESIZE);
}

std::size_t peak_resident_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * 1024;
}

bool errors_go_to_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

SilencedErrors::SilencedErrors() : kept_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

SilencedErrors::~SilencedErrors() {
    dup2(kept_, STDERR_FILENO);
    close(kept_);
}

}  // namespace inward::platform
