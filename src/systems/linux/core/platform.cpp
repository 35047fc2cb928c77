#include "inward/core/platform.hpp"

#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::platform {
namespace {

/// As the XDG specification asks, a variable that is not an absolute path counts as unset.
std::optional<std::filesystem::path> folder_in_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr && *value == '/' ? std::optional(value) : std::nullopt;
}

}  // namespace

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

std::optional<std::filesystem::path> home_folder() {
    return folder_in_variable("HOME");
}

std::optional<std::filesystem::path> user_folder(UserFolder kind) {
    const auto [variable, under_home] =
        kind == UserFolder::data       ? std::pair("XDG_DATA_HOME", ".local/share")
        : kind == UserFolder::settings ? std::pair("XDG_CONFIG_HOME", ".config")
                                       : std::pair("XDG_CACHE_HOME", ".cache");
    if (const auto named = folder_in_variable(variable)) return *named / "inward";
    if (const auto home = home_folder()) return *home / under_home / "inward";
    return std::nullopt;
}

std::int64_t process_id() {
    return ::getpid();
}

bool process_has_ended(std::int64_t id) {
    const auto process = static_cast<pid_t>(id);
    return process > 0 && ::kill(process, 0) != 0 && errno == ESRCH;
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

std::error_code name_unless_taken(const std::filesystem::path& file,
                                  const std::filesystem::path& name) {
    std::error_code problem;
    create_hard_link(file, name, problem);
    return problem;
}

std::error_code name_instead(const std::filesystem::path& file, const std::filesystem::path& name) {
    std::error_code problem;
    rename(file, name, problem);
    return problem;
}

bool is_reserved_name(std::string_view /*stem*/) {
    return false;
}

std::chrono::nanoseconds thread_time() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-+./:";
    if (!text.empty() && lower_case(text).find_first_not_of(plain) == std::string::npos)
        return std::string(text);
    return concat('\'', join(split(text, '\''), "'\\''"), '\'');
}

std::string shell_setting(std::string_view variable, std::string_view value) {
    return concat(variable, '=', shell_word(value));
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

}  // namespace inward::platform
