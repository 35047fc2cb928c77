// What the program needs of the operating system beyond standard C++. With open_file.hpp and
// ending.hpp, this is all that a port must write anew below the window. It is written for Linux.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace inward::platform {

/// Sets up signals and the heap. For `main` to call first.
void prepare_process();

std::optional<std::filesystem::path> program_path();
std::int64_t process_id();
bool process_has_ended(std::int64_t id);
/// Runs a program from the search path, and does not wait for it. False if there is none.
bool start_program(std::string program, std::string argument);
/// Runs a program to its end, and returns what it printed. None if it cannot start, or fails.
std::optional<std::string> output_of(std::vector<std::string> command);

/// A program from the search path that reads what is written here. Each call fails with an Error
/// that names it. If it is not finished, it is ended.
class ProgramInput {
public:
    explicit ProgramInput(std::vector<std::string> command);
    ~ProgramInput();
    ProgramInput(const ProgramInput&) = delete;
    ProgramInput& operator=(const ProgramInput&) = delete;

    void write(std::string_view bytes);
    /// Waits for it to end well.
    void finish();

private:
    std::string name_;
    int descriptor_ = -1;
    int process_ = 0;
};

/// Goes on as another program. It returns only by an Error.
[[noreturn]] void become(const std::filesystem::path& program,
                         std::span<const char* const> arguments);

/// Has the calling thread wait for its turn when it wakes, rather than take the frame's core.
void keep_to_the_background();

/// Both leave the cause in `errno` when they fail.
bool sync(const std::filesystem::path& file_or_folder);
/// The name's last six letters are replaced.
bool make_unique_folder(std::string& name);

/// Gives the heap's free pages back to the system. It takes some milliseconds.
void return_free_memory();
std::size_t heap_bytes();
std::size_t peak_resident_bytes();

bool errors_go_to_a_terminal();

/// While it lives, what any thread or library prints to the error stream is lost.
class SilencedErrors {
public:
    SilencedErrors();
    ~SilencedErrors();
    SilencedErrors(const SilencedErrors&) = delete;
    SilencedErrors& operator=(const SilencedErrors&) = delete;

private:
    int kept_;
};

}  // namespace inward::platform
