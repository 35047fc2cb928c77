#include "inward/core/platform.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "inward/core/error.hpp"

namespace inward::platform {

void prepare_process() {
    // A limit on file size must be a failed save, not the end of the game.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    // Or else glibc moves large buffers into the heap, which keeps their space when they grow.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    // Or else a relief's buffers go back to the system after each, and are cleared again.
    mallopt(M_TRIM_THRESHOLD, 1 << 22);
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

std::optional<std::string> output_of(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t at = 0; at < command.size(); ++at) arguments[at] = command[at].data();
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) return std::nullopt;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t child = 0;
    int status = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    std::string output;
    std::array<char, 256> piece{};
    for (ssize_t count = 0; (count = ::read(ends[0], piece.data(), piece.size())) > 0;)
        output.append(piece.data(), count);
    ::close(ends[0]);
    if (status == 0) waitpid(child, &status, 0);
    return status == 0 ? std::optional(output) : std::nullopt;
}

ProgramInput::ProgramInput(std::vector<std::string> command) : name_(command.at(0)) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t at = 0; at < command.size(); ++at) arguments[at] = command[at].data();
    // Unlike a pipe, a socket can be written without a signal when its reader has gone.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        fail("cannot run ", name_, ": ", std::generic_category().message(errno));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    const int problem =
        posix_spawnp(&process_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    descriptor_ = ends[0];
    if (problem == 0) return;
    ::close(descriptor_);
    fail("cannot run ", name_, ": ",
         problem == ENOENT ? "it is not installed" : std::generic_category().message(problem));
}

ProgramInput::~ProgramInput() {
    ::close(descriptor_);
    if (process_ == 0) return;
    ::kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

void ProgramInput::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) fail(name_, " ended early");
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

void ProgramInput::finish() {
    ::shutdown(descriptor_, SHUT_WR);
    int status = -1;
    waitpid(std::exchange(process_, 0), &status, 0);
    if (status != 0) fail(name_, " failed");
}

void become(const std::filesystem::path& program, std::span<const char* const> arguments) {
    std::vector<const char*> words{program.c_str()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    words.push_back(nullptr);
    ::execv(program.c_str(), const_cast<char* const*>(words.data()));
    fail("cannot run ", program.string(), ": ", std::generic_category().message(errno));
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
