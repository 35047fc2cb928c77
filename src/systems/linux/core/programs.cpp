// Running other programs.
#include <array>
#include <cerrno>
#include <csignal>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "inward/core/error.hpp"
#include "inward/core/platform.hpp"

namespace inward::platform {
namespace {

struct Spawned {
    pid_t process = 0;
    int problem = 0;
};

/// From the search path. It gets `given` as its descriptor `as`, if that is not negative.
Spawned spawn(std::vector<std::string> command, int given = -1, int as = -1) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t at = 0; at < command.size(); ++at) arguments[at] = command[at].data();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (given >= 0) posix_spawn_file_actions_adddup2(&actions, given, as);
    Spawned child;
    child.problem =
        posix_spawnp(&child.process, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (given >= 0) ::close(given);
    return child;
}

bool ends_well(std::intptr_t process) {
    int status = -1;
    waitpid(static_cast<pid_t>(process), &status, 0);
    return status == 0;
}

}  // namespace

bool show_folder(const std::filesystem::path& folder) {
    const Spawned child = spawn({"xdg-open", folder.string()});
    if (child.problem == 0) std::thread(ends_well, child.process).detach();
    return child.problem == 0;
}

std::optional<std::string> output_of(std::vector<std::string> command) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) return std::nullopt;
    const Spawned child = spawn(std::move(command), ends[1], STDOUT_FILENO);
    std::string output;
    std::array<char, 256> piece{};
    for (ssize_t count = 0; (count = ::read(ends[0], piece.data(), piece.size())) > 0;)
        output.append(piece.data(), count);
    ::close(ends[0]);
    return child.problem == 0 && ends_well(child.process) ? std::optional(output) : std::nullopt;
}

ProgramInput::ProgramInput(std::vector<std::string> command) : name_(command.at(0)) {
    // Unlike a pipe, a socket can be written without a signal when its reader has gone.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        fail("cannot run ", name_, ": ", std::generic_category().message(errno));
    const auto [process, problem] = spawn(std::move(command), ends[1], STDIN_FILENO);
    process_ = process;
    input_ = ends[0];
    if (problem == 0) return;
    ::close(ends[0]);
    fail("cannot run ", name_, ": ",
         problem == ENOENT ? "it is not installed" : std::generic_category().message(problem));
}

ProgramInput::~ProgramInput() {
    ::close(static_cast<int>(input_));
    if (process_ == 0) return;
    ::kill(static_cast<pid_t>(process_), SIGKILL);
    ends_well(process_);
}

void ProgramInput::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count =
            ::send(static_cast<int>(input_), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) fail(name_, " ended early");
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

void ProgramInput::finish() {
    ::shutdown(static_cast<int>(input_), SHUT_WR);
    if (!ends_well(std::exchange(process_, 0))) fail(name_, " failed");
}

void become(const std::filesystem::path& program, std::span<const char* const> arguments) {
    std::vector<const char*> words{program.c_str()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    words.push_back(nullptr);
    ::execv(program.c_str(), const_cast<char* const*>(words.data()));
    fail("cannot run ", program.string(), ": ", std::generic_category().message(errno));
}

}  // namespace inward::platform
