#include "inward/game/replay/replayer.hpp"

#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/facts.hpp"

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
    expect_algorithms(carrier.facts(), carrier.path());
    const content::Catalog catalog = options.packs.empty()
                                         ? content::Catalog(carrier.packs())
                                         : content::Catalog(resources.packs(options.packs));
    changes::WorldFacts facts = new_world_facts(catalog, options.world.value_or(start.world),
                                                options.seed.value_or(start.seed));
    facts.algorithms = carrier.facts().algorithms;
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

    Difference operator()(const ReplayedCommand& command) {
        if (command.failed) return std::nullopt;
        if (command.save) write_file(game_.save_place().value().path, *command.save);
        const Reply reply = console_.start(command.line).value_or(Reply::object());
        game_.finish_save();
        if (!command.outcome) return std::nullopt;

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
};

}  // namespace

ReplayResult replay(ReplayReader& reader, const ReplayOptions& options, const Reporter& report) {
    std::optional<Replayer> replayer;
    try {
        replayer.emplace(reader.start(), options);
    } catch (const Error& error) {
        fail(reader.file(), ": ", error.what());
    }
    ReplayResult result;
    while (const std::optional<ReplayStep> step = reader.next()) {
        const bool is_tick = std::holds_alternative<ReplayedTick>(*step);
        ++(is_tick ? result.ticks : result.commands);
        const Replayer::Difference how = std::visit(*replayer, *step);
        for (const std::string& problem : replayer->game().problems().take()) report(problem);
        if (!how) continue;
        result.difference = concat(is_tick ? "tick " : "after tick ", result.ticks, " (",
                                   reader.place(), "): ", *how);
        return result;
    }
    result.ended = reader.ended();
    return result;
}

}  // namespace inward::game
