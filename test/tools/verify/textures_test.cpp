#include "inward/core/text.hpp"
#include "support/pngs.hpp"
#include "tools/verify/town.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(recorded_texture_tests)

/// Its sheds are textured.
struct PaintedTown : Town {
    PaintedTown() {
        edit("blocks.toml", "interior = 'shed.lua'",
             "texture = { all = 'Wall.PNG', top = 'roof.png' }");
        files["Wall.PNG"] = stripes(0);
        files["roof.png"] = plain_png(32, 0x804020);
    }

    /// Either phase has the same mean in each cell of the shell.
    static std::string stripes(int phase) {
        return picture_png(32, 32, [=](int x, int y) { return (x + phase) % 2 * 0x808000 + y; });
    }

    std::vector<std::string> causes(const Record& record) const {
        std::vector<std::string> texts;
        for (const Cause& cause : check(parse_record(format_record(record), "a record")).causes)
            texts.push_back(cause.what);
        return texts;
    }
};

BOOST_FIXTURE_TEST_CASE(changed_texture_is_blamed_by_its_file, PaintedTown) {
    const Record record = record_at({"788", "788_550", "888"});
    BOOST_TEST(causes(record).empty());
    files["Wall.PNG"] = stripes(1);
    files["roof.png"] = picture_png(64, 64, [](int, int) { return 0x804020; });
    BOOST_TEST(join(causes(record), "|") == "the texture t/wall.png changed");
    BOOST_TEST(check(update_record(record, catalog(), {}).record).causes.empty());
}

BOOST_FIXTURE_TEST_CASE(replaced_texture_is_blamed_on_its_type, PaintedTown) {
    const Record record = record_at({"788", "888"});
    edit("blocks.toml", "{ all = 'Wall.PNG', top = 'roof.png' }", "'roof.png'");
    files.erase("Wall.PNG");
    edit("house.lua", "1, 1, 1", "1, 1, 2");
    const std::vector<std::string> found = causes(record);
    BOOST_TEST(found.size() == 2U);
    BOOST_TEST(mentions(join(found, "|"),
                        "t:shed changed in t/blocks.toml: its texture was { west = \"wall.png\""));
}

BOOST_FIXTURE_TEST_CASE(record_samples_mosaics_and_dives_through_textured_blocks, PaintedTown) {
    edit("worlds.toml", "t:top", "t:shed");
    const Record record = make_record(catalog(), {{{"t:town"}}, 40}).record;
    BOOST_TEST(std::ranges::any_of(record.samples, [](const Sample& sample) {
        return sample.spot.depth() == 10'000 && sample.snapshot().lineage[9'998] == "t:shed";
    }));
    files["Wall.PNG"] = stripes(1);
    BOOST_TEST(join(causes(record), "|") == "the texture t/wall.png changed");
}

BOOST_FIXTURE_TEST_CASE(one_texel_of_a_large_texture_is_found_on_any_face, PaintedTown) {
    const auto picture = [](int shade) {
        return picture_png(512, 512,
                           [=](int x, int y) { return x == 77 && y == 400 ? shade : 0x808080; });
    };
    files["roof.png"] = picture(0x808080);
    for (const std::string_view face : face_keys) {
        PaintedTown town = *this;
        town.edit("blocks.toml", "top = 'roof.png'", concat(face, " = 'roof.png'"));
        const Record record = town.record_at({"788"});
        town.files["roof.png"] = picture(0x808081);
        BOOST_TEST(join(town.causes(record), "|") == "the texture t/roof.png changed", face);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
