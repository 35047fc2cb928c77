#include <cmath>

#include "inward/core/text.hpp"
#include "support/planets.hpp"
#include "support/pngs.hpp"

namespace inward::test {
namespace {

using Greys = std::function<int(int x, int y)>;

/// From 0 at the corners to 4,000 in the middle.
int peak(int x, int y) {
    return 4000 - (std::abs(x - 32) + std::abs(y - 32)) * 4000 / 64;
}

Greys with_hole(int grey, int side = 1) {
    return [=](int x, int y) {
        return x >= 10 && x < 10 + side && y >= 10 && y < 10 + side ? grey : peak(x, y);
    };
}

std::string png_of(const Greys& greys) {
    return make_png({64, 64, PngForm::grey, 16},
                    [&](int x, int y) { return std::vector{greys(x, y) & 0xffff}; });
}

struct ReadHeights {
    ReadHeights(const Edition& packs, std::string_view world, const InputWarnings& found = {})
        : metres(Catalog(packs).landscape(world).planet.value().elevation.value().metres) {
        for (const InputWarning& warning : found) warnings += warning.text() + '\n';
    }

    double at(int x, int y) const { return std::round(metres.at(64 * y + x)); }

    std::vector<float> metres;
    std::string warnings;
};

ReadHeights heights_of(const Greys& greys, const std::string& json = "",
                       const std::string& json_name = "alps.json") {
    const TemporaryFolder folder;
    const std::array picture{folder / "alps.png"};
    write_file(picture[0], png_of(greys));
    if (!json.empty()) write_file(folder / json_name, json);
    InputWarnings warnings;
    const Edition packs = Resources().packs(picture, warnings);
    return {packs, heightmap_world, warnings};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(heightmap_tests)

BOOST_AUTO_TEST_CASE(a_hole_in_the_data_is_filled_and_does_not_set_the_scale) {
    for (const int mark : {-32768, -32767, 32767, -9999, -1}) {
        for (const char* const json : {"", R"({"metres_per_unit": 1})"}) {
            const ReadHeights heights = heights_of(with_hole(mark, 5), json);
            BOOST_TEST(heights.at(32, 32) == 4000);
            BOOST_TEST(std::abs(heights.at(12, 12) - peak(12, 12)) <= 10);
            BOOST_TEST(
                mentions(heights.warnings, concat("alps.png: the grey ", mark & 0xffff,
                                                  " is taken as missing data: filled 25 pixels")));
        }
    }
    const ReadHeights coast = heights_of([](int x, int y) { return x < 20 ? 32768 : peak(x, y); });
    BOOST_TEST(coast.at(19, 32) == 0);
    BOOST_TEST(mentions(coast.warnings, "filled 1280 pixels with sea"));
}

BOOST_AUTO_TEST_CASE(the_json_has_the_last_word_on_missing_data) {
    const ReadHeights kept = heights_of(with_hole(32768), R"({"no_data": false})");
    BOOST_TEST(kept.at(10, 10) == 4000);
    BOOST_TEST(kept.warnings == "");
    BOOST_TEST(mentions(heights_of(with_hole(20000)).warnings,
                        "the scale is set by 1 pixel of the grey 20000"));
    const ReadHeights filled = heights_of(with_hole(20000), R"({"nodata": 20000})");
    BOOST_TEST(filled.at(32, 32) == 4000);
    BOOST_TEST(filled.warnings == "");
    BOOST_TEST(
        mentions(error_of([] { heights_of([](int, int) { return 7; }, R"({"no_data": 7})"); }),
                 "alps.json:1: no_data: every pixel"));
}

BOOST_AUTO_TEST_CASE(a_grey_that_may_be_a_height_is_left_alone) {
    for (const Greys& greys : std::initializer_list<Greys>{
             [](int x, int y) { return 30768 + peak(x, y); },
             [](int x, int y) { return peak(x, y) * 65535 / 4000; },
             [](int x, int) { return x < 20   ? 0
                                     : x < 40 ? 32768
                                              : 65535; },
             [](int x, int y) { return x < 8 ? 65535 : peak(x, y) * 8; },
         }) {
        const ReadHeights heights =
            heights_of(greys, R"({"sea_level": 0, "metres_per_unit": 0.125})");
        BOOST_TEST(heights.warnings == "");
        for (int cell = 0; cell < 64 * 64; ++cell)
            BOOST_TEST_REQUIRE(heights.metres[cell] * 8.0 == greys(cell % 64, cell / 64));
    }
}

BOOST_AUTO_TEST_CASE(heights_below_the_sea_do_not_wrap_round) {
    const Greys rift = [](int x, int y) { return x == 30 && y == 30 ? -32768 : peak(x, y) - 400; };
    const ReadHeights heights = heights_of(rift, R"({"metres_per_unit": 1})");
    BOOST_TEST(heights.at(0, 0) == -400);
    BOOST_TEST(heights.at(32, 32) == 3600);
    BOOST_TEST(std::abs(heights.at(30, 30) - 3350) <= 1);
    BOOST_TEST(mentions(heights.warnings, "signed heights, down to -400"));
    BOOST_TEST(heights_of(rift, R"({"signed": false})").at(0, 0) > 3900);
}

BOOST_AUTO_TEST_CASE(a_heightmaps_keys_are_understood_or_named) {
    const ReadHeights respelled = heights_of(peak, R"({"SeaLevel": 1000, "meters_per_unit": 2})");
    BOOST_TEST(respelled.at(32, 32) == 6000);
    BOOST_TEST(respelled.warnings == "");
    BOOST_TEST(mentions(heights_of(peak, "{\n\"sea_levl\": 5}").warnings,
                        "alps.json:2: unknown key 'sea_levl'; did you mean 'sea_level'?"));
    BOOST_TEST(mentions(heights_of(peak, R"({"sealevel": 5, "sea_level": 6})").warnings,
                        "'sealevel' has no effect beside 'sea_level'"));
    for (const char* const name : {"alps.json.txt", "alps.png.json", "planet.json"})
        BOOST_TEST(
            mentions(heights_of(peak, "{}", name).warnings, concat(name, ": this is not read")));
}

BOOST_AUTO_TEST_CASE(a_packs_heightmap_is_mended_from_disk_and_never_in_a_save) {
    const Edition as_saved = with_small_planet(
        {{"generators/planet.toml", "planet.heightmap = 'alps.png'"},
         {"generators/planet.files/Alps.png", png_of(with_hole(32768))},
         {"generators/planet.files/planet.json", R"({"sealevel": 2000, "no_data": 32768})"}});
    BOOST_TEST(ReadHeights(as_saved, "small:planet").at(32, 32) == 488);

    const TemporaryFolder folder;
    const std::array folders{folder / "small"};
    write_pack(as_saved.back(), folders[0]);
    const Edition mended = Resources().packs(folders);
    const ReadHeights heights(mended, "small:planet");
    BOOST_TEST(heights.at(32, 32) == 4000);
    BOOST_TEST(heights.at(32, 0) == 0);

    write_pack(mended.front(), folders[0]);
    BOOST_CHECK(Resources().packs(folders).front().files() == mended.front().files());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
