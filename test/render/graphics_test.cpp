#include "inward/render/graphics.hpp"

#include "inward/core/text.hpp"
#include "support/drawing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(graphics_tests)

/// A machine whose frames cost what their rays do.
struct Machine {
    /// Returns each choice that it went through.
    std::vector<std::string> play(int frames, Size window = {}) {
        std::vector<std::string> choices;
        for (int frame = 0; frame < frames; ++frame) {
            const Graphics now = graphics.graphics();
            const std::string name = concat(now.quality.name, ' ', now.render_scale);
            if (choices.empty() || choices.back() != name) choices.push_back(name);
            const double cost = seconds_on_low * now.render_scale * now.render_scale *
                                window.height / 720 * window.width / 1280 *
                                low_quality.opening_pixels / now.quality.opening_pixels;
            graphics.note_frame(frame % 50 == 7 ? 0.5 : cost, window);
        }
        return choices;
    }

    double seconds_on_low;
    AutoGraphics graphics;
};

BOOST_AUTO_TEST_CASE(automatic_graphics_settle_on_what_runs_smoothly_despite_hitches) {
    const auto chosen = [](bool software, int threads, double seconds) {
        return Machine{seconds, {software, threads}}.play(2000).back();
    };
    BOOST_TEST(chosen(false, 8, 0.001) == "high 1");
    BOOST_TEST(chosen(false, 2, 0.001) == "medium 1");
    BOOST_TEST(chosen(false, 8, 0.007) == "medium 1");
    BOOST_TEST(chosen(true, 2, 0.1) == "low 0.5");
    BOOST_TEST(chosen(true, 2, 0.4) == "low 0.35");
}

BOOST_AUTO_TEST_CASE(larger_window_lowers_the_render_scale_before_the_preset) {
    Machine machine{0.006, {false, 2}};
    BOOST_TEST(machine.play(500).size() == 1U);
    BOOST_TEST(join(machine.play(500, {1920, 1080}), ", ") == "medium 1, medium 0.85, medium 0.7");
    BOOST_TEST(machine.play(500).back() == "medium 1");
}

BOOST_AUTO_TEST_CASE(preset_that_was_too_slow_is_tried_ever_more_rarely) {
    // There is room on medium, but high's first rung costs far more than that suggests.
    AutoGraphics graphics(false, 8);
    int tries = 0;
    bool high = false;
    for (int frame = 0; frame < 10 * 60 * 60; ++frame) {
        const bool was_high = std::exchange(high, graphics.graphics().quality.name == "high");
        tries += high && !was_high ? 1 : 0;
        graphics.note_frame(high ? 0.025 : 0.008, {});
    }
    BOOST_TEST((tries >= 2 && tries <= 6), tries);
}

BOOST_FIXTURE_TEST_CASE(failed_call_is_reported_and_a_picture_past_the_drivers_limit_is_refused,
                        PlainOpenGl) {
    const Playing playing("test:empty");
    Photographer photographer(playing.game());
    Scene scene;
    compose_scene(playing.game(), 0, scene);
    photographer.renderer().draw(scene, small);
    glEnable(GL_TEXTURE_2D_ARRAY);
    BOOST_TEST(mentions(error_of([&] { photographer.renderer().draw(scene, small); }),
                        "OpenGL gave error 0x500"));
    BOOST_TEST(mentions(error_of([&] {
                            photographer.renderer().draw(scene, {1 << 20, 2});
                        }),
                        "cannot draw a picture of"));
    photographer.renderer().draw(scene, small);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
