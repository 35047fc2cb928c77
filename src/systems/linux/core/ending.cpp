#include "inward/core/ending.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <ctime>
#include <iostream>

#include <unistd.h>

namespace inward::platform {
namespace {

/// A logout sends several signals in a row.
constexpr std::time_t seconds_to_heed = 5;
constexpr unsigned seconds_after_a_crash = 20;
constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};

// A signal's handler can reach nothing but globals.
std::atomic<std::time_t> first_asked = 0;
std::atomic<int> crashed_with = 0;
std::atomic<const std::function<void()>*> last_act = nullptr;
std::atomic<pid_t> last_acts_thread = 0;

void set_handler(int signal, void (*handler)(int)) {
    static_cast<void>(std::signal(signal, handler));
}

void die_of(int signal) {
    set_handler(signal, SIG_DFL);
    static_cast<void>(std::raise(signal));
}

void note_request(int signal) {
    std::time_t first = 0;
    const std::time_t now = std::time(nullptr);
    if (!first_asked.compare_exchange_strong(first, now) && now - first > seconds_to_heed)
        die_of(signal);
}

void perform_last_act() {
    try {
        if (const auto* const act = last_act.exchange(nullptr)) (*act)();
    } catch (...) {
        // There is nobody left to tell.
    }
}

void note_crash(int signal) {
    crashed_with = signal;
    // The crash may have left a lock held.
    ::alarm(seconds_after_a_crash);
    if (::gettid() == last_acts_thread) {
        perform_last_act();
    } else {
        // That thread is sound, and can stop where it would for any signal.
        first_asked = std::time(nullptr);
        ::sleep(seconds_after_a_crash);
    }
    die_of(signal);
}

}  // namespace

void catch_signals_to_end() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) set_handler(signal, note_request);
    // A terminal or a display that has gone must not end the program in mid-sentence.
    set_handler(SIGPIPE, SIG_IGN);
}

bool asked_to_end() {
    return first_asked != 0;
}

LastAct::LastAct(std::function<void()> act) : act_(std::move(act)) {
    last_acts_thread = ::gettid();
    last_act = &act_;
    for (const int signal : crash_signals) set_handler(signal, note_crash);
}

LastAct::~LastAct() {
    for (const int signal : crash_signals) set_handler(signal, SIG_DFL);
    last_act = nullptr;
    if (crashed_with != 0) die_of(crashed_with);
}

// A desktop keeps a program's errors in its log.
void show_failure(const char* /*why*/) {}

void end_at_once(std::string_view why) {
    std::cerr << "inward: " << why << '\n';
    perform_last_act();
    // The destructors that `exit` runs would crash the threads that are still at work.
    std::_Exit(EXIT_FAILURE);
}

}  // namespace inward::platform
