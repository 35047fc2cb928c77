#include "inward/game/replay/recorder.hpp"

#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/replay/replay_file.hpp"

namespace inward::game {
namespace {

constexpr std::size_t attached_bytes_per_line = 256;

std::uint64_t revision_of(const Game& game) {
    const changes::SaveFile* const save = game.changes().save();
    return save != nullptr ? save->state().revision.id : 0;
}

std::string attachment(const changes::SaveFile& save) {
    std::string bytes;
    save.copy([&](std::string_view piece) { bytes += piece; });
    std::string text = "attach\n";
    for (std::size_t at = 0; at < bytes.size(); at += attached_bytes_per_line) {
        text +=
            ": " + to_hex_bytes(std::string_view(bytes).substr(at, attached_bytes_per_line)) + '\n';
    }
    return text + "attached " + to_hex(hash_text(bytes)) + '\n';
}

}  // namespace

Recorder::Recorder(Console& console, std::filesystem::path file, Replace replace)
    : console_(console), game_(console.game()), file_(std::move(file)) {
    expect_room_for_output(file_, replace);
    if (const auto& place = game_.save_place();
        place && weakly_canonical(absolute(place->path)) == weakly_canonical(absolute(file_)))
        fail("cannot record to ", file_.string(), ": that is where the game is to be saved");
    out_.open(file_, std::ios::binary);
    if (!out_) fail_with_errno("record to", file_);

    const changes::WorldFacts& facts = game_.facts();
    const changes::SaveFile* const save = game_.changes().save();
    std::string start = concat(replay_heading, ' ', replay_format_version, "\nseed ",
                               static_cast<std::int64_t>(facts.seed), "\nworld ", facts.world,
                               "\nmode ", sim::name_of(game_.character().mode), "\ngame ",
                               save != nullptr ? "saved" : "new", '\n');
    if (save != nullptr) {
        start += attachment(*save);
    } else {
        const TemporaryFolder folder;
        start += attachment(*changes::create_save(folder / "empty", facts, game_.catalog(), {}));
    }
    if (!(out_ << start).flush()) fail_with_errno("record to", file_);
    failed_saves_ = game_.saver().failures();
    console_.set_listener(this);
}

Recorder::~Recorder() {
    console_.set_listener(nullptr);
}

void Recorder::close() {
    console_.set_listener(nullptr);
    write(concat("end ", ticks_, '\n'));
    if (!trouble_.empty()) fail(trouble_);
}

void Recorder::write(std::string_view text) {
    if ((out_ << text).flush() || !trouble_.empty()) return;
    const std::string cause = std::generic_category().message(errno);
    trouble_ = concat("the recording in ", file_.string(), " stops at tick ", ticks_, ": ", cause);
    game_.problems().post(trouble_);
}

void Recorder::command_begins(const std::string& line) {
    revision_before_load_.reset();
    if (console_.name_in(line).starts_with("load")) {
        // The load would wait for it too.
        game_.finish_save();
        revision_before_load_ = revision_of(game_);
    }
    std::string text = line;
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    write(concat("do ", text, '\n'));
}

void Recorder::command_ends(const Reply& reply) {
    if (!succeeded(reply)) {
        write(concat("failed ", to_line(reply.at("error")), '\n'));
        return;
    }
    const bool in_step =
        revision_before_load_ == revision_of(game_) && failed_saves_ == game_.saver().failures();
    if (revision_before_load_ && !in_step) {
        write(attachment(*game_.changes().save()));
        failed_saves_ = game_.saver().failures();
    }
    write(concat("done ", to_hex(hasher_.hash(game_)), ' ',
                 to_hex(Hash{hash_reply(reply), 0}).substr(24), '\n'));
}

void Recorder::tick_begins(const sim::Input& input) {
    write(concat("tick ", ++ticks_, ' ', sim::format_actions(input.held), ' ',
                 sim::format_actions(input.pressed)));
}

void Recorder::tick_ends() {
    write(concat(' ', to_hex(hasher_.hash(game_)), '\n'));
}

}  // namespace inward::game
