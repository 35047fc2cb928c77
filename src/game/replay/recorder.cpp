#include "inward/game/replay/recorder.hpp"

#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::game {
namespace {

std::uint64_t revision_of(const Game& game) {
    const changes::SaveFile* const save = game.changes().save();
    return save != nullptr ? save->state().revision.id : 0;
}

ReplayStart start_of(const Game& game) {
    const changes::SaveFile* const save = game.changes().save();
    ReplayStart start{
        game.facts().seed, game.facts().world, game.character().mode, save != nullptr, {}};
    if (save != nullptr) {
        start.save = save->bytes();
    } else {
        const TemporaryFolder folder;
        start.save =
            changes::create_save(folder / "empty", game.facts(), game.catalog(), {})->bytes();
    }
    return start;
}

}  // namespace

Recorder::Recorder(Console& console, std::filesystem::path file, Replace replace)
    : Recorder(console, std::move(file), replace, start_of(console.game())) {}

Recorder::Recorder(Console& console, std::filesystem::path file, Replace replace,
                   const ReplayStart& start)
    : console_(console), game_(console.game()), file_(std::move(file)) {
    expect_room_for_output(file_, replace);
    if (const auto& place = game_.saving().place();
        place && real_path(place->path) == real_path(file_))
        fail("cannot record to ", file_.string(), ": that is where the game is to be saved");
    out_.open(file_, std::ios::binary);
    if (!(out_ << format_start(start)).flush()) fail_with_errno("record to", file_);
    failed_saves_ = game_.saving().saver().failures();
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
    last_parcel_before_ = game_.changes().last_parcel();
    if (const std::string name = console_.name_in(line);
        name == "load" || name == "load previous") {
        // The load would wait for it too.
        game_.saving().finish();
        revision_before_load_ = revision_of(game_);
    }
    std::string text = line;
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    write(concat("do ", text, '\n'));
}

void Recorder::command_ends(const Reply& reply) {
    if (!succeeded(reply)) {
        const bool took_numbers = game_.changes().last_parcel() != last_parcel_before_;
        write(concat(took_numbers ? "refused " : "failed ", to_line(reply.at("error")), '\n'));
        return;
    }
    const bool in_step = revision_before_load_ == revision_of(game_) &&
                         failed_saves_ == game_.saving().saver().failures();
    if (revision_before_load_ && !in_step) {
        write(format_attachment(game_.changes().save()->bytes()));
        failed_saves_ = game_.saving().saver().failures();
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
