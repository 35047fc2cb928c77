#include "inward/script/script_host.hpp"

#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(script_host_tests)

/// A block whose interior is `body`, which starts on line 2 of its file.
struct Script {
    explicit Script(const std::string& body)
        : catalog({make_pack("mod", {{"blocks.toml", "a = { interior = 'a.lua' }\nb = {}"},
                                     {"lib.lua", "return { count = 0 }"},
                                     {"a.lua", "return function(chunk)\n" + body + "\nend"}})}),
          host(catalog) {
        around.neighbours[Int3(0)] = catalog.parse("mod:a");
    }

    Interior run() { return host.run(around); }
    int count(const std::string& name) {
        int found = 0;
        for (const CellMask::Row row :
             run().blocks.where([&](Cell cell) { return catalog.name(cell) == name; }).rows) {
            found += std::popcount(row);
        }
        return found;
    }

    Catalog catalog;
    ScriptHost host;
    Surroundings around;
};

std::string error_running(const std::string& body) {
    return error_of([&] { Script(body).run(); });
}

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

BOOST_AUTO_TEST_CASE(scripts_reach_nothing_outside) {
    BOOST_TEST(error_running(R"(
        assert(not (os or io or ffi or debug or jit or package or load or loadstring or dofile or
                    loadfile or getfenv or setfenv or collectgarbage or newproxy or coroutine or _G))
        assert(not (string.dump or ("").dump or getmetatable("") or getmetatable(chunk))))") ==
               "no error");
    const std::string error = error_of([] {
        ScriptHost(Catalog({make_pack("mod", {{"a.lua", "\x1bLJ\x02"}})}));
    });
    BOOST_TEST(mentions(error, "mod/a.lua: attempt to load chunk with wrong mode"));
}

BOOST_AUTO_TEST_CASE(runaway_scripts_are_stopped_even_inside_pcall) {
    BOOST_TEST(
        mentions(error_running("while true do end"), "a.lua:2: stopped at the limit of 2000000"));
    BOOST_TEST(mentions(error_running("while true do pcall(function() while true do end end) end"),
                        "limit of 2000000"));
    BOOST_TEST(mentions(error_running("for _ = 1, 3000 do chunk:scatter(0.5, 'mod:b') end"),
                        "limit of 2000000"));
    BOOST_TEST(mentions(error_running("pcall(string.rep, 'x', 1e9)"),
                        "a.lua: stopped at the limit of 16 MB"));
    BOOST_TEST(
        mentions(error_running("local function f() return 1 + f() end f()"), "stack overflow"));
}

BOOST_AUTO_TEST_CASE(nothing_survives_from_one_run_to_the_next) {
    Script script(R"(
        local lib = require "mod:lib"
        assert(seen == nil and math.seen == nil and lib.count == 0 and require("mod:lib") == lib)
        seen, math.seen, lib.count = true, true, 1
        chunk:fill("mod:b"))");
    BOOST_TEST(script.count("mod:b") == chunk_cells);
    BOOST_TEST(script.count("mod:b") == chunk_cells);
}

BOOST_AUTO_TEST_CASE(pairs_and_tostring_are_the_same_in_every_run) {
    BOOST_TEST(mentions(error_running(R"(
        local keys = { tostring({}) }
        for key in pairs({ b = 1, a = 1, [10] = 1, [2] = 1, [true] = 1, c = 1 }) do
            keys[#keys + 1] = tostring(key)
        end
        error(table.concat(keys, " ")))"),
                        "table 2 10 a b c true"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
