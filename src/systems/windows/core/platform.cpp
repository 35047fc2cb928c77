#include "inward/core/platform.hpp"

#include <cstdio>
#include <random>
#include <regex>

#include <fcntl.h>
#include <io.h>
#include <malloc.h>

#include "../win32.hpp"
#include "inward/core/error.hpp"

// After windows.h.
#include <bit>

#include <psapi.h>

#include "inward/core/text.hpp"

namespace inward::platform {
namespace {

std::optional<std::filesystem::path> folder_in_variable(const wchar_t* name) {
    const wchar_t* const value = _wgetenv(name);
    return value != nullptr && *value != 0 ? std::optional(value) : std::nullopt;
}

PROCESS_MEMORY_COUNTERS memory_counts() {
    PROCESS_MEMORY_COUNTERS counts{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counts, sizeof counts);
    return counts;
}

}  // namespace

// The manifest makes UTF-8 the encoding of arguments, variables and the names of files.
void prepare_process() {
    for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    // Or else a folder of downloaded models could supply its own ffmpeg.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
}

std::optional<std::filesystem::path> program_path() {
    std::wstring name(INT16_MAX, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), INT16_MAX));
    return name.empty() ? std::nullopt : std::optional(name);
}

std::optional<std::filesystem::path> home_folder() {
    return folder_in_variable(L"USERPROFILE");
}

std::optional<std::filesystem::path> user_folder(UserFolder kind) {
    const auto folder =
        folder_in_variable(kind == UserFolder::cache ? L"LOCALAPPDATA" : L"APPDATA");
    return folder ? std::optional(*folder / "Inward") : std::nullopt;
}

std::int64_t process_id() {
    return GetCurrentProcessId();
}

bool process_has_ended(std::int64_t id) {
    if (id <= 0) return false;
    const Handle process = owned(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
    return process ? WaitForSingleObject(process.get(), 0) == WAIT_OBJECT_0
                   : GetLastError() == ERROR_INVALID_PARAMETER;
}

void keep_to_the_background() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

bool sync(const std::filesystem::path& file_or_folder) {
    // NTFS keeps names in a journal of its own, and has no such call for a folder.
    if (std::error_code ignored; is_directory(file_or_folder, ignored)) return true;
    const Handle file = owned(open_shared(file_or_folder.c_str(), GENERIC_WRITE));
    if (file && FlushFileBuffers(file.get()) != 0) return true;
    copy_error_to_errno();
    return false;
}

bool make_unique_folder(std::string& name) {
    std::random_device chance;
    do {
        for (char& letter : std::span(name).last(6))
            letter = static_cast<char>('a' + chance() % 26);
        if (CreateDirectoryW(std::filesystem::path(name).c_str(), nullptr) != 0) return true;
    } while (GetLastError() == ERROR_ALREADY_EXISTS);
    copy_error_to_errno();
    return false;
}

// A link would leave the old name behind for as long as the file is open.
std::error_code name_unless_taken(const std::filesystem::path& file,
                                  const std::filesystem::path& name) {
    return MoveFileExW(file.c_str(), name.c_str(), MOVEFILE_WRITE_THROUGH) != 0 ? std::error_code()
                                                                                : last_error();
}

// A move is one step, but cannot take the place of a file that is open.
std::error_code name_instead(const std::filesystem::path& file, const std::filesystem::path& name) {
    if (MoveFileExW(file.c_str(), name.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
        return {};
    // With no name to wait under, the old file is gone if the second of its two steps fails.
    const std::filesystem::path old = concat(file.string(), "-old-", std::random_device()());
    if (ReplaceFileW(name.c_str(), file.c_str(), old.c_str(), 0, nullptr, nullptr) != 0) {
        DeleteFileW(old.c_str());
        return {};
    }
    const std::error_code problem = last_error();
    MoveFileExW(old.c_str(), name.c_str(), MOVEFILE_WRITE_THROUGH);
    return problem;
}

bool is_reserved_name(std::string_view stem) {
    static const std::regex device(R"((con|prn|aux|nul|com\d|lpt\d) *(\..*)?)", std::regex::icase);
    return std::regex_match(stem.begin(), stem.end(), device);
}

std::chrono::nanoseconds thread_time() {
    FILETIME unused{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &unused, &user);
    return std::chrono::nanoseconds(100 * std::bit_cast<std::int64_t>(user));
}

// For cmd. No path can have a double quote in it.
std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-./:\\";
    const bool bare =
        !text.empty() && lower_case(text).find_first_not_of(plain) == std::string::npos;
    return bare ? std::string(text) : concat('"', text, '"');
}

std::string shell_setting(std::string_view variable, std::string_view value) {
    return concat("set \"", variable, '=', value, "\" &&");
}

void return_free_memory() {
    _heapmin();
}

std::size_t heap_bytes() {
    return memory_counts().PagefileUsage;
}

std::size_t peak_resident_bytes() {
    return memory_counts().PeakWorkingSetSize;
}

bool errors_go_to_a_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

}  // namespace inward::platform
