// The expected results are those of Debian 12's LuaJIT. To try another build of it, run these with
// its folder in LD_LIBRARY_PATH.

#include <cmath>

#include "../../../src/generation/lua/sandbox.hpp"
#include "inward/core/random.hpp"
#include "scripts.hpp"

namespace inward::test {
namespace {

/// What a script returns or raises, and the instructions that it is charged.
std::pair<std::string, std::int64_t> run_comparing(const std::string& body, bool loosely) {
    const std::vector packs{make_pack("mod", {{"a.lua", body}})};
    Sandbox sandbox(packs, {}, nullptr, loosely || luajit_compares_loosely());
    std::string result;
    const std::string error = error_of(
        [&] { sandbox.run(packs[0], "a.lua", [&] { result = lua_tostring(sandbox.lua(), -1); }); });
    return {result.empty() ? error : result, sandbox.meter().work()};
}

/// Empty if it compiles.
std::string syntax_error_in(const std::string& source) {
    try {
        Sandbox({}).add_script("a", source);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

std::string plain_syntax_error_in(const std::string& source) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
    if (luaL_loadbuffer(lua.get(), source.data(), source.size(), "=a") == 0) return "";
    return lua_tostring(lua.get(), -1);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(dialect_tests)

BOOST_AUTO_TEST_CASE(syntax_that_only_some_luajits_have_is_refused) {
    for (const auto& [source, error] : std::initializer_list<std::pair<const char*, const char*>>{
             {"local a=1;;", "1: unexpected symbol near ';'"},
             {";", "1: unexpected symbol near ';'"},
             {"::a::;;", "1: unexpected symbol near ';'"},
             {"while x do break f() end", "1: 'end' expected near 'f'"},
             {"local a = f\n(g)()", "2: ambiguous syntax (function call x new statement)"},
             {"t:f --\n()", "2: ambiguous syntax"},
             {"do goto a local x ::a::; end", "1: <goto a> jumps into the scope of local 'x'"},
             {"::goto:: goto goto", "1: '=' expected near 'goto'"},
             {"x = 1_000", "1: malformed number near '1_000'"},
             {"x += 1", "1: '=' expected near '+'"},
             {"x ~= 1", "1: '=' expected near '~='"},
             {"x ..= 'a'", "1: '=' expected near '..'"},
             {"x = a & b", "1: unexpected symbol near '&'"},
             {"x = a << b", "1: unexpected symbol near '<'"},
             {"x = ~a", "1: unexpected symbol near '~'"},
             {"x = a != b", "1: unexpected symbol near '!'"},
             {"x = a || b", "1: unexpected symbol near '|'"},
             {"x = a ? b : c", "1: unexpected symbol near '?'"},
             {"x = a?.b ?? c", "1: unexpected symbol near '?'"},
             {"x = a -> a", "1: unexpected symbol near '>'"},
             {"x = |a| -> a", "1: unexpected symbol near '|'"},
             {"while x do continue end", "1: '=' expected near 'end'"},
             {"const x = 1", "1: '=' expected near 'x'"},
         }) {
        const std::string ours = syntax_error_in(source);
        BOOST_TEST(ours.starts_with(concat("a:", error)), source << " gives " << ours);
    }
}

BOOST_AUTO_TEST_CASE(broken_text_is_refused_at_its_line) {
    BOOST_TEST(syntax_error_in("\nx = 'a\ny = 'b'") == "a:2: unfinished string");
    BOOST_TEST(syntax_error_in("\nx = [=[ ]]\n") == "a:2: unfinished long string");
    BOOST_TEST(syntax_error_in("do\n--[[ end") == "a:2: unfinished long comment");
    BOOST_TEST(syntax_error_in("x = 'a\\z\n\n b\\\nc' .. [[]]").empty());
    BOOST_TEST(syntax_error_in("return end, function()") == "a:1: '<eof>' expected near 'end'");
    BOOST_TEST(mentions(syntax_error_in("x = " + std::string(1'000'000, '(')), "syntax levels"));
}

BOOST_AUTO_TEST_CASE(words_that_other_luajits_reserve_are_names) {
    BOOST_TEST(result_of("local goto=3 return goto") == "3");
    BOOST_TEST(result_of("local goto = {goto = 4} goto.goto = goto.goto%3 return goto.goto") ==
               "1");
    BOOST_TEST(result_of(R"lua(
        local t = { ["goto"] = 1, goto = 2 }
        local first = t.goto .. next(t)
        function t:goto(goto) return goto + #self end
        function goto(...) for _, goto in ipairs({ ... }) do return goto end end
        goto
        (1)
        local continue, const = { goto
            (5) }, 6
        goto continue ::continue::
        return first .. t:goto(3) .. _G["goto"](4) .. continue[1] .. const)lua") == "2goto3456");
    BOOST_TEST(mentions(error_running("local goto\ngoto()"),
                        "a.lua:3: attempt to call local 'goto' (a nil value)"));
    BOOST_TEST(syntax_error_in("goto a local goto ::a:: f()") ==
               "a:1: <goto a> jumps into the scope of local 'goto'");
}

BOOST_AUTO_TEST_CASE(the_grammar_is_that_of_a_luajit_built_for_5_1) {
    const bool is_reference =
        !plain_syntax_error_in(";").empty() && !plain_syntax_error_in("x += 1").empty();
    const std::vector<std::string> words = split_words(
        "local function f ( a , ... ) if a < 1 then return ; elseif # a then goto e else a . b : c "
        "'s' end for i = 1 , 2 , 3 do break end for k , v in f ( ) do x , y [ 1 ] = - k ^ 2 , not "
        "v end while a .. a do repeat local z = { f ( 1 ) , k = 2 ; [ 3 ] = ... } until z end :: e "
        ":: end function t . u : v ( ) do ( f ) { } end end");
    Random random(1);
    const auto any = [&] { return random.below(static_cast<int>(words.size())); };
    int accepted = 0;
    for (int count = 0; count < 4000; ++count) {
        std::vector<std::string> changed = words;
        for (int changes = random.between(1, 2); changes > 0; --changes) {
            const std::array<std::string, 5> choices{"", "\n", ";", "goto", words[any()]};
            const std::string& word = choices[random.below(choices.size())];
            std::string& place = changed[any()];
            place = random.below(2) == 0 ? word : concat(word, ' ', place);
        }
        const std::string source = join(changed, " ");
        const bool valid = syntax_error_in(source).empty();
        accepted += valid ? 1 : 0;
        if (is_reference) BOOST_TEST(valid == plain_syntax_error_in(source).empty(), source);
    }
    BOOST_TEST(accepted > 500);
}

BOOST_AUTO_TEST_CASE(order_needs_a_metamethod_that_both_sides_share) {
    const std::string values = R"lua(
        local function less(x, y) return x[1] < y[1] end
        local function yes() return 1 end
        local a, b = setmetatable({ 1 }, { __lt = less }), setmetatable({ 2 }, { __lt = less })
        local other = setmetatable({ 3 }, { __lt = yes, __le = yes })
        local third = setmetatable({ 3 }, { __lt = less, __le = yes })
        local n, nan = 1, 0 / 0
        local function grow() n = 5 return 3 end
        return tostring()lua";
    for (const auto& [code, result] : std::initializer_list<std::pair<const char*, const char*>>{
             {"a < b and b > a and a <= a and not (a >= b) and other <= other", "true"},
             {"third <= a", "false"},
             {"nan <= nan or nan > 1 or 'b' <= 'a' or not ('a' >= 'a')", "false"},
             {"n < grow()", "false"},
             {"other < 1", "a.lua:9: attempt to compare table with number"},
             {"other >=\n'1'", "a.lua:10: attempt to compare string with table"},
             {"other < a", "a.lua:9: attempt to compare two table values"},
             {"{} <= other", "a.lua:9: attempt to compare two table values"},
             {"table.sort({ other, 1 })", "a.lua: attempt to compare number with table"},
         }) {
        for (const bool loosely : {false, true}) {
            const std::string ours = run_comparing(concat(values, code, ")"), loosely).first;
            BOOST_TEST(ours.ends_with(result), code << " gives " << ours);
        }
    }
}

BOOST_AUTO_TEST_CASE(comparisons_cost_the_same_on_every_luajit) {
    const std::string body = R"lua(
        local t, up, count = setmetatable({ 2 }, {}), 3, 0
        local function test(self, x) return x < up, self > (x), up <= t[1], 1 >= x end
        for i = 1, 10000 do
            local j = i + 1
            if i < j and (j) >= 2 and -i < j then count = count + 1 end
            repeat local up = test(i, j) and 1 or 2 until up > 0
        end
        return count)lua";
    for (const bool loosely : {false, true}) {
        const auto [result, work] = run_comparing(body, loosely);
        BOOST_TEST(result == "10000");
        BOOST_TEST(std::abs(work - 490'000) <= Meter::instructions_per_hook, work);
    }
}

BOOST_AUTO_TEST_CASE(a_half_rounds_away_from_zero_in_text) {
    BOOST_TEST(result_of("return ('%.0f %.2f %.1e %g %5.2f'):format(2.5, -0.125, 1250, 1234565, "
                         "1e-310) .. ' ' .. 1234567890123.25 .. select(2, pcall(error, 2^-21))") ==
               "3 -0.13 1.3e+03 1.23457e+06  0.00 1234567890123.34.7683715820313e-07");
    if (plain_result_of("return ('%.0f'):format(2.5)") != "3") return;
    check_like_luajit(R"lua(
        local lines = {}
        for n = 1, 3000 do lines[n] = show(n * (1 + 2^-52), n * 0.1 * 10, n * 1e11, n / 1e7) end
        return table.concat(lines, "\n"))lua");
    Random random(1);
    for (int batch = 0; batch < 5; ++batch) {
        std::string cases;
        for (int count = 0; count < 2000; ++count) {
            std::string option = "%";
            for (const char flag : std::string_view("-+ #0"))
                option += random.below(5) == 0 ? std::string{flag} : "";
            if (random.below(3) == 0) option += concat(random.between(1, 30));
            if (random.below(5) > 0)
                option += concat('.', random.below(random.below(8) == 0 ? 100 : 16));
            option += "eEfgG"[random.below(5)];
            const std::uint64_t bits = random.bits();
            const std::uint64_t whole = bits >> random.between(11, 63) | 1;
            const int power =
                random.below(8) == 0 ? random.between(-1000, 900) : random.between(-50, 8);
            cases += concat("{'", option, "',", random.below(2) == 0 ? "-" : "", std::hexfloat,
                            std::ldexp(static_cast<double>(whole), power), "},");
        }
        check_like_luajit("local cases = {" + cases + R"lua(}
            for index, case in ipairs(cases) do
                cases[index] = case[1] .. " " .. string.format(case[1], case[2]) .. " " .. case[2]
            end
            return table.concat(cases, "\n"))lua");
    }
}

BOOST_AUTO_TEST_CASE(metamethods_and_functions_of_5_2_are_absent) {
    BOOST_TEST(result_of(R"lua(
        local t = setmetatable({ 7 }, { __len = error, __pairs = error, __ipairs = error })
        local text = #t .. type(rawlen) .. type(table.pack)
        for _, value in pairs(t) do text = text .. value end
        for _, value in ipairs(t) do text = text .. value end
        return text)lua") == "1nilnil77");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
