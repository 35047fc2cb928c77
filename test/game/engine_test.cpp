#include "inward/engine/engine.hpp"

#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(engine_tests)

struct Embedded {
    TemporaryFolder folder;
    EngineSetup setup{.save = folder.path() / "a b.inward", .seed = "7", .world = "inward:garden"};
};

BOOST_FIXTURE_TEST_CASE(library_sees_the_world_that_the_game_does, Embedded) {
    Engine engine(setup);
    const Reply listed = Playing("inward:garden", 7).run("list 87a_777");
    BOOST_TEST(engine.inside("87A_777") == listed["blocks"].get<std::vector<std::string>>());
    BOOST_TEST(engine.block("87a_777_123") ==
               listed["blocks"][1 + 16 * 3 + 256 * 2].get<std::string>());
}

BOOST_FIXTURE_TEST_CASE(library_keeps_just_what_was_saved, Embedded) {
    {
        Engine engine(setup);
        engine.set("111_222", "inward:clay#ff00ff");
        BOOST_TEST(!std::filesystem::exists(setup.save));
        engine.save();
        engine.set("111_222", "inward:lamp");
        Engine moved = std::move(engine);
        moved.load();
        BOOST_TEST(moved.block("111_222") == "inward:clay#ff00ff");
        moved.set("111_222", "inward:gold");
    }
    BOOST_TEST(Engine({setup.save}).command("get 111_222") ==
               R"({"ok":true,"block":"inward:clay#ff00ff"})");
}

BOOST_FIXTURE_TEST_CASE(library_takes_its_arguments_as_text_and_names_what_is_wrong, Embedded) {
    Engine engine(setup);
    write_file(folder.path() / "path", "111");
    BOOST_CHECK_THROW(engine.block(concat('@', (folder.path() / "path").string())),
                      std::runtime_error);
    BOOST_TEST(mentions(error_of([&] { engine.set("111", "inward:nope"); }), "inward:nope"));
    BOOST_TEST(mentions(error_of([&] { engine.load(); }), "nothing to load"));
    BOOST_TEST(mentions(engine.command("fly away"), R"("ok":false)"));
    BOOST_TEST(mentions(error_of([&] { Engine(setup, folder.path() / "nowhere"); }), "nowhere"));
    setup.threads = 0;
    BOOST_TEST(mentions(error_of([&] { Engine{setup}; }), "threads"));
}

BOOST_AUTO_TEST_CASE(the_engine_names_what_it_ignores) {
    const TemporaryFolder folder;
    write_pack(make_pack("mine", {{"recipes.toml.txt", ""}}), folder / "mine");
    const Engine engine(
        {.seed = "inward:flat/1/888", .world = "inward:flat", .packs = {folder / "mine"}});
    BOOST_TEST_REQUIRE(engine.warnings().size() == 2U);
    BOOST_TEST(mentions(engine.warnings()[0], "bad address"));
    BOOST_TEST(mentions(engine.warnings()[1], "recipes.toml.txt"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
