#include <bit>

#include "inward/core/text.hpp"
#include "support/planets.hpp"
#include "support/pngs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(height_file_tests)

constexpr int small_side = 64;
constexpr int hole = -32768;

/// It rises faster to the east than to the south, and lacks one height.
int slope(int x, int y) {
    return x == 20 && y == 30 ? hole : 100 + 3 * x + y;
}

Elevation elevation_of(const std::string& name, const std::string& bytes) {
    const TemporaryFolder folder;
    const std::array file{folder / name};
    write_file(file[0], bytes);
    InputWarnings warnings;
    return Catalog(Resources().packs(file, warnings))
        .landscape(heightmap_world)
        .planet.value()
        .elevation.value();
}

void check_slope(const Elevation& land, double north, double south) {
    for (const auto& [x, y] : {std::pair(0, 0), {63, 2}, {5, 63}, {20, 30}})
        BOOST_TEST(std::abs(land.metres.at(y * land.width + x) - (100.0 + 3 * x + y)) < 0.6);
    BOOST_TEST(std::abs(land.north - north) < 0.01);
    BOOST_TEST(std::abs(land.south - south) < 0.01);
}

template <class Sample>
std::string samples_of(int side, Sample&& sample) {
    std::string bytes;
    for (int at = 0; at < side * side; ++at) bytes += sample(slope(at % side, at / side));
    return bytes;
}

BOOST_AUTO_TEST_CASE(hgt_has_metres_and_its_corner_in_its_name) {
    const std::string bytes = samples_of(1201, [](int metres) { return big_endian(metres, 2); });
    check_slope(elevation_of("S34E018.hgt", bytes), -33, -34);
    BOOST_TEST(
        mentions(error_of([&] { elevation_of("N01E001.hgt", bytes.substr(2)); }), "N01E001.hgt: "));
}

BOOST_AUTO_TEST_CASE(ascii_grid_reads_as_it_is_saved_and_names_a_bad_line) {
    const std::string head =
        "\xef\xbb\xbfNCOLS 64\r\nnrows 64\r\nxllcorner 7\r\nyllcorner 46\r\ncellsize 0.01\r\n"
        "NODATA_value -32768\r\n";
    const std::string heights =
        samples_of(small_side, [](int metres) { return concat(metres, ' '); });
    check_slope(elevation_of("alps.ASC", head + heights), 46.64, 46);
    BOOST_TEST(mentions(error_of([&] { elevation_of("alps.asc", head + "x" + heights); }),
                        "alps.asc: line 7: expected a number"));
}

/// In degrees, or with a projection's code in metres.
std::string geotiff_of(double top, double cell, int projection = 0) {
    const auto doubles = [](std::initializer_list<double> numbers) {
        std::string bytes;
        for (const double number : numbers)
            bytes += big_endian(std::bit_cast<std::uint64_t>(number), 8);
        return bytes;
    };
    std::string body = samples_of(small_side, [](int metres) {
        return big_endian(std::bit_cast<std::uint32_t>(static_cast<float>(metres)));
    });
    const std::size_t picture = body.size();
    std::string tags;
    const auto tag = [&](int id, int type, std::size_t count, std::size_t value) {
        tags += big_endian(id, 2) + big_endian(type, 2) + big_endian(count) +
                big_endian(type == 3 && count == 1 ? value << 16 : value);
    };
    const auto long_tag = [&](int id, int type, std::size_t count, const std::string& bytes) {
        tag(id, type, count, 8 + body.size());
        body += bytes;
    };
    for (const auto& [id, value] :
         {std::pair(256, small_side), {257, small_side}, {258, 32}, {259, 1}, {262, 1}, {273, 8}})
        tag(id, 3, 1, value);
    tag(279, 4, 1, picture);
    tag(339, 3, 1, 3);
    long_tag(33550, 12, 3, doubles({cell, cell, 0}));
    long_tag(33922, 12, 6, doubles({0, 0, 0, 5, top, 0}));
    long_tag(34735, 3, 12,
             big_endian(0x0001'0001'0000'0002, 8) + big_endian(0x0400'0000'0001, 6) +
                 big_endian(projection == 0 ? 2 : 1, 2) + big_endian(0x0c00'0000'0001, 6) +
                 big_endian(projection, 2));
    return big_endian(0x4d4d002a) + big_endian(8 + body.size()) + body +
           big_endian(tags.size() / 12, 2) + tags + big_endian(0);
}

BOOST_AUTO_TEST_CASE(geotiff_gives_heights_and_latitude) {
    const auto north_of = [](int projection) {
        return elevation_of("a.tif", geotiff_of(6'245'000, 30, projection)).north;
    };
    // Cape Town in UTM 34 South, and a projection of the file's own, which says nothing.
    BOOST_TEST(std::abs(north_of(32734) + 33.92) < 0.2);
    BOOST_TEST(north_of(32767) == Elevation().north);

    const std::string file = geotiff_of(60, 0.25);
    check_slope(elevation_of("north.tif", file), 60, 44);
    BOOST_TEST(mentions(error_of([&] { elevation_of("north.tif", file.substr(0, 500)); }),
                        "north.tif: the TIFF is damaged"));
    // Whole numbers of 12 bits.
    std::string packed = file;
    for (const auto& [id, was, is] : {std::array{258, 32, 12}, {339, 3, 1}}) {
        const std::string tag = big_endian(id, 2) + big_endian(3, 2) + big_endian(1);
        packed.replace(packed.rfind(tag + big_endian(was, 2)) + tag.size(), 2, big_endian(is, 2));
    }
    BOOST_TEST(mentions(error_of([&] { elevation_of("a.tif", packed); }), "12 bits"));
}

BOOST_AUTO_TEST_CASE(packs_geotiff_is_found_in_any_case_and_reads_again_once_converted) {
    const TemporaryFolder folder;
    const std::array folders{folder / "small"};
    write_pack(with_small_planet({{"generators/planet.toml", "planet.heightmap = 'Alps.tif'"},
                                  {"generators/planet.files/Alps.tif", geotiff_of(60, 0.25)}})
                   .back(),
               folders[0]);
    for (int round = 0; round < 2; ++round) {
        const Edition packs = Resources().packs(folders);
        check_slope(Catalog(packs).landscape("small:planet").planet.value().elevation.value(), 60,
                    44);
        write_pack(packs.front(), folders[0]);
    }
}

BOOST_AUTO_TEST_CASE(terrain_rgb_and_terrarium_are_told_apart) {
    for (const bool terrarium : {false, true}) {
        const std::string png = picture_png(small_side, small_side, [&](int x, int y) {
            const int metres = slope(x, y);
            return metres == hole ? no_colour
                   : terrarium    ? (metres + 32768) * 256
                                  : (metres + 10000) * 10;
        });
        // The second row of four in Web Mercator.
        check_slope(elevation_of("2-0-1.png", png), 66.51, 0);
    }
}

BOOST_AUTO_TEST_CASE(picture_of_2049_is_scaled_down) {
    const Elevation land = elevation_of(
        "large.png",
        make_png({2049, 130, PngForm::grey, 16}, [](int x, int) { return std::vector{x * 30}; }));
    BOOST_TEST(land.width == 2048);
    BOOST_TEST(std::ranges::is_sorted(std::span(land.metres).first(2048)));
    BOOST_TEST(land.metres[2047] > land.metres[0] + 1000);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
