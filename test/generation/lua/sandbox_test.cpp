#include "../../../src/generation/lua/sandbox.hpp"

#include "inward/core/hash.hpp"
#include "scripts.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(sandbox_tests)

BOOST_AUTO_TEST_CASE(scripts_reach_nothing_outside) {
    BOOST_TEST(error_running(R"(
        assert(_G.math and not (os or io or ffi or debug or jit or package or load or loadstring or
            dofile or loadfile or getfenv or setfenv or collectgarbage or gcinfo or newproxy or
            coroutine or module))
        assert(not (string.dump or ("").dump or getmetatable("") or getmetatable(chunk))))") ==
               "no error");
    const std::string error = error_of([] {
        ScriptHost(Catalog({make_pack("mod", {{"a.lua", "\x1bLJ\x02"}})}));
    });
    BOOST_TEST(mentions(error, "mod/a.lua:1: unexpected symbol"));
}

BOOST_AUTO_TEST_CASE(nothing_survives_from_one_run_to_the_next) {
    Script script(reporting(R"lua(
        local lib = require "mod:lib"
        assert(("").seen == nil and ("a"):upper() == "A" and seen == nil and unset == nil)
        assert(lib.count == 0 and require("mod:lib") == lib)
        seen, lib.count, string.upper = true, 1, nil
        for _, library in ipairs({ bit, math, string, table }) do
            assert(library.seen == nil)
            library.seen = true
        end
        for _, value in ipairs({ chunk, type, true, 1, "" }) do
            assert(not getmetatable(value) and not pcall(function() value.seen = true end))
        end
        assert(getmetatable(_G) == nil)
        setmetatable(_G, { __index = function() return true end })
        local weak = setmetatable({ {} }, { __mode = "v", __gc = error })
        for index = 1, 40 do local _ = ("x"):rep(1e5) .. index end
        return weak[1] ~= nil)lua"));
    for (int run = 0; run < 3; ++run) BOOST_TEST(result_of(script) == "true");
}

/// Alone, and wherever a script might hope to catch the error.
void check_stopped(const std::string& body, const std::string& limit) {
    for (const std::string& script :
         {body, "pcall(function() " + body + " end)",
          "xpcall(function() " + body + " end, function() return 1 end)",
          "xpcall(error, function() " + body + " end)"}) {
        const std::string error = error_running(script);
        BOOST_TEST(mentions(error, "a.lua:2: stopped at the limit of " + limit),
                   script << " gave " << error);
    }
}

BOOST_AUTO_TEST_CASE(endless_work_is_stopped) {
    for (const char* const body : {
             "while true do end",
             "::again:: goto again",
             "local function f() return f() end f()",
             "while true do pcall(error) end",
             "for _ = 1, 3000 do chunk:fill('mod:b') end",
             "local _ = ('a'):rep(40):find(('a*'):rep(20) .. 'b')",
             "local _ = ('a'):rep(1e6):gsub('.-b', '')",
             "for _ in ('('):rep(1e6):gmatch('%b()') do end",
             "local _ = ('a'):rep(4e6):find(('a'):rep(1e6) .. 'b', 1, true)",
             "local a, b = ('a'):rep(4e6), ('a'):rep(4e6 + 1) while a < b do end",
             "local s = ('1'):rep(1e6) while s + 0 do end",
             "local s = ('1'):rep(1e6) .. 'x' while not tonumber(s) do end",
             "while true do local _ = tostring(true), (''):rep(1e9) == '' and next({}) end",
             "table.insert({}, -2e9, 1)",
             "table.move({}, 1, 2e9, 2)",
             "local t = {('x'):rep(7000):byte(1, -1)} while true do table.sort(t) end",
             "local t = {('x'):rep(7000):byte(1, -1)} while next(t) do end",
             "local function f(...) while true do type(...) end end f(unpack({}, 1, 7000))",
         }) {
        const std::string error = error_running(body);
        BOOST_TEST(mentions(error, "a.lua:2: stopped at the limit of "), body << " gave " << error);
    }
    check_stopped("while true do end", "2000000 instructions");
    check_stopped("local _ = ('a'):rep(40):find(('a*'):rep(20) .. 'b')", "2000000 instructions");
}

BOOST_AUTO_TEST_CASE(eating_memory_is_stopped) {
    for (const char* const body : {
             "local _ = ('x'):rep(1e9)",
             "local s = 'x' while true do s = s .. s end",
             "local s = ('x'):rep(1e6) while true do local _ = s .. 'y' end",
             "local s = ('x'):rep(1e4) local _ = s:gsub('.', s)",
             "local s = ('x'):rep(1e6) local _ = table.concat({ s, s, s, s, s, s, s, s }, s) .. s",
             "local t while true do t = { t, 1, 2, 3, 4, 5, 6, 7 } end",
             "while true do local _ = { function() end, function() end } end",
             "local function f(...) while { ... } do end end f(unpack({}, 1, 7000))",
         }) {
        check_stopped(body, "16 MB");
    }
}

BOOST_AUTO_TEST_CASE(endless_recursion_is_stopped) {
    for (const char* const body : {
             "local function f() return 1 + f() end f()",
             "local function f() pcall(f) end f()",
             "local function f() xpcall(error, f) end f()",
             "local function f() string.gsub('a', '.', f) end f()",
             "local function f() table.sort({ 1, 2 }, f) end f()",
             "local _ = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }).x",
             "tostring(setmetatable({}, { __tostring = function(t) return (tostring(t)) end }))",
             "local _ = setmetatable({}, { __concat = function(a, b) return a .. b end }) .. 1",
         }) {
        check_stopped(body, "nested calls");
    }
    // Frames this large meet LuaJIT's own limit between two of our counts.
    for (int locals = 60; locals < 200; locals += 9) {
        std::string names = "a";
        for (int count = 1; count < locals; ++count) names += ",a";
        check_stopped("local function f() local " + names + " f() end f()", "nested calls");
    }
    BOOST_TEST(result_of("local function f(n) return n > 0 and 1 + f(n - 1) or 0 end "
                         "return f(8000)") == "8000");
}

BOOST_AUTO_TEST_CASE(tables_that_defeat_the_counts_are_stopped_too) {
    // Each new key makes LuaJIT rebuild the table: by copying it, or by counting its array.
    const std::string churn = "for i = 1, 1e9 do t[-i] = 1 t[size - i] = nil end";
    const std::array packs{make_pack(
        "mod", {{"copy.lua", "local t, size = {}, 4095 " + churn},
                {"count.lua", "local t, size = {}, 2 for i = 1, 1e5 do t[i] = 1 end " + churn}})};
    Sandbox sandbox(packs);
    const auto error_with = [&](const char* file, const Allowance& allowance) {
        return error_of([&] {
            sandbox.run(
                packs[0], file, [] {}, allowance);
        });
    };
    BOOST_TEST(
        mentions(error_with("copy.lua", {.allocation = 1 << 26}), "copy.lua:1: stopped, as"));
    BOOST_TEST(
        mentions(error_with("count.lua", {.processor_time = {}}), "count.lua:1: stopped, as"));
}

// Saves rest on the figures in the next two tests. They are the same in every build.

BOOST_AUTO_TEST_CASE(limits_strike_at_the_same_count_everywhere) {
    struct Limit {
        const char* step;
        int most;
    };
    for (const auto& [step, most] : {
             Limit{"", 1999977},
             Limit{"local _ = i % 7 + 2 ^ (i / 1e5) + math.floor(i / 3) + bit.band(i, 3)", 74080},
             Limit{"t[#t + 1] = { i, x = i, y = i, z = i, f = function() end }", 56679},
             Limit{"t['key' .. i .. ('x'):rep(500)] = i", 15897},
             Limit{"t['k' .. i % 50], t[{}] = i % 3 == 0 or nil, i < 9 or nil for _ in pairs(t) do "
                   "end",
                   8887},
             Limit{"pcall(string.gsub, 'a b c ' .. i, '(%w+) ', i % 9 == 0 and error or '%1')",
                   23241},
             Limit{"local function f(n) return n > 0 and 1 + f(n - 1) or 0 end f(i * 500)", 31},
         }) {
        Script script(concat("local t = {} for i = 1, ", most, " + (chunk:placed() and 1 or 0) do ",
                             step, " end"));
        // The later rounds meet the strings and the garbage of the earlier.
        for (int round = 0; round < 2; ++round) {
            script.around.placed = false;
            BOOST_TEST(error_of([&] { script.run(); }) == "no error", step);
            script.around.placed = true;
            BOOST_TEST(mentions(error_of([&] { script.run(); }), "stopped at the limit"), step);
        }
    }
}

BOOST_AUTO_TEST_CASE(results_are_the_same_everywhere) {
    const std::string survey = R"lua(
        local lines = {}
        local function note(ok, ...)
            for index = 1, select("#", ...) do
                local value = select(index, ...)
                lines[#lines + 1] = type(value) == "number" and ("%a"):format(value) or tostring(value)
            end
        end
        local numbers = { 0, 1, -1, 3, 0.1, -0.5, 1.5, 2.5, -7.3, 1e-310, 2^31 - 1, -2^31, 2^31, 2^32 + 2.5,
                          2^53, 2^63, -2^63, 2^64, 1e22, -1e300, 1/0, -1/0, 0/0, -(0/0) }
        local function survey(subject)
            for _, a in ipairs(numbers) do
                for _, b in ipairs(numbers) do note(pcall(subject, a, b)) end
            end
        end
        local function sample(library)
            for _, subject in pairs(library) do
                for index, a in ipairs(type(subject) == "function" and numbers or {}) do
                    note(pcall(subject, a, numbers[index * 7 % #numbers + 1]))
                    note(pcall(subject, math.random() * 8 - 2, math.random() * 8))
                end
            end
        end
        local function loop(from, to, step)
            local turns = 0
            for _ = from, to, step do
                turns = turns + 1
                if turns == 3 then break end
            end
            return turns
        end
    )lua";
    std::string results;
    for (const char* const part : {
             "sample(math) sample(bit)",
             "survey(function(a, b) return a + b, a - b, a * b, a / b, a % b, a % 4, a ^ b, -a "
             "end)",
             "survey(function(a, b) return 1 / (a * b), 1 / -a, a * b .. '', a < b, a >= b end)",
             "survey(function(a, b) return math.max(a, b), math.min(a, b), math.atan2(a * b, -b) "
             "end)",
             "survey(function(a, b) return loop(a, b, 1), loop(1, a, b), loop(a, 1, -b) end)",
             "survey(function(a, b) return ('abcdef'):sub(a, b), ('abc'):find('.', a), "
             "('abc'):byte(a, b) end)",
             "survey(function(a, b) return ('%d %x %5.2f %g %q'):format(a, b, a, a * b, b) end)",
             "survey(function(a, b) return ipairs({})({ 1, 2 }, a), select(b, 1, 2, 3) end)",
             "survey(function(a, b) return table.remove({ 1, 2 }, a), unpack({ 1, 2 }, a, b) end)",
             "survey(function(a, b) local t = { [a] = 1, [b] = 2, x = 3 } return #t, next(t, "
             "(next(t))) end)",
             "for name, value in pairs(_G) do note(true, name, value) end",
         }) {
        const std::string result = result_of(survey + part + " return table.concat(lines, ' ')");
        BOOST_TEST(!result.starts_with("failed"), result.substr(0, 200));
        BOOST_TEST_MESSAGE(result);
        results += result;
    }
    BOOST_TEST(to_hex(hash_text(results)) == "e68faeac9d6412ddb68b24fcb56e7e3b");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
