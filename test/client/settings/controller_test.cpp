#include "inward/client/settings/controller.hpp"

#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(controller_tests)

using namespace std::chrono_literals;

struct Pad {
    std::optional<Event> push(Button button, double pressure, bool on_screen = false) {
        state[button] = pressure;
        controller.follow(state);
        return controller.next_event(on_screen, now);
    }

    Controller controller;
    PadState state;
    Controller::Time now;
};

BOOST_FIXTURE_TEST_CASE(trembling_trigger_shrinks_once_and_its_release_ends_what_it_began, Pad) {
    BOOST_TEST(!push(Button::right_trigger, 0.2));
    BOOST_CHECK(push(Button::right_trigger, 0.5).value().control == Control::shrink);
    for (const double pressure : {0.4, 0.5, 1.0})
        BOOST_TEST(!push(Button::right_trigger, pressure));
    push(Button::view, 1);
    const Event released = push(Button::right_trigger, 0).value();
    BOOST_CHECK(released.kind == Event::Kind::release && released.control == Control::shrink);
    BOOST_CHECK(push(Button::right_trigger, 1).value().control == Control::dive);
    BOOST_TEST(Controller::label_of(Control::dive) == "View+RT");
}

BOOST_FIXTURE_TEST_CASE(held_direction_repeats_on_a_screen_until_it_is_let_go, Pad) {
    BOOST_TEST(push(Button::down, 1, true).value().presses(Key::down));
    BOOST_TEST(!controller.next_event(true, now += 300ms));
    BOOST_TEST(controller.next_event(true, now += 150ms).value().repeated);
    push(Button::down, 0, true);
    BOOST_TEST(!controller.next_event(true, now += 1s));
}

BOOST_FIXTURE_TEST_CASE(stick_turns_by_the_time_and_not_while_it_rests, Pad) {
    state.right_stick = {0.1, -0.1};
    controller.follow(state);
    BOOST_CHECK(controller.take_motion(now += 50ms) == glm::dvec2(0));
    state.right_stick = {1, 0};
    controller.follow(state);
    double pixels = 0;
    for (int frame = 0; frame < 50; ++frame) pixels += controller.take_motion(now += 20ms).x;
    BOOST_TEST(std::abs(pixels * 0.12 - 180) < 0.01);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
