#include "inward/client/settings/hints.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(settings_tests)

BOOST_AUTO_TEST_CASE(every_setting_and_every_key_reads_back_from_the_file) {
    const TemporaryFolder folder;
    Settings changed{"high", 0.75, 35, 92.5, true, true, 0, 250, true, 0.5, {}};
    for (int key = 2; key < key_count; ++key)
        changed.keys.bind(Control{key % control_count}, Key{key});
    UserFiles(folder / "new").change_settings(changed);
    BOOST_CHECK(UserFiles(folder / "new").settings() == changed);
    for (const Preference& preference : preferences())
        BOOST_TEST(preference.text_in(changed) != preference.text_in({}), preference.name);
    for (int key = 0; key < key_count; ++key) BOOST_CHECK(parse_key(name_of(Key{key})) == Key{key});
}

BOOST_AUTO_TEST_CASE(settings_as_notepad_saves_them_read_the_same) {
    const Settings read = parse_settings(
        "\xef\xbb\xbfquality = \"LOW\"\r\n[keys]\r\nshrink = \"Q\"\r\nslot_1 = 0\r\n", "");
    BOOST_TEST((read.quality == "low" && name_of(read.keys[Control::shrink]) == "q"));
    BOOST_TEST(name_of(read.keys[Control::slot_1]) == "0");
}

BOOST_AUTO_TEST_CASE(broken_file_names_its_line_gives_defaults_and_is_never_written_over) {
    const TemporaryFolder folder;
    for (const char* const mistake :
         {"\nvolume = = 3", "\nvolume = 101", "\nvolum = 3", "\nquality = 'ultra'",
          "\ninvert = [1]", "[keys]\njump = 'nokey'", "[keys]\nfly = 'f'",
          "[keys]\njump = 'escape'", "keys.jump = 'j'\nkeys.grow = 'j'"}) {
        const std::string text = concat("field_of_view = 90\n", mistake);
        write_file(folder / "settings.toml", text);
        UserFiles user(folder.path());
        BOOST_TEST(mentions(user.problem(), "settings.toml:3: "));
        BOOST_CHECK(user.settings() == Settings());
        user.settings().volume = 5;
        BOOST_TEST(mentions(error_of([&] { user.keep_settings(); }), "not kept"));
        user.keep_settings();
        BOOST_TEST(read_file(folder / "settings.toml", 999) == text);
    }
}

BOOST_AUTO_TEST_CASE(file_that_breaks_during_play_is_not_written_over_either) {
    const TemporaryFolder folder;
    UserFiles user(folder.path());
    write_file(folder / "settings.toml", "oops");
    BOOST_TEST(mentions(error_of([&] { user.change_settings({}); }), "settings.toml:1: "));
}

BOOST_AUTO_TEST_CASE(changing_a_setting_keeps_the_players_comments_and_later_edits) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / "settings.toml";
    UserFiles user(folder.path());
    write_file(file, "# the baby sleeps\nvolume = 5 # at most\nkeys.jump = 'j' # left hand\n# end");
    for (const double degrees : {80, 90}) {
        user.settings().field_of_view = degrees;
        user.keep_settings();
    }
    const std::string text = read_file(file, 9999);
    BOOST_TEST(mentions(text, "100%.\n# the baby sleeps\nvolume = 5 # at most\n\n"));
    BOOST_TEST(text.ends_with("\"\n# left hand\n# end\n"), text);
    const Settings read = UserFiles(folder.path()).settings();
    BOOST_TEST((read.field_of_view == 90 && name_of(read.keys[Control::jump]) == "j"));
}

BOOST_AUTO_TEST_CASE(binding_a_key_that_is_taken_swaps_the_two) {
    Bindings keys;
    keys.bind(Control::shrink, parse_key("x"));
    BOOST_TEST(name_of(keys[Control::grow]) == "z");
    BOOST_CHECK(keys.control_for(Key::right_shift) == Control::sneak);
    for (int action = 0; action < std::ssize(action_names); ++action)
        BOOST_CHECK(action_of(parse_control(action_names[action])) == Action{action});
}

BOOST_AUTO_TEST_CASE(hint_shows_when_it_is_needed_and_is_gone_for_good_once_used) {
    const Playing playing;
    const auto hint = [&] {
        const Hint* const shown = hint_for(playing.game(), UserFiles(playing.folder / "user"));
        return shown == nullptr ? "" : shown->name;
    };
    const auto press = [&](Control control) {
        UserFiles user(playing.folder / "user");
        note_use(control, playing.game(), user);
    };
    press(Control::grow);
    BOOST_TEST(hint() == "shrink");
    press(Control::shrink);
    BOOST_TEST(hint().empty());
    playing.run("dive 1");
    BOOST_TEST(hint() == "grow");
    press(Control::grow);
    BOOST_TEST(hint().empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
