#include "inward/game/replay/replayer.hpp"

#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/facts.hpp"
#include "inward/game/replay/recorder.hpp"

namespace inward::game {
namespace {

/// Leaves the game's first state as a save.
GameSetup set_up(const ReplayStart& start, const ReplayOptions& options,
                 const TemporaryFolder& folder, content::Resources& resources) {
    GameSetup setup;
    setup.save = folder / "replay";
    setup.threads = options.threads;
    setup.quality = tree::low_quality;
    setup.mode = start.mode;
    if (start.from_save) {
        write_new_file(setup.save->path, start.save);
        const changes::WorldFacts facts = changes::SaveFile(setup.save->path).facts();
        if (options.seed.value_or(start.seed) != facts.seed ||
            !equal_ignoring_case(options.world.value_or(start.world), facts.world) ||
            !options.packs.empty()) {
            fail("it begins from a save, which keeps its own seed, world and packs");
        }
        return setup;
    }
    write_new_file(folder / "packs", start.save);
    const changes::SaveFile carrier(folder / "packs");
    expect_supported(carrier.facts(), carrier.state(), carrier.path());
    const content::Catalog catalog =
        options.packs.empty()
            ? content::Catalog(carrier.packs())
            : content::Catalog(resources.packs(options.packs), carrier.facts().algorithms);
    changes::WorldFacts facts = new_world_facts(catalog, options.world.value_or(start.world),
                                                options.seed.value_or(start.seed));
    facts.first_release = carrier.facts().first_release;
    changes::create_save(setup.save->path, facts, catalog, {});
    return setup;
}

class Replayer {
public:
    using Difference = std::optional<std::string>;

    Replayer(const ReplayStart& start, const ReplayOptions& options)
        : game_(set_up(start, options, folder_, resources_), resources_), console_(game_) {
        console_.confine();
    }

    Game& game() { return game_; }
    Console& console() { return console_; }
    std::int64_t failures() const { return failures_; }

    Difference operator()(const ReplayedCommand& command) {
        if (command.failed) return std::nullopt;
        if (command.save) write_file(game_.saving().place().value().path, *command.save);
        const Reply reply = console_.start(command.line).value_or(Reply::object());
        game_.saving().finish();
        if (!command.outcome) return std::nullopt;
        failures_ += succeeded(reply) ? 0 : 1;

        Difference how = succeeded(reply)
                             ? compare(command.outcome->state)
                             : "it now fails: " + reply.value("error", "it is no command");
        if (!how && hash_reply(reply) != command.outcome->reply) how = "its reply differs";
        return how ? Difference(concat("the command ", quote(command.line), ": ", *how))
                   : std::nullopt;
    }

    Difference operator()(const ReplayedTick& tick) {
        try {
            console_.tick(tick.input.held, tick.input.pressed);
        } catch (const Error& error) {
            game_.problems().post(error.what());
        }
        console_.stream_now_and_then();
        return tick.state ? compare(*tick.state) : std::nullopt;
    }

private:
    Difference compare(const StateHash& recorded) {
        const StateHash now = hasher_.hash(game_);
        std::vector<std::string_view> parts;
        for (std::size_t part = 0; part < now.parts.size(); ++part) {
            if (now.parts[part] != recorded.parts[part])
                parts.push_back(StateHash::part_names[part]);
        }
        if (parts.empty()) return std::nullopt;
        return concat("the state differs in ", join(parts, ", and in "), "; the eye is in ",
                      abbreviate_path(game_.player().eye_block()->path()));
    }

    TemporaryFolder folder_;
    content::Resources resources_;
    Game game_;
    Console console_;
    StateHasher hasher_;
    std::int64_t failures_ = 0;
};

std::unique_ptr<Replayer> begin_replay(const ReplayReader& reader, const ReplayOptions& options) {
    try {
        return std::make_unique<Replayer>(reader.start(), options);
    } catch (const Error& error) {
        fail(reader.file(), ": ", error.what());
    }
}

ReplayResult play_steps(ReplayReader& reader, Replayer& replayer, bool to_the_end,
                        const Reporter& report) {
    ReplayResult result;
    while (to_the_end || !result.difference) {
        const std::optional<ReplayStep> step = reader.next();
        if (!step) break;
        const bool is_tick = std::holds_alternative<ReplayedTick>(*step);
        ++(is_tick ? result.ticks : result.commands);
        const Replayer::Difference how = std::visit(replayer, *step);
        for (const std::string& problem : replayer.game().problems().take()) report(problem);
        if (how && !result.difference)
            result.difference = concat(is_tick ? "tick " : "after tick ", result.ticks, " (",
                                       reader.place(), "): ", *how);
    }
    result.failures = replayer.failures();
    result.ended = reader.ended();
    return result;
}

}  // namespace

ReplayResult replay(ReplayReader& reader, const ReplayOptions& options, const Reporter& report) {
    return play_steps(reader, *begin_replay(reader, options),
                      reader.start().rules < sim::play_rules, report);
}

ReplayResult update_replay(ReplayReader& reader, const ReplayOptions& options,
                           const Reporter& report, const std::filesystem::path& out,
                           Replace replace) {
    expect_room_for_output(out, replace);
    const std::unique_ptr<Replayer> replayer = begin_replay(reader, options);
    const Game& game = replayer->game();
    // `out` may be the file that is being read, so it is written last, and whole.
    const TemporaryFolder folder;
    Recorder recorder(replayer->console(), folder / "draft", Replace::no,
                      {game.facts().seed, game.facts().world, reader.start().mode,
                       reader.start().from_save, game.changes().save()->bytes()});
    ReplayResult result = play_steps(reader, *replayer, true, report);
    recorder.close();
    write_output(out, read_file(folder / "draft", file_size(folder / "draft")), replace);
    return result;
}

}  // namespace inward::game
