// Where the zoom keys and the mouse lead.
#include "support/hand.hpp"

#include <glm/trigonometric.hpp>

#include "inward/sim/aim.hpp"
#include "inward/sim/whereabouts.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(hand_tests)

/// From the eye to a block's centre, in blocks of the working level.
Vec3 offset_to(const Playing& playing, const std::string& path) {
    Compass compass(
        pose_in(playing.game().world(), *playing.game().world().reach(parse_path(path)), 0, 0));
    return compass.from(playing.player().eye).offset;
}

void look_at(const Playing& playing, const std::string& path) {
    const Vec3 way = glm::normalize(offset_to(playing, path));
    playing.game().simulation().look(glm::degrees(std::atan2(way.x, -way.z)),
                                     glm::degrees(std::asin(way.y)));
}

/// By small steps, with no ray caster: whether only air lies between the eye and a block, on the
/// way to a point in it.
bool is_clear_to(const Playing& playing, const std::string& path, Vec3 off_centre) {
    const Vec3 offset = offset_to(playing, path);
    const NodeRef goal = playing.game().world().reach(parse_path(path));
    Vicinity vicinity(playing.game().world(), playing.player().eye.chunk);
    const double half = 0.5 * std::pow(16.0, std::min(playing.player().depth() - goal->depth(), 0));
    for (int step = 0; step < 4000; ++step) {
        const Vec3 gone = (offset + off_centre * half) * (step / 4000.0);
        if (glm::all(glm::lessThanEqual(glm::abs(offset - gone), Vec3(half)))) break;
        if (!vicinity.type(vicinity.grain(cell_at((playing.player().eye.offset + gone) * 16.0)))
                 .fluid())
            return false;
    }
    return true;
}

/// Its middle, or that of a face.
bool in_plain_sight(const Playing& playing, const std::string& path) {
    for (int face = 0; face < face_count; ++face) {
        if (is_clear_to(playing, path, Vec3(normal_of(face)) * 0.875)) return true;
    }
    return is_clear_to(playing, path, Vec3(0));
}

bool faces(const Playing& playing, const std::string& path) {
    return glm::dot(glm::normalize(offset_to(playing, path)), playing.player().look()) > 0.9;
}

std::string step_text(Int3 cell) {
    return format_path(Path{Step(cell)});
}

BOOST_AUTO_TEST_CASE(tap_at_a_world_in_space_ends_where_it_fills_much_of_the_view) {
    const Playing playing("test:empty");
    playing.run("set 888 inward:star_system", "fill 888 000 fff core:air",
                "set 888_888 inward:globe", "mode fly");
    for (const char* const from : {"288", "8c3", "d4d", "8e7"}) {
        playing.run(concat("goto 888_", from));
        look_at(playing, "888_888");
        tap(playing.game(), Action::shrink);
        const Vec3 way = offset_to(playing, "888_888_888");
        BOOST_TEST(glm::length(way) < 1.6, from << ": " << glm::length(way) << " blocks away");
        BOOST_TEST(faces(playing, "888_888_888"), from);
    }
}

BOOST_AUTO_TEST_CASE(tap_ends_beside_a_small_thing_and_growing_keeps_it_in_view) {
    const Playing playing("test:empty");
    const std::array materials{"inward:planks", "inward:stone", "inward:brick", "test:plain"};
    int tried = 0;
    for (int seed = 0; seed < 120; ++seed) {
        Random random(seed);
        const auto within = [&](int low, int high) {
            return Int3{random.between(low, high), random.between(low, high),
                        random.between(low, high)};
        };
        playing.run("fill 888 000 fff core:air");
        for (int box = 0; box < 6; ++box) {
            const Int3 low = within(0, 12);
            playing.run(concat("fill 888 ", step_text(low), ' ', step_text(low + within(0, 3)), ' ',
                               materials[box % 4]));
        }
        // A table with a thing on it that is one, two or three levels finer.
        const Int3 table = within(5, 10);
        const std::string above = concat("888_", step_text(table + Int3(0, 1, 0)));
        std::string thing = above;
        playing.run(concat("set 888_", step_text(table), ' ', materials[seed % 4]),
                    "set " + above + " core:air");
        for (int finer = 0; finer <= seed % 3; ++finer)
            thing = concat(thing, '_', step_text(within(2, 13) * Int3(1, 0, 1)));
        const std::string from =
            concat("888_",
                   step_text(glm::clamp(table + within(-5, 5), Int3(0, table.y + 2, 0), Int3(15))));
        playing.run("set " + thing + " test:plain", "goto " + from);
        look_at(playing, thing);
        if (playing.stuck() || !is_clear_to(playing, thing, Vec3(0))) continue;
        ++tried;
        BOOST_TEST_CONTEXT("seed " << seed) {
            tap(playing.game(), Action::shrink);
            BOOST_TEST(playing.player().depth() == 3);
            BOOST_TEST(glm::length(offset_to(playing, thing)) <= 4);
            BOOST_TEST(
                (in_plain_sight(playing, thing) && faces(playing, thing) && !playing.stuck()));

            const std::string left = format_path(playing.player().eye.chunk->path());
            tap(playing.game(), Action::grow);
            BOOST_TEST(playing.where() != left);
            BOOST_TEST((in_plain_sight(playing, left) && faces(playing, left) && !playing.stuck()));
        }
    }
    BOOST_TEST(tried > 60);
}

BOOST_AUTO_TEST_CASE(each_level_of_a_rise_shows_the_block_that_it_left) {
    for (int seed = 0; seed < 6; ++seed) {
        const Playing playing("inward:garden", seed);
        hold_shrink(playing.game(), 10);
        playing.run("hold none 60");
        for (int level = 0; level < 10; ++level) {
            const std::string left = format_path(playing.player().eye.chunk->path());
            tap(playing.game(), Action::grow);
            BOOST_TEST((in_plain_sight(playing, left) && faces(playing, left)),
                       "seed " << seed << ", level " << level);
        }
    }
}

BOOST_AUTO_TEST_CASE(dive_into_any_everyday_block_keeps_meeting_new_kinds) {
    const Playing playing("test:empty");
    playing.run("still on");
    int seed = 0;
    int repeats = 0;
    for (const char* const name :
         {"grass", "dirt", "wood", "leaves", "stone", "water", "flower", "sand", "snow", "lamp",
          "planks", "brick", "fur", "paint#3080ff", "gel#40c040", "mist#c060c0"}) {
        const auto stand_before_it = [&] {
            playing.run(concat("set 888_888 inward:", name), "goto 888_88b", "look 0 0");
        };
        stand_before_it();
        tap(playing.game(), Action::shrink);
        const Kinds tapped = tap_at_random(playing.game(), Random(++seed), taps_in_a_run);
        BOOST_TEST(tapped.fewest_in(taps_in_a_run) >= 7U, name);
        repeats += tapped.repeats();
        stand_before_it();
        BOOST_TEST(hold_shrink(playing.game(), 20).fewest_in(20) >= 9U, name);
    }
    BOOST_TEST(repeats <= seed * taps_in_a_run / 5);
}

BOOST_AUTO_TEST_CASE(tap_at_a_tree_in_the_air_stays_beside_it_until_a_step) {
    const Playing playing("test:empty");
    playing.run("set 888_888 inward:tree", "fill 888 060 f6f test:plain", "goto 888_88b",
                "mode walk", "look 0 0", "hold shrink 2", "hold none 300");
    BOOST_TEST(playing.where().starts_with("888_888_"));
    playing.run("hold back 30", "hold none 300");
    BOOST_TEST(!playing.where().starts_with("888_888_"));
}

BOOST_AUTO_TEST_CASE(held_dive_turns_to_what_is_new_unless_the_mouse_has_just_moved) {
    const auto second_block = [](bool steered) {
        const Playing playing("test:empty");
        playing.run("set 888_888 inward:mineral#808080", "goto 888_88b", "look 0 0",
                    "hold shrink 60", "fill 888_888 111 eee test:plain",
                    "fill 888_888 222 ddd core:air", "fill 888_888 111 ee1 inward:mineral#808080",
                    "set 888_888_d88 inward:amber");
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            const double yaw = tick % 2 * 0.5;
            if (steered) playing.game().simulation().look(yaw, 0);
            playing.game().tick({{Action::shrink}, {}});
            if (steered)
                BOOST_TEST_REQUIRE((playing.player().yaw == yaw && playing.player().pitch == 0));
        }
        return playing.game().catalog()[kind_around(playing.game()).value()].name;
    };
    BOOST_TEST(second_block(false) == "inward:amber");
    BOOST_TEST(second_block(true) == "inward:mineral");
}

BOOST_AUTO_TEST_CASE(home_and_retrace_fly_a_hundred_levels_in_about_five_seconds) {
    const Playing playing("inward:gallery");
    const auto seconds_for = [&](const char* command) {
        const std::uint64_t before = playing.game().simulation().clock().ticks;
        playing.run(command);
        return static_cast<double>(playing.game().simulation().clock().ticks - before) /
               ticks_per_second;
    };
    const Depth first = playing.player().depth();
    playing.run("set 83a inward:stone", "look 0 0", "dive 100");
    const std::string below = to_line(playing.run("where"));
    const double up = seconds_for("home");
    BOOST_TEST((up > 2 && up < 5.5), up);
    BOOST_TEST((playing.player().depth() == first && playing.player().size == 0));
    // A second press has nowhere to go, and so keeps the way back.
    BOOST_TEST(seconds_for("home") == 0);
    const double down = seconds_for("retrace");
    BOOST_TEST((down > 2 && down < 5.5), down);
    BOOST_TEST(to_line(playing.run("where")) == below);

    playing.run(concat("goto ", format_path(Path(1000, Step(8, 8, 8)))));
    BOOST_TEST(seconds_for("home") < 7.5);
    BOOST_TEST(playing.player().depth() == first);
}

BOOST_AUTO_TEST_CASE(home_from_above_is_where_the_first_size_was_left) {
    const Playing playing("inward:flat");
    playing.run("hold forward 200", "hold none 60");
    const std::string home = playing.where();
    playing.run("hold grow 150", "hold none 300", "hold left 40", "hold grow 20", "save", "load",
                "home");
    BOOST_TEST(playing.where() == home);
    BOOST_TEST(playing.player().size == 0);

    playing.run("rise 1", "waypoint set up", "home", "hold forward 200", "hold none 60");
    const std::string before_the_jump = playing.where();
    playing.run("waypoint go up", "home");
    BOOST_TEST(playing.where() == before_the_jump);
}

BOOST_AUTO_TEST_CASE(home_goes_with_a_block_that_is_carried) {
    const Playing playing("inward:flat");
    playing.run("hold none 60");
    Path block = playing.player().eye.chunk->path();
    const Vec3 offset = playing.player().eye.offset;
    const std::string from = format_path(block);
    playing.run("set " + from + "_fff inward:brick", "rise 1", "carry " + from, "save", "load");
    block.back() = Step(block.back().xyz() + Int3(0, 5, 0));
    playing.run("carry put " + format_path(block), "home");
    BOOST_TEST(format_path(playing.player().eye.chunk->path()) == format_path(block));
    BOOST_TEST(glm::distance(playing.player().eye.offset, offset) < 0.1);
}

BOOST_AUTO_TEST_CASE(growing_never_turns_the_head_against_the_mouse) {
    const Playing playing("inward:flat");
    playing.run("look 0 -40", "dive 3", "hold grow 58", "look 90 60", "hold grow 20");
    BOOST_TEST(playing.player().yaw == 90);
    BOOST_TEST(playing.player().pitch == 60);
}

BOOST_AUTO_TEST_CASE(tap_ends_facing_a_room_from_whichever_side_it_came) {
    for (const char* const pitch : {"-80", "-40", "0", "40", "80"}) {
        const Playing playing("test:empty");
        playing.run("fill 888 000 fff inward:plasma#802010", "fill 888 111 eee core:air",
                    "goto 888_888", concat("look 20 ", pitch), "hold shrink 2", "hold none 70");
        const Vec3 middle = Vec3(8, 6.5, 8) - playing.player().eye.offset;
        BOOST_TEST(glm::dot(glm::normalize(middle), playing.player().look()) > 0.93,
                   "from " << pitch << ": " << to_line(playing.run("where")));
    }
}

BOOST_AUTO_TEST_CASE(block_placed_in_a_cave_lies_by_the_surface_that_is_aimed_at) {
    const Playing playing("test:empty");
    playing.run("set 888_888 inward:dirt", "goto 888_888_8a8");
    Random random(1);
    double gaps = 0;
    constexpr int tries = 200;
    for (int tried = 0; tried < tries; ++tried) {
        playing.game().simulation().look(random.below(360), random.below(120) - 60);
        const Player& player = playing.player();
        world::Vicinity vicinity(playing.game().world(), player.eye.chunk);
        const RayHit hit =
            cast_ray(vicinity, {player.eye.offset, player.look(), 8}).value_or(RayHit());
        if (hit.distance < 2) continue;
        const Box box = aim(player, vicinity, false).value().free.value().box();
        const Vec3 aimed = player.eye.offset + player.look() * hit.distance;
        gaps += glm::distance(aimed, glm::clamp(aimed, box.low, box.high));
    }
    BOOST_TEST(gaps > 0);
    BOOST_TEST(gaps / tries < 0.7);
}

BOOST_AUTO_TEST_CASE(body_hangs_in_a_room_until_it_moves_and_home_is_the_view_it_left) {
    const Playing playing("inward:flat");
    playing.run("look 30 -50", "hold none 60");
    const std::string first = to_line(playing.run("where"));
    playing.run("hold shrink 2", "hold none 70");
    const std::string arrived = to_line(playing.run("where"));
    playing.run("hold none 120");
    BOOST_TEST(to_line(playing.run("where")) == arrived);
    BOOST_TEST(!playing.player().on_ground);
    playing.run("hold left 2", "hold none 120");
    BOOST_TEST(playing.player().on_ground);
    playing.run("home", "hold none 30");
    BOOST_TEST(to_line(playing.run("where")) == first);
}

BOOST_AUTO_TEST_CASE(growing_and_shrinking_again_comes_back_to_the_build_that_was_aimed_at) {
    const Playing playing("test:empty");
    playing.run("fill 888 000 f7f test:plain", "set 888_888_205 inward:brick", "goto 888_888_21b",
                "look 0 -10", "hold grow 2", "hold none 70", "hold shrink 2", "hold none 70");
    world::Vicinity vicinity(playing.game().world(), playing.player().eye.chunk);
    BOOST_TEST(playing.game().catalog()[aim(playing.player(), vicinity, false).value().seen].name ==
               "inward:brick");
}

BOOST_AUTO_TEST_CASE(third_tap_at_the_sky_from_mid_air_goes_to_something) {
    const Playing playing("test:empty");
    playing.run("set 886 inward:opal#3080ff", "goto 888");
    for (int taps = 1; taps <= 3; ++taps) {
        playing.run("look 0 70", "hold shrink 2", "hold none 59");
        BOOST_TEST(playing.where().starts_with("888_") == (taps < 3),
                   taps << ": " << playing.where());
    }
}

BOOST_AUTO_TEST_CASE(flight_goes_on_the_same_after_a_save_and_a_load) {
    const auto arrival = [](bool reloads) {
        const Playing playing;
        playing.run("dive 12");
        playing.game().simulation().fly_home();
        for (int tick = 0; tick < 50; ++tick) playing.game().tick({});
        if (reloads) playing.run("save", "load");
        BOOST_TEST(playing.game().simulation().autopilot_running());
        for (int tick = 0; tick < 200; ++tick) playing.game().tick({});
        return to_line(playing.run("where"));
    };
    BOOST_TEST(arrival(true) == arrival(false));
}

BOOST_AUTO_TEST_CASE(one_thing_has_one_name_and_none_is_air) {
    const Playing playing("test:empty");
    const Catalog& catalog = playing.game().catalog();
    const auto aimed_name = [&] {
        Vicinity vicinity(playing.game().world(), playing.player().eye.chunk);
        return catalog.title(aim(playing.player(), vicinity, false).value().seen);
    };
    playing.run("set 888_888_888 inward:gold", "goto 888_88b", "look 0.5 0.5");
    BOOST_TEST(aimed_name() == "gold");
    playing.run("set 888_888 inward:flake", "look 0 0");
    BOOST_TEST(aimed_name() == "snowflake");
    BOOST_TEST(mentions(to_line(playing.run("hold shrink 60")), "Discovered: snowflake"));
    BOOST_TEST(playing.run("where").at("breadcrumb").get<std::string>().ends_with("snowflake"));
}

BOOST_AUTO_TEST_CASE(scale_is_told_against_the_first_size) {
    for (const auto& [levels, label] :
         std::to_array<std::pair<int, std::string_view>>({{0, "first size"},
                                                          {-2, "256 times larger"},
                                                          {3, "4,096 times smaller"},
                                                          {5, "1 million times smaller"},
                                                          {7, "268 million times smaller"},
                                                          {12, "281 trillion times smaller"},
                                                          {100, "10^120 times smaller"}}))
        BOOST_TEST(scale_label(levels) == label);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
