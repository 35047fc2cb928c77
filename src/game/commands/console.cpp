#include "inward/game/commands/console.hpp"

#include "commands.hpp"
#include "inward/core/text.hpp"

namespace inward::game {
namespace {

Reply failure(const std::exception& error) {
    return {{"ok", false}, {"error", error.what()}};
}

/// Takes the first word off a line.
std::string_view take_word(std::string_view& line) {
    line = trim(line);
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line = trim(line.substr(word.size()));
    return word;
}

/// Takes `word` off the end of a line, if it is there.
bool take_last_word(std::string_view& line, std::string_view word) {
    const std::string_view text = trim(line);
    const std::size_t start = text.find_last_of(" \t") + 1;
    if (!equal_ignoring_case(text.substr(start), word)) return false;
    line = trim(text.substr(0, start));
    return true;
}

std::string_view name_in_usage(std::string_view usage) {
    std::string_view rest = usage;
    const std::size_t first = take_word(rest).size();
    const std::string_view second = take_word(rest);
    return usage.substr(0, content::is_identifier(second) ? first + 1 + second.size() : first);
}

/// Whether quotes stand at both ends, as many at each, and nowhere between.
bool all_in_quotes(std::string_view text) {
    const std::size_t size = text.size();
    while (text.size() >= 2 && text.starts_with('"') && text.ends_with('"'))
        text = text.substr(1, text.size() - 2);
    return text.size() < size && text.find('"') == std::string_view::npos;
}

/// Some words, and then the rest of the line as one. Quotes around all of that are dropped, as they
/// are from a word. Any others are part of it.
std::vector<std::string> words_and_rest(std::string_view line, std::size_t word_count) {
    std::size_t end = 0;
    for (bool quoted = false; word_count > 0 && end < line.size(); ++end) {
        quoted = quoted != (line[end] == '"');
        const auto blank = [&](std::size_t at) { return line[at] == ' ' || line[at] == '\t'; };
        if (!quoted && blank(end) && !blank(end - 1)) --word_count;
    }
    std::vector<std::string> words = split_words(line.substr(0, end));
    const std::string_view rest = trim(line.substr(end));
    if (!rest.empty())
        words.emplace_back(all_in_quotes(rest) ? rest.substr(1, rest.size() - 2) : rest);
    return words;
}

bool takes_the_rest(std::string_view usage) {
    return usage.ends_with(" NAME") || usage.ends_with(" CODE") || usage.ends_with(" FILE") ||
           usage.ends_with(" [TEXT]") || usage.ends_with(" [FILE]");
}

/// One that gives the same arguments again.
std::string as_line(std::string line, std::string_view usage,
                    std::span<const std::string> arguments) {
    for (const std::string& word : arguments) {
        const bool rest = takes_the_rest(usage) && &word == &arguments.back();
        const bool whole = !word.empty() && (rest ? trim(word) == word
                                                  : word.find_first_of(" \t") == std::string::npos);
        line += ' ' + (!whole ? concat('"', word, '"') : as_last_word(word));
    }
    return line;
}

}  // namespace

std::string as_last_word(const std::string& name) {
    return all_in_quotes(name) ? concat('"', name, '"') : name;
}

int Arguments::whole(std::size_t at, int low, int high) const {
    return static_cast<int>(whole_number(words_[at], low, high));
}

double Arguments::number(std::size_t at) const {
    const std::optional<double> value = parse_finite(words_[at]);
    if (!value) fail("expected a number, not ", quote(words_[at]));
    return *value;
}

Console::Console(Game& game) : game_(game) {
    add_block_commands(*this, game);
    add_carry_commands(*this, game);
    add_box_commands(*this, game);
    add_part_commands(*this, game);
    add_player_commands(*this, game);
    add_item_commands(*this, game);
    add_way_commands(*this, game);
    add_game_commands(*this, game);
    add_fragment_commands(*this, game);
    add_life_commands(*this, game);
    add({"help", "lists the commands",
         [this](const Arguments&) {
             Reply lines = Reply::array();
             for (const auto& [name, command] : commands_)
                 lines.push_back(command.usage + ": " + command.summary);
             return Reply{{"commands", lines}};
         },
         Reach::outside});
}

void Console::add(Command command) {
    Command& entry = commands_[std::string(name_in_usage(command.usage))];
    entry = std::move(command);
}

Console::Call Console::find_command(std::string_view& line) const {
    const std::string first = lower_case(take_word(line));
    std::string_view rest = line;
    auto found = commands_.find(first + ' ' + lower_case(take_word(rest)));
    if (found != commands_.end()) {
        line = rest;
    } else {
        found = commands_.find(first);
    }
    return found != commands_.end() ? Call{found->first, &found->second, {}}
                                    : Call{first, nullptr, {}};
}

std::string Console::name_in(std::string_view line) const {
    const Call call = find_command(line);
    return call.command != nullptr ? call.name : "";
}

Console::Call Console::parse(std::string_view line) const {
    if (line.size() > max_line_bytes)
        fail("the line is over the limit of ", max_line_bytes >> 20, " MB");
    Call call = find_command(line);
    if (call.command == nullptr) {
        std::vector<std::string_view> forms;
        for (const auto& [name, command] : commands_) {
            if (name.starts_with(call.name + ' ')) forms.emplace_back(command.usage);
        }
        if (!forms.empty()) fail("usage: ", join(forms, "; "));
        fail("unknown command ", quote(call.name), "; 'help' lists them");
    }

    std::string_view usage = call.command->usage;
    if (take_last_word(usage, concat('[', replace_option, ']')) &&
        take_last_word(line, replace_option))
        call.replace = Replace::yes;
    const std::vector<std::string> expected = split_words(usage.substr(call.name.size()));
    call.arguments =
        takes_the_rest(usage) ? words_and_rest(line, expected.size() - 1) : split_words(line);
    const std::size_t given = call.arguments.size();
    if (given > expected.size() || (given < expected.size() && !expected[given].starts_with('['))) {
        fail("usage: ", call.command->usage);
    }

    const Reach reach = call.command->reach;
    bool leaves_the_game = reach == Reach::outside || (reach == Reach::named_save && given > 0);
    for (std::size_t at = 0; at < given; ++at) {
        if ((expected[at] != "PATH" && expected[at] != "[PATH]") ||
            !call.arguments[at].starts_with('@'))
            continue;
        leaves_the_game = true;
        if (!confined_) call.arguments[at] = format_path(parse_path_argument(call.arguments[at]));
    }
    if (confined_ && leaves_the_game)
        fail("a replay cannot run this, as it reaches outside the game");
    return call;
}

Reply Console::perform(const Call& call) {
    const Reach reach = call.command->reach;
    Listener* const listener = reach == Reach::outside ? nullptr : listener_;
    if (listener != nullptr) {
        std::string line = as_line(call.name, call.command->usage, call.arguments);
        if (call.replace == Replace::yes) line += concat(' ', replace_option);
        listener->command_begins(reach == Reach::named_save ? "save" : line);
    }
    Reply reply{{"ok", true}};
    try {
        Reply fields = call.command->run(Arguments(call.arguments, call.replace));
        for (const auto& field : fields.items()) reply[field.key()] = std::move(field.value());
    } catch (const std::exception& error) {
        reply = failure(error);
    }
    // Where a save went is no part of play.
    const bool named_save = reach == Reach::named_save && succeeded(reply);
    if (listener != nullptr) listener->command_ends(named_save ? Reply{{"ok", true}} : reply);
    return reply;
}

void Console::tick(const sim::Actions& held, const sim::Actions& pressed) {
    const sim::Input input{held, pressed};
    if (listener_ != nullptr) listener_->tick_begins(input);
    std::exception_ptr failed;
    try {
        game_.tick(input);
    } catch (const Error&) {
        failed = std::current_exception();
    }
    if (listener_ != nullptr) listener_->tick_ends();
    if (failed) std::rethrow_exception(failed);
}

std::optional<Reply> Console::start(std::string_view line) {
    const std::string_view text = trim(line);
    if (text.starts_with('#') || (text.empty() && line.size() <= max_line_bytes))
        return std::nullopt;
    try {
        return perform(parse(line));
    } catch (const std::exception& error) {
        return failure(error);
    }
}

std::optional<Reply> Console::run(std::string_view line) {
    // One that a save had under way waits for ticks that are asked for.
    const std::size_t autopilots = game_.autopilot_starts();
    std::optional<Reply> reply = start(line);
    if (!reply) return reply;
    try {
        game_.saving().finish();
        while (game_.autopilot_starts() != autopilots && game_.simulation().autopilot_running()) {
            tick({}, {});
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
    if (std::chrono::steady_clock::now() < next_frame_) return;
    try {
        game_.stream();
    } catch (const Error& error) {
        game_.problems().post(error.what());
    }
    // From its end, or else a slow frame would follow every command.
    next_frame_ = std::chrono::steady_clock::now() +
                  std::chrono::microseconds(1'000'000 / sim::ticks_per_second);
}

bool succeeded(const Reply& reply) {
    return reply.value("ok", false);
}

std::string to_line(const Reply& reply) {
    return reply.dump(-1, ' ', false, Reply::error_handler_t::replace);
}

}  // namespace inward::game
