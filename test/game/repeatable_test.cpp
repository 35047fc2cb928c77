// Rule 7: saving, loading and restarting change nothing that follows.
#include "inward/game/saving/loading.hpp"
#include "support/playing.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(repeatable_tests)

/// A command, and then some ticks with the same keys held.
struct Move {
    std::string line;
    Actions held;
    int ticks = 0;
};

/// No undo, since the list of steps to undo is the one thing that a load clears.
std::vector<Move> random_play(Random& random) {
    const std::vector<Actions> keys{{},
                                    {Action::forward},
                                    {Action::forward, Action::jump, Action::sprint},
                                    {Action::back, Action::sneak},
                                    {Action::jump},
                                    {Action::break_block},
                                    {Action::place},
                                    {Action::shrink},
                                    {Action::grow}};
    const std::vector<std::string> lines = {"look 10 -40",
                                            "look 200 -70",
                                            "look 95 -20",
                                            "hand fine",
                                            "hand coarse",
                                            "corner",
                                            "corner",
                                            "select 1",
                                            "select 2",
                                            "select 3",
                                            "carry",
                                            "carry copy",
                                            "carry copy 888_838",
                                            "carry 888_838",
                                            "carry put 888_858",
                                            "put 2 core:air",
                                            "give test:red 5",
                                            "give inward:bread 2",
                                            "mode survival",
                                            "mode survival",
                                            "mode creative",
                                            "mode walk",
                                            "mode fly",
                                            "zoom speed 2",
                                            "zoom speed 1",
                                            "dive 1",
                                            "rise 1",
                                            "hold forward,jump 50",
                                            "waypoint set a",
                                            "waypoint follow a",
                                            "waypoint go a",
                                            "back",
                                            "respawn",
                                            "goto 888_858",
                                            "goto 888_8f8",
                                            "goto 888_252",
                                            "set 888_838_777 test:plain"};
    std::vector<Move> moves(60);
    for (Move& move : moves) {
        move.line = lines[random.below(static_cast<int>(lines.size()))];
        move.held = keys[random.below(static_cast<int>(keys.size()))];
        move.ticks = random.below(4) == 0 ? 0 : random.between(1, 70);
    }
    return moves;
}

struct Run : OnFloor {
    Run() : OnFloor("test:red") {
        run("fill 888 040 464 inward:water", "give inward:bread 9", "select 2 test:green");
    }

    /// All that a player could see or hear, and none of it by way of a save's own code.
    std::string observe() const {
        std::string seen;
        for (const char* const line : {"where", "vitals", "inventory", "waypoints"})
            seen += to_line(console().start(line).value());
        const Simulation& simulation = game().simulation();
        seen += concat(
            simulation.progress(), ' ', simulation.zooming(), simulation.last_harm(),
            game().character().journal.size(),
            to_hex(game().catalog().hash(*game().world().load(*player().eye.chunk)->blocks)));
        for (const PlayEvent& heard : game().simulation().feedback().take())
            seen += concat(" sound ", static_cast<int>(heard.kind));
        return seen + join(game().notices().take(), " ");
    }

    void interrupt(int how) {
        game().saving().begin();
        // The first leaves the save to be written during the next ticks.
        if (how == 1) load(game());
        if (how == 2) restart();
    }
};

BOOST_AUTO_TEST_CASE(random_play_goes_the_same_way_with_saves_loads_and_restarts_at_any_tick) {
    for (int seed = 1; seed <= 8; ++seed) {
        Random random(seed);
        Run steady;
        Run interrupted;
        const auto compare = [&](const Move& move, int tick) {
            BOOST_TEST_REQUIRE(interrupted.observe() == steady.observe(),
                               "seed " << seed << ", tick " << tick << " after " << move.line);
            if (random.below(12) != 0) return;
            interrupted.interrupt(random.below(20) == 0 ? 2 : std::min(random.below(4), 1));
        };
        for (const Move& move : random_play(random)) {
            BOOST_TEST_REQUIRE(to_line(interrupted.console().start(move.line).value()) ==
                               to_line(steady.console().start(move.line).value()));
            compare(move, 0);
            for (int tick = 1; tick <= move.ticks; ++tick) {
                for (Run* const run : {&steady, &interrupted})
                    run->console().tick(move.held, tick == 1 ? move.held : Actions());
                compare(move, tick);
            }
        }
        BOOST_TEST(interrupted.run("builds") == steady.run("builds"));
        interrupted.run("save");
        BOOST_TEST(problems_of(interrupted.setup.save->path) == "");
    }
}

BOOST_AUTO_TEST_CASE(saving_and_loading_often_does_not_stop_a_drowning) {
    const auto drown = [](bool with_loads) {
        const Surviving player;
        player.run("fill 888 040 fff inward:water", "hold none 890");
        for (int round = 0; round < 5; ++round) {
            player.run("hold none 50");
            if (with_loads) player.run("save", "load");
        }
        return player.vitals().health;
    };
    BOOST_TEST(drown(false) < Vitals::full);
    BOOST_TEST(drown(true) == drown(false));
}

BOOST_FIXTURE_TEST_CASE(meal_goes_on_after_a_load, Surviving) {
    run("hold none 4000", "give inward:bread 1", "look 0 90", "hold place 30", "save", "load",
        "hold place 30");
    BOOST_TEST(count_of("inward:bread") == 0);
}

BOOST_FIXTURE_TEST_CASE(script_leaves_a_saved_autopilot_alone_until_it_asks_for_ticks, OnFloor) {
    console().start("hold forward 600");
    game().saving().begin();
    restart();
    const Reply before = run("where");
    BOOST_TEST((run("where") == before && game().simulation().autopilot_running()));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
