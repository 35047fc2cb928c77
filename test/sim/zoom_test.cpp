#include "inward/sim/collision.hpp"
#include "support/living.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(zoom_tests)

/// Holds shrink alone, checks that it gets into `block` and stays there, and grows out again.
void enter_and_leave(const Playing& playing, const std::string& block) {
    playing.run("hold shrink 90");
    BOOST_TEST(playing.where().starts_with(block + "_"), playing.where());
    playing.run("hold shrink 210");
    BOOST_TEST(playing.where().starts_with(block + "_"), playing.where());
    playing.run("hold grow 300", "hold none 60");
    BOOST_TEST(playing.player().depth() == 2);
    BOOST_TEST(!playing.stuck());
    // One that is mostly air may have room for a head.
    const BlockType& type =
        playing.game().catalog()[playing.game().catalog().parse(playing.get(block))];
    if (type.matter == Matter::solid && type.opaque()) BOOST_TEST(playing.where() != block);
}

BOOST_AUTO_TEST_CASE(holding_shrink_enters_every_type_and_holding_grow_leaves_it) {
    const Playing playing("test:empty");
    std::vector<std::string> names = playing.run("blocks").at("blocks");
    const Catalog& catalog = playing.game().catalog();
    std::erase_if(names, [&](const std::string& name) {
        // One half of a bed or a door would be in the way of the other.
        return !name.starts_with("inward:") || catalog[catalog.parse(name)].shape.size != Int3(1);
    });
    BOOST_TEST(names.size() >= 12U);
    playing.run("still on");
    for (const std::string& name : names) {
        playing.run("set 888_888 " + name);
        for (const auto& [from, look] :
             {std::pair("88b", "0 0"), {"8d8", "0 -90"}, {"6aa", "45 -35"}, {"e88", "-93 2"}}) {
            BOOST_TEST_CONTEXT(name << " from " << from) {
                playing.run(concat("goto 888_", from), concat("look ", look));
                enter_and_leave(playing, "888_888");
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(search_for_room_opens_a_few_blocks_a_tick_and_still_finds_it) {
    const Playing playing("test:empty");
    playing.run("fill 888 000 fbf inward:leaves", "goto 888_888");
    Game& game = playing.game();
    game.simulation().travel(Pose(playing.player()));
    const Generator& generator = game.world().generator();
    const std::size_t first = generator.scripts_run();
    std::size_t most = 0;
    for (int tick = 0; tick < 60; ++tick) {
        const std::size_t before = generator.scripts_run();
        game.tick({});
        most = std::max(most, generator.scripts_run() - before);
    }
    BOOST_TEST(generator.scripts_run() - first > 30U);
    BOOST_TEST(most <= 12U);
    BOOST_TEST(!playing.stuck());
    BOOST_TEST(!game.simulation().zooming());
}

BOOST_AUTO_TEST_CASE(shrinking_on_foot_enters_the_generated_ground) {
    for (int seed = 0; seed < 12; ++seed) {
        const Playing playing("inward:garden", seed);
        playing.run("goto 97b_8f8", "mode walk", "hold none 120",
                    concat("look ", seed * 30, " ", -30 - seed * 5));
        Vicinity vicinity(playing.game().world(), playing.player().eye.chunk);
        const Player& player = playing.player();
        const RayHit hit =
            cast_ray(vicinity, {player.eye.offset, player.look(), 50}, RayStop::surface_or_core)
                .value_or(RayHit());
        BOOST_TEST_CONTEXT("seed " << seed) {
            enter_and_leave(playing, format_path(vicinity.node(hit.block())->path()));
        }
    }
}

BOOST_AUTO_TEST_CASE(eye_goes_in_by_the_door_and_not_through_the_wall) {
    const Playing playing("test:empty");
    for (const char* const name : {"inward:stone", "inward:brick", "inward:maze", "inward:lamp"}) {
        playing.run(concat("set 888_888 ", name), "goto 888_88b", "look 0 0");
        for (int tick = 0; tick < 60; ++tick) {
            playing.run("hold shrink 1");
            const Player& player = playing.player();
            Vicinity vicinity(playing.game().world(), player.eye.chunk);
            const Cell around = player.depth() == 2
                                    ? vicinity.grain(cell_at(player.eye.offset * 16.0))
                                    : vicinity.block(cell_at(player.eye.offset)).cell;
            BOOST_REQUIRE_MESSAGE(vicinity.type(around).fluid(), name << " at tick " << tick);
        }
        BOOST_TEST(!playing.stuck());
    }
}

BOOST_AUTO_TEST_CASE(tap_goes_to_the_next_standard_size_and_a_hold_stops_when_let_go) {
    const Playing playing("test:empty");
    playing.run("hold shrink 2", "hold none 100");
    BOOST_TEST((playing.player().depth() == 3 && playing.player().height() == 1.8));
    playing.run("hold grow 15", "hold none 100");
    BOOST_TEST((playing.player().depth() == 3 && playing.player().height() == 3.6));
    playing.run("hold grow 1", "hold none 100");
    BOOST_TEST((playing.player().depth() == 2 && playing.player().height() == 1.8));
}

BOOST_AUTO_TEST_CASE(gravity_rests_while_zooming) {
    const Playing playing("test:empty");
    playing.run("mode walk", "hold shrink 120");
    BOOST_TEST(playing.where() == "888_888_888_000");
}

BOOST_AUTO_TEST_CASE(growing_stops_at_the_root_and_says_so) {
    const Playing playing;
    BOOST_TEST(mentions(to_line(playing.run("hold grow 200")), "This is the root"));
    BOOST_TEST((playing.player().depth() == 1 && playing.player().size == 0));
}

BOOST_AUTO_TEST_CASE(dive_and_rise_go_exactly_so_many_levels) {
    const Playing playing;
    playing.run("look 0 90", "hold grow 20", "dive 25");
    BOOST_TEST((playing.player().depth() == 27 && playing.player().size == 0));
    BOOST_TEST(playing.get(format_path(playing.player().eye.chunk->path())) != "core:air");
    playing.run("rise 24");
    BOOST_TEST((playing.player().depth() == 3 && playing.player().size == 0));
    BOOST_TEST(!playing.stuck());
}

BOOST_AUTO_TEST_CASE(no_moves_shrinks_and_growths_leave_the_body_stuck_or_under_the_ground) {
    const std::array moves{
        "forward",    "forward,jump", "forward,sprint,jump", "back,sneak", "left",
        "right,jump", "shrink",       "shrink,forward",      "grow",       "grow,back",
        "none"};
    for (int seed = 0; seed < 8; ++seed) {
        const Playing playing(seed % 4 == 3 ? "inward:classic" : "inward:garden", seed);
        Random random(seed);
        playing.run("mode walk");
        for (int step = 0; step < 30; ++step) {
            const char* const actions = moves[random.below(moves.size())];
            const std::string move = concat("hold ", actions, ' ', random.between(1, 100));
            const int yaw = random.below(360);
            playing.run(concat("look ", yaw, ' ', random.between(-90, 40)), move);
            if (random.below(10) == 0) playing.run("save", "load");
            for (int tick = 0; tick < 300 && playing.game().simulation().zooming(); ++tick)
                playing.game().tick({});
            BOOST_TEST_CONTEXT("seed " << seed << ", step " << step << ": " << move) {
                BOOST_REQUIRE(!playing.stuck());
                // Nothing streams here, so all ground is unloaded until a tick asks for it.
                for (int tick = 0; tick < 30; ++tick) {
                    playing.game().tick({});
                    Vicinity vicinity(playing.game().world(), playing.player().eye.chunk);
                    Box swept = box_of(playing.player());
                    swept.high.y -= std::min(playing.player().last_movement.y, 0.0) *
                                    playing.player().height() * 0.99;
                    if (playing.player().velocity * Vec3(1, 0, 1) != Vec3(0) ||
                        playing.player().step_lag != 0) {
                        swept = box_of(playing.player());
                    }
                    BOOST_REQUIRE(!Obstacles(vicinity).overlap(swept));
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(tap_at_a_build_on_a_table_does_not_end_on_the_floor) {
    const Yard yard;
    yard.run("set 888_848 test:plain", "set 888_858 core:air", "fill 888_858 70f 82f test:red",
             "goto 888_85b", "hold none 30");
    yard.look_at({8.5, 5.1, 9});
    yard.run("hold shrink 1", "hold none 200");
    BOOST_TEST(yard.where().starts_with("888_859_"), yard.where());
    yard.run("hold back 5", "hold none 200");
    BOOST_TEST(yard.player().on_ground);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
