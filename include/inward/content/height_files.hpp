// Elevation as people have it. An Error from any of these gives the cause, but not the file.
#pragma once

#include <filesystem>
#include <optional>

#include "inward/content/elevation.hpp"
#include "inward/content/texture.hpp"

namespace inward::content {

inline constexpr int max_height_file_side = 16384;
inline constexpr auto height_endings =
    std::to_array<std::string_view>({".png", ".hgt", ".tif", ".tiff", ".asc"});

struct HeightGrid {
    /// An Error if a side is over the limit. All of it is missing at first.
    HeightGrid(std::int64_t columns, std::int64_t rows);

    int width;
    int height;
    /// Above the sea, in rows from the north. What is missing is not a number.
    std::vector<float> metres;
    /// Of its northern and southern edges, if the file says.
    std::optional<std::pair<double, double>> latitudes{};
};

/// SRTM's. Its name says where it is, as in `N44W072.hgt`.
HeightGrid decode_hgt(std::string_view bytes, std::string_view name);
/// ESRI's text.
HeightGrid decode_ascii_grid(std::string_view text);
HeightGrid read_geotiff(const std::filesystem::path& file);
/// None unless its colours are heights, as Terrain-RGB or Terrarium packs them. A tile's path says
/// where it is, as in `12/3626/1617.png` or `12-3626-1617.png`.
std::optional<HeightGrid> decode_height_tile(const Image& image, const std::filesystem::path& file);

/// To a size that a planet can have, by the mean of what each new cell covers.
HeightGrid fitted_to_a_planet(HeightGrid grid);

}  // namespace inward::content
