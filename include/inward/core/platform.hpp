// What the program needs of the operating system beyond standard C++. With open_file.hpp,
// ending.hpp and unwinding.hpp, this is all that a system's folder in src/systems/ must give below
// the window.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace inward::platform {

/// Sets up signals, the standard streams and the heap. For `main` to call first.
void prepare_process();

std::optional<std::filesystem::path> program_path();
std::optional<std::filesystem::path> home_folder();
enum class UserFolder { data, settings, cache };
/// Inward's own among the user's. It need not exist.
std::optional<std::filesystem::path> user_folder(UserFolder kind);

std::int64_t process_id();
bool process_has_ended(std::int64_t id);
/// In the desktop's file manager. False if there is none.
bool show_folder(const std::filesystem::path& folder);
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
    std::intptr_t input_ = -1;
    std::intptr_t process_ = 0;
};

/// Text as one word of the usual shell, and what sets a variable there for the command after it.
std::string shell_word(std::string_view text);
std::string shell_setting(std::string_view variable, std::string_view value);

/// Goes on as another program. It returns only by an Error.
[[noreturn]] void become(const std::filesystem::path& program,
                         std::span<const char* const> arguments);

/// Has the calling thread wait for its turn when it wakes, rather than take the frame's core.
void keep_to_the_background();
/// What the calling thread has had of the processor.
std::chrono::nanoseconds thread_time();

/// Both leave the cause in `errno` when they fail.
bool sync(const std::filesystem::path& file_or_folder);
/// The name's last six letters are replaced.
bool make_unique_folder(std::string& name);
/// Gives a file a name that nothing has, in one step. The old name may stay too.
std::error_code name_unless_taken(const std::filesystem::path& file,
                                  const std::filesystem::path& name);
/// Gives a file a name in place of whatever has it, even if that is open.
std::error_code name_instead(const std::filesystem::path& file, const std::filesystem::path& name);
/// A file of this name, with any ending, would be a device.
bool is_reserved_name(std::string_view stem);

/// Gives the heap's free pages back to the system. It takes some milliseconds.
void return_free_memory();
std::size_t heap_bytes();
std::size_t peak_resident_bytes();

bool errors_go_to_a_terminal();

}  // namespace inward::platform
