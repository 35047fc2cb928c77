// Rule 5: a block seen from afar looks like what is inside it.
#include "inward/client/game_scene.hpp"
#include "support/drawing.hpp"
#include "support/scenes.hpp"

namespace inward::test {
BOOST_FIXTURE_TEST_SUITE(seams_tests, PlainOpenGl)

constexpr Size tiny{192, 108};

/// Returns the reference.
Picture check_against_reference(Game& game) {
    Photographer photographer(game);
    Picture reference = reference_picture(game, tiny, 2);
    for (const auto& [quality, most] :
         {std::pair(high_quality, 6), {medium_quality, 10}, {low_quality, 16}})
        BOOST_TEST(mean_difference(settled_picture(game, photographer, quality, tiny), reference,
                                   4) <= most);
    return reference;
}

void check_sights(bool interiors) {
    for (const Sight& sight : sights) {
        if (sight.interior != interiors) continue;
        BOOST_TEST_INFO_SCOPE(sight.name);
        const Playing playing;
        sight.visit(playing.game());
        BOOST_TEST(playing.player().depth() == sight.depth);
        const Picture reference = check_against_reference(playing.game());
        if (interiors) BOOST_TEST(contrast(reference) >= 25);
    }
}

BOOST_AUTO_TEST_CASE(open_sights_match_the_reference) {
    check_sights(false);
}

BOOST_AUTO_TEST_CASE(interiors_match_the_reference) {
    check_sights(true);
}

BOOST_AUTO_TEST_CASE(water_and_glass_match_the_reference_from_both_sides) {
    const Playing playing;
    playing.run("fill 87a 4a4 cbe inward:water", "fill 87a 6c9 7e9 inward:glass",
                "set 87a_9aa inward:lamp");
    for (const char* const eye : {"goto 87a_8dd", "goto 87a_8bd"}) {
        playing.run(eye, "look 0 -20");
        check_against_reference(playing.game());
    }
}

BOOST_AUTO_TEST_CASE(cave_in_a_buried_block_matches_the_reference) {
    const Playing playing;
    playing.run("goto 87a_858");
    check_against_reference(playing.game());
}

BOOST_AUTO_TEST_CASE(reference_is_the_same_on_any_number_of_threads) {
    const Playing playing;
    playing.run("set 87a_8a9_88f inward:lamp", "set 87a_8bb_888_888 inward:gold");
    BOOST_TEST(mean_difference(reference_picture(playing.game(), {70, 40}, 1),
                               reference_picture(playing.game(), {70, 40}, 3)) == 0);
}

Popping popping(bool blending) {
    const Playing playing;
    playing.game().set_quality(medium_quality);
    // The benchmark `popping` draws every frame.
    return popping_in_dive(playing.game(), small, 20, blending, 7);
}

BOOST_AUTO_TEST_CASE(nothing_pops_in_a_dive_of_twenty_levels) {
    const Popping worst = popping(true);
    BOOST_TEST(worst.mean < 1);
    BOOST_TEST(worst.tile <= 8);
}

BOOST_AUTO_TEST_CASE(dive_pops_with_blending_off) {
    BOOST_TEST(popping(false).shows());
}

BOOST_AUTO_TEST_CASE(palette_blends_on_the_way_into_a_block) {
    const Playing playing("test:empty");
    Game& game = playing.game();
    playing.run("set 888_886 inward:crystal", "look 0 0");
    const auto sky = [&] { return atmosphere_at(game.world(), game.view()).sky; };
    const Colour outside = sky();
    const Colour inside = game.catalog()[game.catalog().parse("inward:crystal")].sky.value();
    for (int tick = 0; tick < 3 * ticks_per_second / 2; ++tick) {
        const Colour before = sky();
        game.tick({{Action::shrink}, {}});
        BOOST_TEST(glm::distance(sky(), before) < 0.25F * glm::distance(inside, outside));
    }
    BOOST_TEST(glm::distance(sky(), inside) < 0.01F);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
