// The commands. Keys, the game's console, scripts and replays all reach the game through them.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "inward/core/output.hpp"
#include "inward/game/game.hpp"

namespace inward::game {

inline constexpr std::size_t max_line_bytes = 1 << 20;

using Reply = nlohmann::ordered_json;

/// The words after a command's name. Each reader fails with a message that quotes its word.
class Arguments {
public:
    Arguments(std::span<const std::string> words, Replace replace)
        : words_(words), replace_(replace) {}

    std::size_t size() const { return words_.size(); }
    const std::string& operator[](std::size_t at) const { return words_[at]; }
    Path path(std::size_t at) const { return parse_path(words_[at]); }
    int whole(std::size_t at, int low, int high) const;
    double number(std::size_t at) const;
    Replace replace() const { return replace_; }

private:
    std::span<const std::string> words_;
    Replace replace_;
};

/// What a command touches, which decides how it is recorded.
enum class Reach {
    /// Only the game and its own save.
    game,
    /// A save that it names. It is recorded as a plain `save`.
    named_save,
    /// Something that play does not depend on, such as the window. It is not recorded.
    outside,
};

struct Command {
    /// Its name of one or two words, and its arguments, as in "screenshot FILE [WxH]". The count is
    /// checked against this. A PATH may be given as @FILE, and a last NAME, FILE or CODE is the
    /// rest of the line. If it ends in "[--replace]", so may the line.
    std::string usage;
    std::string summary;
    /// Returns the reply's own fields. It must read all its arguments before it changes anything.
    std::function<Reply(const Arguments&)> run;
    Reach reach = Reach::game;
};

class Console {
public:
    /// Hears of all that a replay must do again. What begins and never ends is a crash.
    class Listener {
    public:
        virtual ~Listener() = default;
        /// A line that reads and writes no file but the game's own save.
        virtual void command_begins(const std::string& line) = 0;
        virtual void command_ends(const Reply& reply) = 0;
        virtual void tick_begins(const sim::Input& input) = 0;
        virtual void tick_ends() = 0;
    };

    explicit Console(Game& game);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() = default;

    Game& game() const { return game_; }
    void add(Command command);
    void set_listener(Listener* listener) { listener_ = listener; }
    bool recording() const { return listener_ != nullptr; }
    /// From now on, refuses every line but those that a Listener would hear.
    void confine() { confined_ = true; }

    /// The name of the command that a line would run, or nothing.
    std::string name_in(std::string_view line) const;
    /// Runs a line, but leaves any ticks or save that it began to the caller's own loop.
    /// A blank line or a comment has no reply.
    std::optional<Reply> start(std::string_view line);
    /// Runs a line to its end, streaming now and then as a window would.
    std::optional<Reply> run(std::string_view line);
    void tick(const sim::Actions& held, const sim::Actions& pressed);
    /// As often as a window would draw a frame.
    void stream_now_and_then();

private:
    struct Call {
        std::string name;
        const Command* command = nullptr;
        std::vector<std::string> arguments;
        Replace replace = Replace::no;
    };

    /// Takes the name off the front of the line. The command is null if there is none.
    Call find_command(std::string_view& line) const;
    Call parse(std::string_view line) const;
    Reply perform(const Call& call);

    Game& game_;
    std::map<std::string, Command, std::less<>> commands_;
    Listener* listener_ = nullptr;
    bool confined_ = false;
    std::chrono::steady_clock::time_point next_frame_;
};

/// What to write for a command's NAME, so that it arrives as it is.
std::string as_last_word(const std::string& name);

bool succeeded(const Reply& reply);
/// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
std::string to_line(const Reply& reply);

}  // namespace inward::game
