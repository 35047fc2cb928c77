// The ways in which the program is ended from outside, and its chance to act first.
#pragma once

#include <functional>
#include <string_view>

namespace inward::platform {

/// From now on a signal to end only makes `asked_to_end` true. If the program does not heed that,
/// another signal after some seconds ends it at once.
void catch_signals_to_end();
bool asked_to_end();

/// While one lives, a crash or `end_at_once` runs `act` first, on the thread that made it. After a
/// crash that may well fail, so it must not be able to harm anything. One at a time.
class LastAct {
public:
    explicit LastAct(std::function<void()> act);
    ~LastAct();
    LastAct(const LastAct&) = delete;
    LastAct& operator=(const LastAct&) = delete;

private:
    std::function<void()> act_;
};

/// With exit status 1, where the stack cannot be unwound.
[[noreturn]] void end_at_once(std::string_view why);

/// Shows why the program is ending, if it was started by a click that leaves its errors unseen.
void show_failure(const char* why);

}  // namespace inward::platform
