// The commands. Keys, the game's console and scripts all reach the game through them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "inward/game/game.hpp"

namespace inward {

inline constexpr std::size_t max_line_bytes = 1 << 20;

using Reply = nlohmann::ordered_json;

/// The words after a command's name. Each reader fails with a message that quotes its word.
class Arguments {
public:
    explicit Arguments(std::span<const std::string> words) : words_(words) {}

    std::size_t size() const { return words_.size(); }
    const std::string& operator[](std::size_t at) const { return words_[at]; }
    Path path(std::size_t at) const { return parse_path_argument(words_[at]); }
    int whole(std::size_t at, int low, int high) const;
    double number(std::size_t at) const;

private:
    std::span<const std::string> words_;
};

struct Command {
    /// Its name and arguments, as in "screenshot FILE [WxH]". The count is checked against this.
    std::string usage;
    std::string summary;
    /// Returns the reply's own fields. It must read all its arguments before it changes anything.
    std::function<Reply(const Arguments&)> run;
};

class Console {
public:
    explicit Console(Game& game);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() = default;

    void add(Command command);

    /// Runs a line, but leaves any ticks or save that it began to the caller's own loop.
    /// A blank line or a comment has no reply.
    std::optional<Reply> start(std::string_view line);
    /// Runs a line to its end, streaming now and then as a window would.
    std::optional<Reply> run(std::string_view line);

private:
    Reply dispatch(std::string_view line);
    void stream_now_and_then();

    Game& game_;
    std::map<std::string, Command, std::less<>> commands_;
    std::chrono::steady_clock::time_point next_frame_;
};

bool succeeded(const Reply& reply);
/// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
std::string to_line(const Reply& reply);

}  // namespace inward
