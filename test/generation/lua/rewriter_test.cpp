#include "inward/core/random.hpp"
#include "scripts.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(rewriter_tests)

std::string random_expression(Random& random, int depth) {
    static constexpr std::array operands{"a",      "b",   "t.c", "t[1]",
                                         "two(a)", "...", "(b)", "t:get()"};
    static constexpr std::array binary{"+", "- ", "*", "/", "%", "^", " .. ", "^", "%", " .. "};
    static constexpr std::array gaps{"", "", " ", "\n", " -- ^ % #\n", " --[=[ ]] .. ]=]"};
    const auto pick = [&](const auto& choices) -> std::string {
        return choices[random.below(static_cast<int>(choices.size()))];
    };
    if (depth == 0) return pick(operands);
    const std::string left = random_expression(random, random.below(depth));
    const std::string right = random_expression(random, depth - 1);
    const std::string gap = pick(gaps);
    switch (random.below(12)) {
        case 0:
            return "(" + left + gap + ")";
        case 1:
            return "- " + gap + right;
        case 2:
            return "(" + left + "<" + gap + right + " and a or b)";
        case 3:
            return "({" + left + "," + gap + right + "})[2]";
        default:
            return left + pick(binary) + gap + right;
    }
}

BOOST_AUTO_TEST_CASE(operators_keep_their_precedence_and_order) {
    // Each operator on these values spells out what it was given.
    const std::string values = R"lua(
        local meta = { __tostring = function(value) return value.text end }
        local function named(text) return setmetatable({ text = text }, meta) end
        for _, event in ipairs({ "add", "sub", "mul", "div", "mod", "pow", "concat", "unm" }) do
            meta["__" .. event] = function(x, y) return named(event .. "(" .. x.text .. "," .. y.text .. ")") end
        end
        function meta.__lt(x, y) return x.text < y.text end
        local a, b = named("a"), named("b")
        local t = { named("t1"), c = named("c"), get = function() return a, b end }
        local function two(x) return x, b end
        local lines = {}
    )lua";
    Random random(1);
    std::string body = values;
    for (int count = 0; count < 1000; ++count) {
        body += "lines[#lines + 1] = show((function(...) return " + random_expression(random, 5) +
                " end)(named('x'), b))\n";
    }
    check_like_luajit(body + "return table.concat(lines, '\\n')");
}

BOOST_AUTO_TEST_CASE(awkward_syntax_keeps_its_meaning) {
    for (const char* const body : {
             R"lua(return show("2^3 \" % #", '\'..', [==[ ]] ^ ]==], 2^3, -2^2, 2^-1, 2^3^2))lua",
             "return show(1e+1%3, 0x1p-1^2, 0xe+1, .5^2, '2'^'3', '7'%4, -7%3, 7%-3, 5.5%2, 1 ..2)",
             "local t = {1, 2} return#t..#'abc'..-#t^1",
             "local t = {1, 2} return#t..#'abc'..-#t",
             "local s local function f(x) s = x end s = 1 ..'a'\n(f)(s..'b') return s",
             R"(local n = 0 for i = 1, 5 do if i%2 == 0 then goto on end local t = {i} n =
                n + #t ::on:: end return n)",
             "local n = 0 ::again:: local t = {} n = n + 1 if n < 3 then goto again end return n",
             "local n = 0 repeat local m = n n = n + 1 until #{m, m} < m return n",
             "local n = 0 while ({n})[1] < 3 do n = n + 1 end do end (show)() return n",
             "local operators_ = 3 return operators_^2",
             R"(local t = {} function t.f(...) return ... end function t:g() return self
                end return show(t:g().f{1}[1], t.f'a'..t.f[[b]], t.f(), #{t.f(1, 2);},
                #{[1] = 1; x = 2,}))",
             "local s = '' for i = 10, 1, -9/3 do s = s..i end return s -- the end",
             "return try(function() local function none() end return 1 .. none() end)",
             "return try(function() local function none() end return 1 < none() end)",
             R"(local function f(n) if n == 0 then return 'tail' end return f(n - 1) end
                return f(1e5))",
         }) {
        check_like_luajit(concat("return try(function() ", body, "\nend)"));
    }
}

BOOST_AUTO_TEST_CASE(mistakes_with_operators_name_their_line) {
    BOOST_TEST(mentions(error_running("--[[\n]] local s = [[\n]]\nreturn 2 ^ {}"),
                        "a.lua:5: attempt to perform arithmetic on a table value"));
    BOOST_TEST(mentions(error_running("return nil % 3"), "a.lua:2: attempt to perform arithmetic"));
    BOOST_TEST(mentions(error_running("return 'a' .. nil"), ":2: attempt to concatenate a nil"));
    BOOST_TEST(mentions(error_running("return #5"), "a.lua:2: attempt to get length of a number"));
    BOOST_TEST(mentions(error_running("return 2 ^ ^ 3"), "a.lua:2: unexpected symbol near '^'"));
}

BOOST_AUTO_TEST_CASE(ffi_numbers_and_huge_strings_are_refused) {
    BOOST_TEST(mentions(error_running("local s = '" + std::string(1 << 20, '1') + "'"),
                        "a.lua:2: a string in a script is at most 1 MB"));
    for (const char* const number : {"1LL", "0xffULL", "2i"}) {
        BOOST_TEST(mentions(error_running(concat("\nlocal x = ", number)), "a.lua:3: 64-bit"));
    }
}

BOOST_AUTO_TEST_CASE(modulo_rounds_its_product) {
    // A fused multiply-subtract gives 0.1 less a little for the first, and 1 for the second.
    BOOST_TEST(result_of("local a, b = 1, 1e22 return (a % 0.1) .. ' ' .. (1 % 0.1) .. ' ' .. "
                         "(b % 3)") == "0 0 0");
}

BOOST_AUTO_TEST_CASE(the_sign_of_zero_cannot_be_seen) {
    BOOST_TEST(result_of(R"lua(
        local zero, turns = -math.sqrt(0.25) * 0, 0
        for _ = 2, 1, zero do turns = turns + 1 break end
        return table.concat({ zero, zero .. "", tostring(zero), ("%g"):format(zero), 1 / zero,
                              zero ^ -1, math.atan2(zero, -1), turns }, " "))lua") ==
               "0 0 0 0 inf inf 3.1415926535898 0");
}

BOOST_AUTO_TEST_CASE(length_depends_only_on_the_keys) {
    BOOST_TEST(result_of(R"lua(
        local grown, shrunk = {}, {}
        for index = 1, 64 do shrunk[index] = true end
        for index = 6, 63 do shrunk[index] = nil end
        for _, index in ipairs({ 64, 5, 4, 3, 2, 1 }) do grown[index] = true end
        return #grown .. #shrunk .. #{ 1, nil, 3 } .. #{ nil, nil, nil, 4 } .. #{ nil })lua") ==
               "55340");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
