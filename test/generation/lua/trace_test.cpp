#include "inward/generation/lua/trace.hpp"

#include "inward/generation/lua/outline.hpp"
#include "scripts.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(trace_tests)

std::string lines_that_ran(const std::vector<bool>& ran) {
    std::string numbers;
    for (std::size_t line = 0; line < ran.size(); ++line) {
        if (ran[line]) numbers += concat(line, ' ');
    }
    return numbers;
}

BOOST_AUTO_TEST_CASE(trace_shows_the_lines_that_ran_and_what_they_asked) {
    Script script(R"(local lib = require 'lib'
        if chunk:ancestor(3) then
            chunk:neighbour(1, 0, 0)
        end
        chunk:exposed(0, 2, 0))");
    ScriptTrace trace;
    script.host.run(script.around, &trace);
    BOOST_TEST(lines_that_ran(trace.lines.at("mod:a.lua")) == "1 2 3 6 7 ");
    BOOST_TEST(lines_that_ran(trace.lines.at("mod:lib.lua")) == "1 ");
    BOOST_TEST((trace.ancestors == 0b100 && trace.neighbours.none() && !trace.own_block));
    BOOST_TEST((trace.exposed.count() == 1 && trace.exposed[Neighbourhood::index({0, 2, 0})]));

    // The next run is not traced unless that is asked for.
    script.around.ancestors[2] = air_cell;
    script.run();
    BOOST_TEST(!trace.lines.at("mod:a.lua")[4]);
}

BOOST_AUTO_TEST_CASE(tracing_changes_no_block_and_no_count) {
    Script script(
        "for n = 1, 20000 do\nif chunk:random() < 0.1 then\n"
        "chunk:set(n % 16, n % 13, n % 11, 'mod:b') end\nend");
    ScriptTrace trace;
    const Interior traced = script.host.run(script.around, &trace);
    BOOST_CHECK(traced.blocks == script.run().blocks);
    BOOST_TEST(traced.work == script.run().work);
}

BOOST_AUTO_TEST_CASE(traced_draw_is_foretold_for_any_seed) {
    Script script(
        "chunk:scatter(0.5, 'mod:a')\nchunk:fill(math.random() < 0.5 and 'mod:a' or 'mod:b')");
    ScriptTrace trace;
    script.host.run(script.around, &trace);
    BOOST_TEST_REQUIRE(trace.draws.size() == 2U);
    for (int seed = 1; seed < 20; ++seed) {
        script.around.seed = hash_of(seed);
        BOOST_TEST((script.count("mod:a") > 0) == (draw_at(hash_of(seed), trace.draws[1]) < 0.5));
    }
}

BOOST_AUTO_TEST_CASE(outline_has_the_lines_that_can_run_and_no_comment) {
    const ScriptOutline outline = outline_of(R"(local lib = require "t:lib" -- require(x)
        local function unused()
            return [==[a
                b]==]
        end

        return function(chunk)
            if lib then
                chunk:fill('t:a')
            else
                unused()
            end
        end)");
    BOOST_TEST(outline.code.at(1) == "local lib = require \"t:lib\" ");
    for (const int line : {1, 8, 9, 11}) BOOST_TEST(outline.functions.contains(line), line);
    for (const int line : {5, 6, 10, 12, 13}) BOOST_TEST(!outline.functions.contains(line), line);
    BOOST_TEST(outline.functions.at(9) == outline.functions.at(11));
    BOOST_TEST(outline.functions.at(9) != outline.functions.at(1));
    BOOST_TEST(join(outline.strings, "|") == "a\n                b|t:a|t:lib");
    BOOST_TEST((join(outline.required, "|") == "t:lib" && !outline.computes_requires));
    BOOST_TEST(outline_of("require('t:' .. name)").computes_requires);
    BOOST_TEST(outline_of("local = 'open").functions.empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
