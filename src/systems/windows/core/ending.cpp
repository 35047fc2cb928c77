#include "inward/core/ending.hpp"

#include <atomic>
#include <csignal>
#include <iostream>

#include "../win32.hpp"

namespace inward::platform {
namespace {

constexpr DWORD milliseconds_to_heed = 5'000;
constexpr DWORD milliseconds_after_a_crash = 20'000;

// The system's callbacks can reach nothing but globals.
std::atomic<ULONGLONG> first_asked = 0;
std::atomic<bool> crashed = false;
std::atomic<const std::function<void()>*> last_act = nullptr;
std::atomic<DWORD> last_acts_thread = 0;

/// It runs on a thread of its own. But for Ctrl-C, the program ends as soon as this returns.
BOOL WINAPI note_request(DWORD request) {
    ULONGLONG first = 0;
    const ULONGLONG now = GetTickCount64();
    if (!first_asked.compare_exchange_strong(first, now) && now - first > milliseconds_to_heed)
        return FALSE;
    if (request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT) Sleep(milliseconds_to_heed);
    return TRUE;
}

void perform_last_act() {
    try {
        if (const auto* const act = last_act.exchange(nullptr)) (*act)();
    } catch (...) {
        // There is nobody left to tell.
    }
}

[[noreturn]] void die() {
    TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
    std::_Exit(EXIT_FAILURE);
}

DWORD WINAPI die_in_a_while(void* /*nothing*/) {
    Sleep(milliseconds_after_a_crash);
    die();
}

void note_crash(int /*signal*/) {
    crashed = true;
    if (GetCurrentThreadId() != last_acts_thread) {
        // That thread is sound, and can stop where it would for any request.
        first_asked = GetTickCount64();
        die_in_a_while(nullptr);
    }
    // The crash may have left a lock held.
    CreateThread(nullptr, 0, die_in_a_while, nullptr, 0, nullptr);
    perform_last_act();
    die();
}

LONG WINAPI note_exception(EXCEPTION_POINTERS* /*exception*/) {
    note_crash(SIGSEGV);
    return EXCEPTION_CONTINUE_SEARCH;
}

void set_crash_handlers(bool own) {
    static const LPTOP_LEVEL_EXCEPTION_FILTER usual = SetUnhandledExceptionFilter(nullptr);
    SetUnhandledExceptionFilter(own ? note_exception : usual);
    static_cast<void>(std::signal(SIGABRT, own ? note_crash : SIG_DFL));
}

}  // namespace

void catch_signals_to_end() {
    SetConsoleCtrlHandler(note_request, TRUE);
}

bool asked_to_end() {
    return first_asked != 0;
}

LastAct::LastAct(std::function<void()> act) : act_(std::move(act)) {
    last_acts_thread = GetCurrentThreadId();
    last_act = &act_;
    set_crash_handlers(true);
}

LastAct::~LastAct() {
    set_crash_handlers(false);
    last_act = nullptr;
    if (crashed) die();
}

void show_failure(const char* why) {
    // A console that no shell shares closes with the program.
    if (DWORD only = 0; __argc == 1 && GetConsoleProcessList(&only, 1) <= 1)
        MessageBoxA(nullptr, why, "Inward", MB_ICONERROR);
}

void end_at_once(std::string_view why) {
    std::cerr << "inward: " << why << '\n';
    perform_last_act();
    die();
}

}  // namespace inward::platform
