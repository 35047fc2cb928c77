#include "inward/core/random.hpp"
#include "scripts.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(library_tests)

BOOST_AUTO_TEST_CASE(the_library_behaves_as_luajits_does) {
    for (const std::string_view call : split(R"lua(select, 2, "a", "b", "c"
        select, -1, "a", "b"
        select, "#", nil, nil
        select, 0
        select, 9, 1
        assert, 1, 2, 3
        assert, false
        tonumber, " 0x1p4 "
        tonumber, "1e"
        tonumber, {}
        tonumber, " -zZ ", 36
        tonumber, "0xff", 16
        tonumber, "102", 2
        tonumber, 11, 2
        tonumber, "1", 37
        tostring, 1e15
        tostring, 0/0
        tostring, setmetatable({}, { __tostring = function() return "mine" end })
        pcall, error, 12, 0
        pcall, error
        xpcall, function(...) return ... end, print, 1, nil, 3
        xpcall, function() error({ 7 }) end, function(e) return e[1], 8 end
        function(a, b, c) return unpack({ a, b, c }) end, 1, nil, 3
        unpack, { 1, 2, 3 }, -1, 2
        unpack, {}, 1, 1e5
        type, _G._G._G.math
        rawget, _G, "_VERSION"
        getmetatable, _G
        string.sub, "hello", -3, 9
        string.sub, "hello", 2.9, -9
        string.sub, 12345, 0, 2
        string.byte, "h\255llo", -9, 3
        string.byte, "hello", 9
        string.char, 104, 0, 255
        string.char, 256
        string.rep, "ab", 3, ", "
        string.rep, "ab", -1
        string.upper, "az{\233`"
        string.lower, "AZ[\201@"
        string.reverse, "abc"
        string.len, "a\0b"
        string.format, "%5d|%-5s|%05.1f|%x|%X|%o|%c|%%|%e|%g|%a|%i", -3.7, "a", 2.26, -1, 2^40, 8, 65, 1e5, 1e20, 1, 2
        string.format, "%q %s %s %.2s", "a\0\r\"", nil, true, 1234
        string.format, "%d"
        string.format, "%y", 1
        string.format, "%100d", 1
        string.format, "%", 1
        string.find, "a.b", ".", 1, true
        string.find, "abc", "", 10
        string.gsub, "abc", "%w", { a = 1, b = false }
        string.gsub, "abc", "%w", { a = {} }
        string.gsub, "abc", "()(.)", function(at, c) return at > 1 and c .. at end
        string.match, ("a"):rep(300), ("a?"):rep(300)
        string.match, "a", ("()"):rep(33)
        table.concat, { 1, "b", 2.5 }, "-", 2
        table.concat, { 1, {} }
        table.maxn, { 1, [7.5] = 1, x = 9 }
        table.getn, { 1, 2 }
        table.remove, {}
        table.remove, { 1 }, 2
        table.insert, {}, 1, 2, 3
        table.foreach, { x = 1 }, function(k, v) return k .. v end
        table.foreachi, { 5, 6 }, function(k, v) return v == 6 and k or nil end
        function(t) table.insert(t, 2, 9) table.insert(t, 8) return table.remove(t, 1), unpack(t) end, { 1, 2 }
        function(t) return unpack(table.move(table.move(t, 1, 3, 2), 3, 4, 2)) end, { 1, 2, 3 }
        function(t) table.sort(t) return unpack(t) end, { "b", "a\255", "ab", "", "B" }
        table.sort, { 1, "a" }
        function() function string.twice(s) return s .. s end return ("a"):twice() end
        math.max, 1, "3", 2
        math.min, 4, -2
        math.max
        math.fmod, -7, 3
        math.modf, -2.5
        math.frexp, 48
        math.ldexp, 3, 4
        math.log, 8, 2
        function(x) return math.acos(x), math.asin(x), math.atan(x), math.cos(x), math.sin(x), math.tan(x) end, 0.5
        function(x) return math.cosh(x), math.sinh(x), math.tanh(x), math.exp(x), math.log(x), math.log10(x) end, 3
        function(x) return math.deg(x), math.rad(x), math.pow(x, 0.3), math.atan2(-1/0, 1/0) end, 3
        function(x) return bit.band(x, 0xff0, -1), bit.bor(x, 1, 2), bit.bxor(x, 2^32 + 5), bit.bnot(x) end, 0x89abcdef
        function(x) return bit.lshift(x, 36), bit.rshift(x, 4), bit.arshift(x, 4), bit.bswap(x) end, 0x89abcdef
        function(x) return bit.rol(x, 4), bit.ror(x, -4), bit.tobit(x), bit.tohex(x), bit.tohex(x, -3) end, 0x89abcdef)lua",
                                             '\n')) {
        check_like_luajit(concat("return try(", trim(call), ")"));
    }
}

BOOST_AUTO_TEST_CASE(patterns_match_as_luajits_do) {
    static constexpr std::array pieces{
        "a",    "b",    "a",      ".",    ".",     "%a",   "%d",   "%S",    "%w",    "%p",
        "%u",   "%X",   "%.",     "[ab]", "[^%d]", "[a-]", "[]a]", "[0-a]", "[%]-]", "*",
        "*",    "+",    "-",      "?",    "(",     ")",    "(.)",  "(a*)",  "()",    "%1",
        "%b()", "%baa", "%f[%w]", "^",    "$",     "%",    "[",    "]",     " ",     "%f"};
    constexpr std::string_view letters = "aaabb1A(). -]";
    Random random(1);
    for (int batch = 0; batch < 20; ++batch) {
        std::string cases;
        for (int count = 0; count < 400; ++count) {
            cases += "{'";
            for (int left = random.below(10); left > 0; --left) {
                cases += letters[random.below(letters.size())];
            }
            cases += "','";
            for (int left = random.below(6); left > 0; --left) {
                cases += pieces[random.below(pieces.size())];
            }
            cases += concat("',", random.between(-3, 4), "},");
        }
        check_like_luajit("local cases = {" + cases + R"lua(}
            local function all(text, pattern)
                local found = ""
                for first, second in text:gmatch(pattern) do found = found .. show(first, second) end
                return found
            end
            for index, case in ipairs(cases) do
                local text, pattern, n = unpack(case)
                cases[index] = table.concat({
                    text, pattern, n, try(string.find, text, pattern, n), try(string.match, text, pattern),
                    try(all, text, pattern), try(string.gsub, text, pattern, "<%0%1%%>"),
                    try(string.gsub, text, pattern, "%2", n) }, " | ")
            end
            return table.concat(cases, "\n"))lua");
    }
    check_like_luajit(R"lua(
        local lines, every = {}, ""
        for code = 0, 255 do every = every .. string.char(code) end
        for class in ("acdglpsuwxzACDGLPSUWXZ"):gmatch(".") do
            lines[#lines + 1] = show(every:gsub("%" .. class, ""))
        end
        return table.concat(lines, "\n"))lua");
}

BOOST_AUTO_TEST_CASE(keys_come_in_a_fixed_order) {
    BOOST_TEST(result_of(R"lua(
        local first, second, third = {}, function() end, {}
        local names = { [third] = "third", [first] = "first", [second] = "second", [type] = "type",
                        [chunk] = "chunk", [true] = "true", [false] = "false", b = "b", a = "a",
                        [10] = 10, [2] = 2, [-0.5] = -0.5 }
        local by_pairs, by_next = {}, {}
        for _, name in pairs(names) do by_pairs[#by_pairs + 1] = name end
        for _, name in next, names do by_next[#by_next + 1] = name end
        assert(table.concat(by_pairs) == table.concat(by_next))
        return table.concat(by_pairs, " "))lua") ==
               "-0.5 2 10 a b false true type chunk first second third");
}

BOOST_AUTO_TEST_CASE(next_allows_clearing_and_nesting_and_sees_new_keys) {
    BOOST_TEST(result_of(R"lua(
        local t, seen = { a = 1, b = 1, c = 1, d = 1, e = 1 }, ""
        for key in pairs(t) do
            t[key], t.c = nil, nil
            seen = seen .. key .. ":"
            for inner in pairs(t) do seen = seen .. inner end
            seen = seen .. " "
        end
        t.y, t.z = 1, 1
        for key in pairs(t) do seen = seen .. key end
        return seen)lua") == "a:bde b:de d:e e: yz");
}

BOOST_AUTO_TEST_CASE(a_loop_over_next_is_not_quadratic) {
    BOOST_TEST(result_of(R"lua(
        local t, count = {}, 0
        for index = 1, 30000 do t[index * 7.5] = true end
        local key = next(t)
        while key do count, t[key] = count + 1, nil key = next(t, key) end
        return count)lua") == "30000");
}

BOOST_AUTO_TEST_CASE(sort_is_stable_and_survives_any_comparator) {
    BOOST_TEST(result_of(R"lua(
        local t = {}
        for index = 1, 333 do t[index] = index end
        table.sort(t, function(a, b) return a % 7 < b % 7 end)
        for index = 2, #t do
            local a, b = t[index - 1], t[index]
            assert(a % 7 < b % 7 or a % 7 == b % 7 and a < b)
        end
        table.sort(t, function() return true end)
        table.sort(t, function() t[math.random(333)] = nil return math.random() < 0.5 end)
        table.sort(t)
        for index = 1, 333 do assert(t[index] == index) end
        return #t)lua") == "333");
}

BOOST_AUTO_TEST_CASE(values_are_numbered_in_place_of_addresses) {
    Script script(reporting(R"lua(
        local a, b = {}, {}
        return tostring(b) .. (" %s %p %s %s"):format(a, b, type, chunk))lua"));
    for (int run = 0; run < 2; ++run) {
        BOOST_TEST(result_of(script) ==
                   "table: 0x00000001 table: 0x00000002 0x00000001 function: 0x00000003 "
                   "userdata: 0x00000004");
    }
}

BOOST_AUTO_TEST_CASE(math_random_draws_from_the_chunks_stream) {
    BOOST_TEST(result_of("return math.random()") == result_of("return chunk:random()"));
    BOOST_TEST(!Script("require 'mod:dice'").run().same_everywhere);
    BOOST_TEST(result_of(R"lua(
        local seen = {}
        for _ = 1, 200 do seen[math.random(3)], seen[math.random(-2, -1)] = 1, 1 end
        local keys = ""
        for key in pairs(seen) do keys = keys .. key end
        return keys)lua") == "-2-1123");

    Script script(
        reporting("local before = math.random(1e9) math.randomseed(5) return before .. ' ' .. "
                  "math.random()"));
    const std::string first = result_of(script);
    BOOST_TEST(result_of(script) == first);
    script.around.seed.low = 1;
    const std::string elsewhere = result_of(script);
    BOOST_TEST(split(elsewhere, ' ').at(0) != split(first, ' ').at(0));
    BOOST_TEST(split(elsewhere, ' ').at(1) == split(first, ' ').at(1));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
