#include "inward/game/console.hpp"

#include "commands.hpp"
#include "inward/core/text.hpp"

namespace inward {
namespace {

Reply failure(const std::exception& error) {
    return {{"ok", false}, {"error", error.what()}};
}

}  // namespace

int Arguments::whole(std::size_t at, int low, int high) const {
    const std::optional<std::int64_t> value = parse_integer(words_[at]);
    if (!value || *value < low || *value > high) {
        fail("expected a whole number from ", low, " to ", high, ", not ", quote(words_[at]));
    }
    return static_cast<int>(*value);
}

double Arguments::number(std::size_t at) const {
    const std::optional<double> value = parse_finite(words_[at]);
    if (!value) fail("expected a number, not ", quote(words_[at]));
    return *value;
}

Console::Console(Game& game) : game_(game) {
    add_block_commands(*this, game);
    add_player_commands(*this, game);
    add_game_commands(*this, game);
    add({"help", "lists the commands", [this](const Arguments&) {
             Reply lines = Reply::array();
             for (const auto& [name, command] : commands_)
                 lines.push_back(command.usage + ": " + command.summary);
             return Reply{{"commands", lines}};
         }});
}

void Console::add(Command command) {
    Command& entry = commands_[command.usage.substr(0, command.usage.find(' '))];
    entry = std::move(command);
}

Reply Console::dispatch(std::string_view line) {
    if (line.size() > max_line_bytes)
        fail("the line is over the limit of ", max_line_bytes >> 20, " MB");
    const std::vector<std::string> words = split_words(line);
    const auto found = commands_.find(lower_case(words[0]));
    if (found == commands_.end()) fail("unknown command ", quote(words[0]), "; 'help' lists them");
    const Command& command = found->second;

    const std::vector<std::string_view> usage = split(command.usage, ' ');
    const auto optional =
        std::ranges::count_if(usage, [](std::string_view word) { return word.starts_with('['); });
    if (words.size() > usage.size() || words.size() + optional < usage.size())
        fail("usage: ", command.usage);

    Reply reply{{"ok", true}};
    Reply fields = command.run(Arguments(std::span(words).subspan(1)));
    for (const auto& field : fields.items()) reply[field.key()] = std::move(field.value());
    return reply;
}

std::optional<Reply> Console::start(std::string_view line) {
    const std::string_view text = trim(line);
    if (text.starts_with('#') || (text.empty() && line.size() <= max_line_bytes))
        return std::nullopt;
    try {
        return dispatch(line);
    } catch (const std::exception& error) {
        return failure(error);
    }
}

std::optional<Reply> Console::run(std::string_view line) {
    std::optional<Reply> reply = start(line);
    if (!reply) return reply;
    try {
        game_.finish_save();
        while (game_.autopilot_running()) {
            game_.tick({});
            stream_now_and_then();
        }
    } catch (const std::exception& error) {
        return failure(error);
    }
    if (std::vector<std::string> notices = game_.notices().take(); !notices.empty())
        (*reply)["notices"] = notices;
    stream_now_and_then();
    return reply;
}

void Console::stream_now_and_then() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_frame_) return;
    next_frame_ = now + std::chrono::microseconds(1'000'000 / ticks_per_second);
    try {
        game_.stream();
    } catch (const Error& error) {
        game_.problems().post(error.what());
    }
}

bool succeeded(const Reply& reply) {
    return reply.value("ok", false);
}

std::string to_line(const Reply& reply) {
    return reply.dump(-1, ' ', false, Reply::error_handler_t::replace);
}

}  // namespace inward
