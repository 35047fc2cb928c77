#include "inward/content/elevation.hpp"

#include <algorithm>

#include "formats/heightmap_import.hpp"
#include "generator_paths.hpp"
#include "inward/content/height_files.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

/// In metres: the highest ground of a picture that comes with no scale, and of any.
constexpr double usual_summit = 4000;
constexpr double highest_summit = 10'000;

GreyImage decode_heightmap(std::string_view png, const std::string& png_name) {
    try {
        return decode_grey_png(png);
    } catch (const Error& error) {
        fail(png_name, ": ", error.what());
    }
}

}  // namespace

Elevation elevation_from(const GreyImage& image, const std::string& png_name, const Datum& facts) {
    const auto [lowest, highest] = std::ranges::minmax(image.greys);
    const double sea = facts.number("sea_level", -1e6, 1e6, lowest);
    const double unit =
        facts.number("metres_per_unit", 1e-6, 1e4, usual_summit / std::max(highest - sea, 1.0));
    if ((highest - sea) * unit > highest_summit) {
        facts["metres_per_unit"].reject(concat("with that, ", png_name, " rises to ",
                                               (highest - sea) * unit, " m, over the limit of ",
                                               highest_summit, " m"));
    }
    Elevation elevation{{}, image.width, facts.flag("wraps", false)};
    if (elevation.wraps && image.width != image.height)
        facts["wraps"].reject(concat("only a square can wrap, and ", png_name, " is ", image.width,
                                     'x', image.height));
    elevation.north = static_cast<float>(facts.number("north", -90, 90, elevation.north));
    elevation.south = static_cast<float>(facts.number("south", -90, 90, elevation.south));
    elevation.metres.reserve(image.greys.size());
    for (const int grey : image.greys)
        elevation.metres.push_back(
            static_cast<float>(std::max((grey - sea) * unit, -highest_summit)));
    return elevation;
}

Elevation read_elevation(const Pack& pack, const std::string& name) {
    const std::string facts = scale_file_beside(name);
    return elevation_from(
        decode_heightmap(pack.bytes(name), pack.locate(name)), pack.locate(name),
        pack.has(facts) ? read_datum(pack, facts) : parse_json_datum("{}", pack.locate(name)));
}

bool is_heightmap(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::ranges::count(height_endings, lower_case(path.extension().string())) > 0 &&
           !is_directory(path, ignored);
}

}  // namespace inward::content
