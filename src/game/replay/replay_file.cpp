#include "inward/game/replay/replay_file.hpp"

#include "inward/core/text.hpp"

namespace inward::game {
namespace {

/// A console line, and the word before it.
constexpr std::size_t max_replay_line_bytes = max_line_bytes + 16;

StateHash state_in(const std::string& word) {
    const std::optional<StateHash> state = parse_state_hash(word);
    if (!state) fail("expected a state's hash of 32 hex digits, not ", quote(word));
    return *state;
}

std::int64_t number_in(const std::string& word) {
    const std::optional<std::int64_t> number = parse_integer(word);
    if (!number) fail(quote(word), " is not a whole number");
    return *number;
}

}  // namespace

std::string format_attachment(std::string_view save) {
    constexpr std::size_t bytes_per_line = 256;
    std::string text = "attach\n";
    for (std::size_t at = 0; at < save.size(); at += bytes_per_line)
        text += ": " + to_hex_bytes(save.substr(at, bytes_per_line)) + '\n';
    return text + "attached " + to_hex(hash_text(save)) + '\n';
}

std::string format_start(const ReplayStart& start) {
    return concat(replay_heading, ' ', replay_format_version, "\nrules ", start.rules, "\nseed ",
                  static_cast<std::int64_t>(start.seed), "\nworld ", start.world, "\nmode ",
                  sim::name_of(start.mode), "\ngame ", start.from_save ? "saved" : "new", '\n',
                  format_attachment(start.save));
}

ReplayReader::ReplayReader(std::istream& in, std::string file)
    : lines_(in, max_replay_line_bytes), file_(std::move(file)) {
    try {
        read_start();
    } catch (const Error& error) {
        fail(file_, ":", std::max<std::size_t>(lines_.number(), 1), ": ", error.what());
    }
}

std::optional<ReplayStep> ReplayReader::next() {
    try {
        return read_step();
    } catch (const Error& error) {
        fail(file_, ":", lines_.number(), ": ", error.what());
    }
}

std::string ReplayReader::place() const {
    return concat(file_, ":", step_line_);
}

std::optional<std::string> ReplayReader::next_key() {
    while (const std::optional<std::string> line = lines_.next()) {
        if (line->size() > max_replay_line_bytes) fail("the line is over the limit of 1 MB");
        const std::string_view text = trim(*line);
        if (text.empty() || text.starts_with('#')) continue;
        const std::string_view key = text.substr(0, text.find_first_of(" \t"));
        rest_ = trim(text.substr(key.size()));
        return lower_case(key);
    }
    return std::nullopt;
}

std::string ReplayReader::value_of(std::string_view key) {
    if (next_key() != key) fail("expected '", key, "' and its value");
    return rest_;
}

void ReplayReader::read_start() {
    if (next_key() != replay_heading) fail("it is not an Inward replay");
    const std::int64_t format = number_in(rest_);
    if (format < 1 || format > replay_format_version) {
        fail("it has replay format ", format, ", and this Inward reads up to format ",
             replay_format_version);
    }
    const std::int64_t rules = format == 1 ? 1 : number_in(value_of("rules"));
    if (rules < 1 || rules > sim::play_rules)
        fail("it was recorded under rules ", rules, ", and this Inward has rules ",
             sim::play_rules);
    start_.rules = static_cast<int>(rules);
    start_.seed = WorldSeed{number_in(value_of("seed"))};
    start_.world = lower_case(value_of("world"));
    start_.mode = sim::parse_mode(value_of("mode"));
    const std::string game = lower_case(value_of("game"));
    if (game != "new" && game != "saved") fail("expected new or saved, not ", quote(game));
    start_.from_save = game == "saved";
    value_of("attach");
    start_.save = read_attachment();
}

std::string ReplayReader::read_attachment() {
    std::string bytes;
    while (true) {
        const std::optional<std::string> key = next_key();
        if (!key) fail("it is cut short inside an attached save");
        if (*key == "attached") break;
        const std::optional<std::string> piece =
            *key == ":" ? parse_hex_bytes(rest_) : std::nullopt;
        if (!piece) fail("expected a colon and hex digits, or 'attached'");
        bytes += *piece;
    }
    if (parse_hash(rest_) != hash_text(bytes))
        fail("the attached save is damaged: its hash is wrong");
    return bytes;
}

std::optional<ReplayStep> ReplayReader::read_step() {
    const std::optional<std::string> key = next_key();
    if (!key) return std::nullopt;
    step_line_ = lines_.number();
    if (*key == "do") return read_command();
    if (*key == "tick") return read_tick();
    if (*key != "end") fail("expected do, tick or end, not ", quote(*key));
    if (number_in(rest_) != ticks_) fail("it ends after ", ticks_, " ticks, and says ", rest_);
    if (next_key()) fail("it goes on past its end");
    ended_ = true;
    return std::nullopt;
}

ReplayedCommand ReplayReader::read_command() {
    ReplayedCommand command{rest_, std::nullopt, false, std::nullopt};
    std::optional<std::string> key = next_key();
    if (key == "attach") {
        command.save = read_attachment();
        key = next_key();
    }
    command.failed = key == "failed";
    if (!key || command.failed || key == "refused") return command;
    const std::vector<std::string> words = split_words(rest_);
    const std::optional<std::uint32_t> reply =
        words.size() == 2 ? parse_hex(words[1]) : std::nullopt;
    if (*key != "done" || !reply) fail("expected 'done' with two hashes, 'failed' or 'refused'");
    command.outcome = {state_in(words[0]), *reply};
    return command;
}

ReplayedTick ReplayReader::read_tick() {
    const std::vector<std::string> words = split_words(rest_);
    if (words.size() != 3 && words.size() != 4)
        fail("a tick has a number, two lists of actions and a hash");
    if (number_in(words[0]) != ++ticks_) fail("expected tick ", ticks_, ", not ", words[0]);
    ReplayedTick tick{{sim::parse_actions(words[1]), sim::parse_actions(words[2])}, std::nullopt};
    if (words.size() == 4) {
        tick.state = state_in(words[3]);
    } else if (next_key()) {
        fail("tick ", ticks_, " has no hash, and is not the last");
    }
    return tick;
}

}  // namespace inward::game
