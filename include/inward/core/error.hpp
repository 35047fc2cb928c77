#pragma once

#include <functional>
#include <locale>
#include <sstream>
#include <stdexcept>
#include <string>

namespace inward::inline core {

/// Something a player or a pack author can act on. The message names the file, place and cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The player has stopped a long wait.
class Cancelled : public Error {
public:
    Cancelled() : Error("cancelled") {}
};

/// Receives problems that do not stop the program, such as one failing script.
using Reporter = std::function<void(const std::string& message)>;

/// Told the finished fraction of a long wait. It may throw Cancelled.
using Progress = std::function<void(double fraction)>;

/// An object, so that a function of this name in an argument's namespace is never called instead.
inline constexpr auto concat = [](const auto&... parts) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    (text << ... << parts);
    return text.str();
};

template <class... Parts>
[[noreturn]] void fail(const Parts&... parts) {
    throw Error(concat(parts...));
}

}  // namespace inward::inline core
