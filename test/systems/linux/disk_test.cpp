#include <functional>

#include <sys/syscall.h>
#include <unistd.h>

#include "inward/client/settings/user_files.hpp"
#include "inward/game/replay/recorder.hpp"
#include "support/playing.hpp"

namespace {
thread_local std::function<void(int descriptor)> before_each_sync;
}

// Takes the place of the C library's, for the whole of the test program.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
    if (before_each_sync) before_each_sync(descriptor);
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

namespace inward::test {
BOOST_AUTO_TEST_SUITE(disk_tests)

// A loss of power keeps only bytes that were synced, under either the old names or the new.
BOOST_AUTO_TEST_CASE(new_settings_are_on_the_disk_before_they_take_the_place_of_the_old) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / "settings.toml";
    constexpr std::size_t longest = 1 << 16;
    write_file(file, "volume = 1\n");
    UserFiles user(folder.path());
    std::string synced;
    std::string named_meanwhile;
    before_each_sync = [&](int descriptor) {
        synced = read_file(concat("/proc/self/fd/", descriptor), longest);
        named_meanwhile = read_file(file, longest);
    };
    user.settings().volume = 2;
    user.keep_settings();
    before_each_sync = nullptr;
    BOOST_TEST(named_meanwhile == "volume = 1\n");
    BOOST_TEST(synced == read_file(file, longest));
    BOOST_TEST(UserFiles(folder.path()).settings().volume == 2);
}

// Windows forbids the question mark, which SQLite would take for the start of a URI's options.
BOOST_AUTO_TEST_CASE(save_may_have_a_question_mark_in_its_name) {
    Playing playing("test:empty");
    const std::filesystem::path file = playing.folder / "Мой мир?%41#'.inward";
    playing.setup.save = file;
    playing.restart();
    playing.run("set 111 test:red#1", "save", "set 111 test:red#2", "save");
    playing.restart();
    BOOST_TEST(exists(file));
    BOOST_TEST(playing.get("111") == "test:red#2");
}

BOOST_AUTO_TEST_CASE(recording_onto_a_full_disk_says_so) {
    const Playing playing("test:empty");
    BOOST_TEST(
        mentions(error_of([&] { Recorder(playing.console(), "/dev/full"); }), "No space left"));
}

BOOST_AUTO_TEST_CASE(names_in_a_pack_that_differ_only_by_case_are_warned_of) {
    const TemporaryFolder folder;
    const std::array folders{folder / "mine"};
    write_pack(make_pack("mine", {{"blocks.toml", ""}, {"Blocks.toml", ""}}), folders[0]);
    InputWarnings warnings;
    Resources().packs(folders, warnings);
    BOOST_TEST_REQUIRE(warnings.size() == 1U);
    BOOST_TEST(mentions(warnings.begin()->text(), "has this name but for its letter case"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
