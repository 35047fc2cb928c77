#include <random>

#include "inward/generation/lua/texels.hpp"
#include "support/landscapes.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(generator_library_tests)

struct Workbench {
    std::string operator()(std::string_view code) {
        return script.run_line(code, WorldSeed{}, workshop);
    }

    Catalog catalog{{voxelcore_pack(
        {{"modules/deep/one.lua", "return require 'two' + 1"},
         {"modules/two.lua", "return 2"},
         {"fragments/log.vox",
          vox_of({2, 1, 1}, [](Int3 at) { return at.x == 0 ? "vc:log" : "vc:rock"; })},
         {"data.json", "\xef\xbb\xbf[{\"a\": [1, 2]}]\r\n"}})}};
    LandscapeScript script{catalog, 0};
    Workshop workshop;
};

// The figures are what VoxelCore 0.28 gives for each map's second dot and its last.
BOOST_FIXTURE_TEST_CASE(heightmaps_have_voxelcores_values, Workbench) {
    const auto dots = [&](const std::string& steps) {
        return (*this)(
            "local function made(w, h, seed) local map = Heightmap(w, h) map.noiseSeed = seed "
            "return map end " +
            steps + " return ('%.9g %.9g'):format(m:at(1, 0), m:at(m.width - 1, m.height - 1))");
    };
    BOOST_TEST(dots("m = made(3, 3, 2^40 + 2^31 + 9) m:noise({3, 4}, 25, 2)") ==
               "1.08209467 -0.68328011");
    BOOST_TEST(dots("m = made(4, 3, 99) m:cellnoise({-500, -77}, 6.5, 3, 0.4)") ==
               "-0.589210689 -0.557918251");
    BOOST_TEST(dots("m = made(6, 1, 5) m:noise({16777217, 3}, 8)") == "0.248570159 -0.486656785");
    BOOST_TEST(
        dots("a, b, m = made(4, 3, 11), made(4, 3, 12), made(4, 3, 13) a:noise({1, 2}, 15, 2, 40) "
             "b:noise({3, 4}, 15, 2, 40) m:cellnoise({-6, 9}, 4, 3, 0.7, a, b)") ==
        "-0.198726773 -0.748623729");
    BOOST_TEST(dots("m = made(4, 3, 8) m:noise({2, 5}, 22) m:resize(7, 5, 'cubic')") ==
               "-0.317970932 -0.95453167");
    BOOST_TEST(dots("m = made(4, 3, 8) m:noise({2, 5}, 22) m:resize(7, 5, 'linear')") ==
               "-0.241706818 -0.907570362");
    BOOST_TEST(dots("m, e = made(4, 3, 4), made(4, 3, 6) m:noise({7, 7}, 19) e:noise({0, 0}, 27, "
                    "1, 0.2) e:add(0.4) "
                    "m:pow(3) m:abs() m:pow(e) m:max(0.1) m:min(0.7) m:mul(e)") ==
               "0.0569295995 0.231148601");
    BOOST_TEST(dots("m = Heightmap(3, 3) m:sub(2) m:mixin(6, 0.25) m:add(0.5) m:crop(1, 1, 2, 1) "
                    "m:resize(4, 4, 'nearest')") == "0.5 0.5");
}

BOOST_FIXTURE_TEST_CASE(seeded_random_numbers_are_luajits, Workbench) {
    BOOST_TEST(
        (*this)("math.randomseed(1) return ('%.16g %.17g'):format(math.random(), math.random())") ==
        "0.3238105623786367 0.013613396334358319");
}

BOOST_FIXTURE_TEST_CASE(scripts_find_modules_files_and_small_helpers, Workbench) {
    for (const auto& [code, result] : std::initializer_list<std::pair<const char*, const char*>>{
             {"require 'vc:deep/one'", "3"},
             {"select(2, parse_path('a:b:c'))", "b:c"},
             {"file.read_combined_list('generators/land.files/data.json')[1].a[2]", "2"},
             {"json.parse(file.read('vc:content.json')).blocks[2] .. toml.parse('a.b = 1').a.b",
              "soil1"},
             {"tostring(file.exists('vc:none')) .. file.stem('vc:a/b.c') .. file.ext('vc:a/b.c')",
              "falsebc"},
             {"block.name(block.index('vc:soil') + 1)", "vc:turf"},
             {"vec3.tostring(vec3.add(vec3.normalize({0, 3, 4}), 1)) .. vec2.length({3, 4})",
              "vec3{1, 1.6, 1.8}5"},
             {"math.clamp(7, 1, 3) + math.round(1.26, 1) + math.sum(1, 2)", "7.3"},
             {"table.tostring((' a,,b '):trim():split(','))", "[a, , b]"},
             {"table.tostring(table.filter(table.deep_flat({1, {2, {3}}}), function(_, n) return n "
              "~= 2 end))",
              "[1, 3]"},
             {"local a, b = Heightmap(1, 1), Heightmap(2, 1) return next({[b] = 1, [a] = 2}).width",
              "1"}})
        BOOST_TEST((*this)(code) == result);
}

BOOST_FIXTURE_TEST_CASE(no_run_can_change_the_helpers_or_the_files_of_the_next, Workbench) {
    const std::string data = "file.read_combined_list('generators/land.files/data.json')[1].a";
    (*this)("vec3.add, table.index, string.split, math.min, parse_path = nil " + data + "[1] = 9");
    BOOST_TEST((*this)("vec3.add({1, 1, 1}, 1)[1] .. tostring(table.has({5}, 5)) .. "
                       "('a,b'):replace(',', '-') .. math.clamp(7, 1, 3) .. parse_path('p:q') .. " +
                       data + "[1]") == "2truea-b3p1");
}

BOOST_FIXTURE_TEST_CASE(scripts_compose_fragments_and_export_them_with_their_maps, Workbench) {
    BOOST_TEST((*this)(R"(
        local log = generation.load_fragment("vc:generators/land.files/fragments/log.vox")
        log:place({0, 0, 0}) log:place({0, 2, 0}, 1)
        local both = generation.create_fragment({5, 5, 5}, {-1, -1, -1}, false)
        local before = both.size[1]
        both:crop()
        generation.save_fragment(both, "export:in/both.vox")
        local map = Heightmap(2, 1) map:add(0.5) map:dump("export:map.png")
        return before .. " " .. table.concat(both.size, "x"))") == "7 2x3x2");
    const Fragment both = decode_fragment(workshop.files.at("in/both.vox"), catalog, 0);
    BOOST_TEST(catalog.name(both[{0, 2, 0}]) == "vc:log#3");
    BOOST_TEST(catalog.name(both[{0, 2, 1}]) == "vc:rock");
    BOOST_TEST(decode_png(workshop.files.at("map.png")).texels.at(1).red == 191);
}

BOOST_FIXTURE_TEST_CASE(models_become_texels_and_turn_with_their_variant, Workbench) {
    const auto bounds = [&](const char* name) {
        const Blocks blocks = textured_interior(catalog.parse(name), catalog);
        Int3 low(99);
        Int3 high(-1);
        for_each_cell(Int3(0), Int3(15), [&](Int3 at) {
            if (blocks[Step(at)] == air_cell) return;
            low = glm::min(low, at);
            high = glm::max(high, at);
        });
        return format_path(Path{Step(low), Step(high)});
    };
    BOOST_TEST(bounds("vc:door") == "00c_fff");
    BOOST_TEST(bounds("vc:door#10") == "00c_f7f");
    BOOST_TEST(bounds("vc:door#1") == "c00_fff");
    BOOST_TEST(bounds("vc:door#2") == "000_ff3");
    BOOST_TEST(textured_interior(catalog.parse("vc:herb"), catalog)
                   .where([](Cell cell) { return cell != air_cell; })
                   .count() == 2 * 16 * 16);

    const auto is_green = [&](const char* name, Step step) {
        return catalog.name(textured_interior(catalog.parse(name), catalog)[step]) ==
               "core:texel#20c020";
    };
    BOOST_TEST(is_green("vc:log#4", Step(8, 15, 8)));
    BOOST_TEST(is_green("vc:log#5", Step(8, 0, 8)));
    BOOST_TEST(is_green("vc:log", Step(8, 8, 15)));
    BOOST_TEST(is_green("vc:log#1", Step(0, 8, 8)));
}

BOOST_FIXTURE_TEST_CASE(voxelcores_dice_are_every_fourth_number_of_mt19937, Workbench) {
    std::mt19937 twister(1234);
    twister.discard(4ULL * 300);
    BOOST_TEST((*this)("local dice = random.Random(1234) for _ = 1, 300 do dice:random() end "
                       "return ('%d'):format(dice:random() * 0x7fffffff + 0.5)") ==
               std::to_string(twister() >> 1));
}

// The expected values are those of RFC 4648, the CRC catalogue and the Unicode charts.
BOOST_FIXTURE_TEST_CASE(libraries_for_bytes_text_and_matrices_give_known_values, Workbench) {
    for (const auto& [code, expected] : std::vector<std::pair<std::string, std::string>>{
             {"base64.encode('fooba')", "Zm9vYmE="},
             {"utf8.tostring(base64.decode('Zm9vYg=='))", "foob"},
             {"('%x'):format(crc32('123456789'))", "cbf43926"},
             {"utf8.upper('жé') .. utf8.length('жé€') .. utf8.codepoint('€')", "ЖÉ38364"},
             {"utf8.encode(0x1f600) .. utf8.sub('aжb', 2, 2)", "😀ж"},
             {"table.concat(byteutil.tpack('>hB', -2, 7), ' ')", "255 254 7"},
             {"bjson.frombytes(bjson.tobytes({a = {-0.1, 'b'}})).a[1] .. ''", "-0.1"},
             {"json.parse(json.tostring({a = {'\"', 2}}, true)).a[1]", "\""},
             {"toml.parse(toml.tostring({a = {b = 'c'}})).a.b", "c"},
             {"yaml.parse('a:\\n  - b: [1, x y]\\n  - 3 # note').a[1].b[2]", "x y"},
             {"('%.3f %.3f'):format(unpack(mat4.mul(mat4.rotate({0, 0, 1}, 30), {2, 0, 0})))",
              "1.732 1.000"},
             {"('%.3f'):format(mat4.inverse(mat4.scale(mat4.translate({6, 0, 0}), {2, 2, 2}))[13])",
              "-3.000"},
             {"('%.3f'):format(quat.from_mat4(mat4.rotate({0, 1, 0}, 60))[3])", "0.500"},
             {"pack.get_info('vc').id", "vc"}})
        BOOST_TEST((*this)("return " + code) == expected);
}

BOOST_FIXTURE_TEST_CASE(libraries_are_as_old_as_their_names_are_early, Workbench) {
    BOOST_TEST((*this)(R"(local all, names, order = _G, {}, {}
        for _, name in ipairs { "yaml", "utf8", "random", "quat", "mat4", "math", "bjson", "base64" } do
            names[all[name]] = name
        end
        for _, name in pairs(names) do order[#order + 1] = name end
        return table.concat(order, " "))") == "base64 bjson mat4 math quat random utf8 yaml");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
