// Running other programs.
#include <array>
#include <regex>
#include <utility>

#include "../win32.hpp"
#include "inward/core/error.hpp"
#include "inward/core/platform.hpp"

// After windows.h.
#include <shellapi.h>

namespace inward::platform {
namespace {

/// A program gets one line, in which backslashes count double before a quote.
std::string line_of(const std::vector<std::string>& command) {
    static const std::regex before_a_quote("(\\\\*)\"");
    std::string line;
    for (const std::string& word : command) {
        const std::string last_slashes = word.substr(word.find_last_not_of('\\') + 1);
        line +=
            concat('"', std::regex_replace(word, before_a_quote, "$1$1\\\""), last_slashes, "\" ");
    }
    return line;
}

/// From the search path, with `given` in place of the standard stream `as`. Null if it fails.
Handle spawn(const std::vector<std::string>& command, HANDLE given = nullptr, DWORD as = 0) {
    const auto stream = [&](DWORD which) { return which == as ? given : GetStdHandle(which); };
    if (given != nullptr) SetHandleInformation(given, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOA start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = stream(STD_INPUT_HANDLE);
    start.hStdOutput = stream(STD_OUTPUT_HANDLE);
    start.hStdError = stream(STD_ERROR_HANDLE);
    PROCESS_INFORMATION child{};
    if (CreateProcessA(nullptr, line_of(command).data(), nullptr, nullptr, TRUE,
                       GetConsoleWindow() == nullptr ? CREATE_NO_WINDOW : 0, nullptr, nullptr,
                       &start, &child) != 0)
        CloseHandle(child.hThread);
    return owned(child.hProcess);
}

/// Its end to read, and its end to write.
std::pair<Handle, Handle> make_pipe() {
    std::array<HANDLE, 2> ends{};
    if (CreatePipe(&ends[0], &ends[1], nullptr, 0) == 0) fail(last_error().message());
    return {owned(ends[0]), owned(ends[1])};
}

DWORD exit_status(HANDLE process) {
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    return status;
}

[[noreturn]] void fail_to_run(const std::string& name) {
    const std::error_code cause = last_error();
    fail("cannot run ", name, ": ",
         cause.value() == ERROR_FILE_NOT_FOUND ? "it is not installed" : cause.message());
}

}  // namespace

bool show_folder(const std::filesystem::path& folder) {
    constexpr std::intptr_t highest_failure = 32;
    return reinterpret_cast<std::intptr_t>(ShellExecuteW(nullptr, L"explore", folder.c_str(),
                                                         nullptr, nullptr, SW_SHOWNORMAL)) >
           highest_failure;
}

std::optional<std::string> output_of(std::vector<std::string> command) {
    auto [ours, theirs] = make_pipe();
    const Handle child = spawn(command, theirs.get(), STD_OUTPUT_HANDLE);
    theirs.reset();
    std::string output;
    std::array<char, 256> piece{};
    for (DWORD count = 0; ReadFile(ours.get(), piece.data(), piece.size(), &count, nullptr) != 0;)
        output.append(piece.data(), count);
    return child && exit_status(child.get()) == 0 ? std::optional(output) : std::nullopt;
}

ProgramInput::ProgramInput(std::vector<std::string> command) : name_(command.at(0)) {
    auto [theirs, ours] = make_pipe();
    Handle child = spawn(command, theirs.get(), STD_INPUT_HANDLE);
    if (!child) fail_to_run(name_);
    input_ = reinterpret_cast<std::intptr_t>(ours.release());
    process_ = reinterpret_cast<std::intptr_t>(child.release());
}

ProgramInput::~ProgramInput() {
    const Handle input = owned(reinterpret_cast<HANDLE>(input_));
    const Handle child = owned(reinterpret_cast<HANDLE>(process_));
    TerminateProcess(child.get(), EXIT_FAILURE);
    exit_status(child.get());
}

void ProgramInput::write(std::string_view bytes) {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        if (WriteFile(reinterpret_cast<HANDLE>(input_), bytes.data(),
                      static_cast<DWORD>(bytes.size()), &count, nullptr) == 0)
            fail(name_, " ended early");
    }
}

void ProgramInput::finish() {
    CloseHandle(reinterpret_cast<HANDLE>(std::exchange(input_, -1)));
    if (exit_status(reinterpret_cast<HANDLE>(process_)) != 0) fail(name_, " failed");
}

void become(const std::filesystem::path& program, std::span<const char* const> arguments) {
    std::vector<std::string> command{program.string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Handle child = spawn(command);
    if (!child) fail_to_run(program.string());
    ExitProcess(exit_status(child.get()));
}

}  // namespace inward::platform
