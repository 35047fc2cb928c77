#include "inward/generation/lua/script_host.hpp"

#include "scripts.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(script_host_tests)

BOOST_AUTO_TEST_CASE(shapes_cover_the_cells_that_geometry_says) {
    BOOST_TEST(Script("chunk:box(20, 2, 3, 14, 1, -5, 'mod:b')").count("mod:b") == 2 * 2 * 4);
    // The lattice points within 3 of the origin number 123 (OEIS A000605).
    BOOST_TEST(Script("chunk:sphere(8, 8, 8, 3, 'mod:b')").count("mod:b") == 123);
    BOOST_TEST(Script("chunk:line(2, 8, 8, 11, 8, 8, 1, 'mod:b')").count("mod:b") == 10 * 5 + 2);
    BOOST_TEST(
        Script("chunk:set(1, 1, 1, 'mod:a') chunk:fill('mod:b', 'core:air')").count("mod:b") ==
        4095);
    BOOST_TEST(Script("chunk:box(0, 0, 0, 15, 5, 15, 'mod:a') chunk:coat(2, 'core:air', 'mod:b')")
                   .count("mod:b") == 512);
    BOOST_TEST(Script("chunk:box(0, 0, 0, 3, 5, 3, 'mod:a') chunk:sprout(1, 'mod:a', 'mod:b')")
                   .count("mod:b") == 16);
    BOOST_TEST(std::abs(Script("chunk:scatter(0.25, 'mod:b')").count("mod:b") - 1024) < 100);
    // A tree that joins 64 rooms has 63 corridors, and each of these is 2×2×2.
    BOOST_TEST(Script("chunk:maze('mod:b')").count("mod:b") == (64 + 63) * 8);
}

BOOST_AUTO_TEST_CASE(erosion_wears_only_the_open_sides) {
    Script script("chunk:fill('mod:b') chunk:erode(8, 0, 2, 2)");
    script.around.neighbours.values.fill(script.catalog.parse("mod:a"));
    BOOST_TEST(script.count("core:air") == 0);
    script.around.neighbours[Int3(1, 0, 0)] = air_cell;
    BOOST_TEST(script.count("core:air") == 512);
    BOOST_CHECK(script.run().blocks[Step(14, 3, 3)] == air_cell);
}

BOOST_AUTO_TEST_CASE(only_a_script_that_asks_nothing_is_the_same_everywhere) {
    BOOST_TEST(Script("chunk:box(1, 1, 1, 2, 2, 2, chunk:block())").run().same_everywhere);
    for (const char* const question :
         {"random()", "placed()", "ancestor(1)", "neighbour(1, 0, 0)", "exposed(0, 1, 0)",
          "shared(0, 0, 1)", "noise_at(4, 0, 1, 1, 1)", "scatter(0.5, 'mod:b')", "maze('mod:b')",
          "noise(4, 0, 0, 1, 'mod:b')", "erode(4, 0, 1, 1)", "coat(1, 'core:air', 'mod:b')",
          "sprout(0.5, 'mod:a', 'mod:b')"}) {
        BOOST_TEST(!Script(concat("chunk:", question)).run().same_everywhere, question);
    }
}

BOOST_AUTO_TEST_CASE(script_errors_name_file_and_line) {
    BOOST_TEST(mentions(error_running("\nlocal = 1"), "mod/a.lua:3: "));
    BOOST_TEST(mentions(error_running("\n\nchunk:fill('mod:nothing')"),
                        "mod/a.lua:4: unknown block 'mod:nothing'"));
    BOOST_TEST(mentions(error_running("chunk:neighbour(3, 0, 0)"), "a.lua:2: bad argument #1"));
    BOOST_TEST(
        mentions(error_running("chunk:sphere(0/0, 0, 0, 1, 'mod:b')"), "a.lua:2: bad argument #1"));
    BOOST_TEST(mentions(error_running("chunk.fill('mod:b')"),
                        "a.lua:2: call a chunk's methods with a colon"));
    BOOST_TEST(mentions(error_running("require 'mod:../x'"), "a.lua:2: there is no script"));
    BOOST_TEST(mentions(error_running("error({})"), "mod/a.lua: an error that is not text"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
