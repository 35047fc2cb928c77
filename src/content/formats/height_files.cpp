#include "inward/content/height_files.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>
#include <regex>
#include <utility>

#include <glm/trigonometric.hpp>

#include "bytes.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

/// In metres. No ground on Earth lies outside these, so what does is a mark for missing data.
constexpr float deepest_ground = -11'500;
constexpr float highest_ground = 9'500;

bool is_ground(double metres) {
    return metres >= deepest_ground && metres <= highest_ground;
}

class Words {
public:
    explicit Words(std::string_view text) : text_(text) {}

    /// Empty at the end.
    std::string_view next() {
        constexpr std::string_view blanks = " \t\r\n";
        const std::size_t first = std::min(text_.find_first_not_of(blanks, at_), text_.size());
        at_ = std::min(text_.find_first_of(blanks, first), text_.size());
        return text_.substr(first, at_ - first);
    }

    /// Of the word that was read last.
    double number_in(std::string_view word) const {
        const std::optional<double> number =
            equal_ignoring_case(word, "nan") ? NAN : parse_finite(word);
        if (number) return *number;
        fail("line ", 1 + std::ranges::count(text_.substr(0, at_), '\n'), ": ",
             word.empty() ? "it has fewer heights than its size says"
                          : "expected a number, not " + quote(word));
    }

private:
    std::string_view text_;
    std::size_t at_ = 0;
};

std::optional<std::pair<double, double>> latitudes_of_tile(const std::filesystem::path& file) {
    static const std::regex numbered(
        R"((?:^|\D)(\d{1,2})[-_/](\d{1,8})[-_/](\d{1,8})(@2x)?\.\w+$)");
    const std::string name = file.generic_string();
    std::smatch found;
    if (!std::regex_search(name, found, numbered)) return std::nullopt;
    const double rows = std::ldexp(1, std::stoi(found[1]));
    const double row = std::stod(found[3]);
    if (std::max(row, std::stod(found[2])) >= rows) return std::nullopt;
    const auto latitude = [&](double edge) {
        return glm::degrees(std::atan(std::sinh(std::numbers::pi * (1 - 2 * edge / rows))));
    };
    return std::pair(latitude(row), latitude(row + 1));
}

}  // namespace

HeightGrid::HeightGrid(std::int64_t columns, std::int64_t rows)
    : width(static_cast<int>(columns)), height(static_cast<int>(rows)) {
    if (std::min(columns, rows) < 2 || std::max(columns, rows) > max_height_file_side)
        fail("it is ", columns, 'x', rows,
             ", and each side of an elevation file must be from 2 to ", max_height_file_side);
    metres.resize(columns * rows, NAN);
}

HeightGrid decode_hgt(std::string_view bytes, std::string_view name) {
    const std::int64_t side = std::llround(std::sqrt(static_cast<double>(bytes.size()) / 2));
    if (2 * side * side != std::ssize(bytes))
        fail("it has ", bytes.size(), " bytes, which is no square of heights; it may be cut short");
    HeightGrid grid(side, side);
    ByteReader reader(bytes);
    for (float& metres : grid.metres) metres = reader.big<std::int16_t>();
    const std::string corner = lower_case(name);
    const std::optional<std::int64_t> degrees =
        parse_integer(corner.substr(std::min<std::size_t>(1, corner.size()), 2));
    if (degrees && (corner[0] == 'n' || corner[0] == 's')) {
        const auto south = static_cast<double>(corner[0] == 'n' ? *degrees : -*degrees);
        grid.latitudes = {south + 1, south};
    }
    return grid;
}

HeightGrid decode_ascii_grid(std::string_view text) {
    constexpr auto keys =
        std::to_array<std::string_view>({"ncols", "nrows", "xllcorner", "yllcorner", "xllcenter",
                                         "yllcenter", "cellsize", "dx", "dy", "nodata_value"});
    Words words(text);
    std::map<std::string, double> header;
    std::string_view word = words.next();
    for (; std::ranges::count(keys, lower_case(word)) > 0; word = words.next())
        header[lower_case(word)] = words.number_in(words.next());
    const auto side = [&](const char* key) {
        if (!header.contains(key)) fail("its header has no ", quote(key));
        return std::abs(header[key]) < 1e9 ? std::llround(header[key]) : 0;
    };
    if (side("ncols") * side("nrows") > std::ssize(text))
        fail("it has fewer heights than its size says");
    HeightGrid grid(side("ncols"), side("nrows"));
    const double missing = header.contains("nodata_value") ? header["nodata_value"] : -9999;
    for (float& metres : grid.metres) {
        const double value = words.number_in(word);
        word = words.next();
        if (value != missing && is_ground(value)) metres = static_cast<float>(value);
    }
    if (!word.empty()) fail("it has more heights than its size says");
    // It names no projection. Cells this small can only be in degrees.
    const double cell = header.contains("dy") ? header["dy"] : header["cellsize"];
    const double south =
        header.contains("yllcenter") ? header["yllcenter"] - cell / 2 : header["yllcorner"];
    if (cell > 0 && cell < 0.2 && south >= -90 && south + cell * grid.height <= 90)
        grid.latitudes = {south + cell * grid.height, south};
    return grid;
}

std::optional<HeightGrid> decode_height_tile(const Image& image,
                                             const std::filesystem::path& file) {
    // In metres, between neighbours. Any other picture's colours would leap by far more.
    constexpr double most_mean_step = 250;
    const auto is_grey = [](Texel texel) {
        return texel.red == texel.green && texel.red == texel.blue;
    };
    if (2 * std::ranges::count_if(image.texels, is_grey) > std::ssize(image.texels))
        return std::nullopt;
    // The unit and the zero of Terrain-RGB, and of Terrarium.
    for (const auto& [unit, zero] : {std::pair(0.1, 10'000.0), {1.0 / 256, 32'768.0}}) {
        HeightGrid grid(image.width, image.height);
        double steps = 0;
        std::optional<double> last;
        std::size_t at = 0;
        for (const Texel texel : image.texels) {
            const double metres = (texel.red << 16 | texel.green << 8 | texel.blue) * unit - zero;
            if (!texel.hole() && !is_ground(metres)) break;
            if (!texel.hole()) {
                steps += std::abs(metres - std::exchange(last, metres).value_or(metres));
                grid.metres[at] = static_cast<float>(metres);
            }
            ++at;
        }
        if (at < image.texels.size() || steps == 0 ||
            steps > most_mean_step * static_cast<double>(at))
            continue;
        grid.latitudes = latitudes_of_tile(file);
        return grid;
    }
    return std::nullopt;
}

HeightGrid fitted_to_a_planet(HeightGrid grid) {
    const auto [shortest, longest] = std::minmax(grid.width, grid.height);
    const double scale = std::min(std::max(1.0, 1.0 * least_planet_size / shortest),
                                  1.0 * most_planet_size / longest);
    const auto fitted = [&](int side) {
        return std::max<std::int64_t>(std::llround(side * scale), least_planet_size);
    };
    HeightGrid made(fitted(grid.width), fitted(grid.height));
    made.latitudes = grid.latitudes;
    const auto covered = [](int at, int from, int to) {
        return std::pair(at * from / to, std::max((at + 1) * from / to, at * from / to + 1));
    };
    for (int at = 0; at < made.width * made.height; ++at) {
        const auto [left, right] = covered(at % made.width, grid.width, made.width);
        const auto [top, bottom] = covered(at / made.width, grid.height, made.height);
        double sum = 0;
        int count = 0;
        for_each_cell({left, 0, top}, {right - 1, 0, bottom - 1}, [&](Int3 cell) {
            const float metres = grid.metres[cell.z * grid.width + cell.x];
            sum += is_ground(metres) ? metres : 0;
            count += is_ground(metres) ? 1 : 0;
        });
        if (count > 0) made.metres[at] = static_cast<float>(sum / count);
    }
    return made;
}

}  // namespace inward::content
