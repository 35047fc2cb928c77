// Heightmaps from disk. docs/planets.md describes the files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "inward/content/pack.hpp"

namespace inward::content {

inline constexpr int least_planet_size = 64;
inline constexpr int most_planet_size = 2048;
inline constexpr int usual_planet_size = 512;
/// In all packs together. A small picture can take 16 MB.
inline constexpr int most_heightmaps = 16;

/// Rows from the top.
struct GreyImage {
    int width = 0;
    int height = 0;
    std::vector<std::uint16_t> greys;
};

/// Any PNG that is grey and opaque throughout, and of a planet's size. One of 8 bits or fewer has
/// greys up to 255. An Error gives the cause, but not the file.
GreyImage decode_grey_png(std::string_view bytes, int widest = most_planet_size);
/// Of 16 bits.
std::string encode_grey_png(const GreyImage& image);

struct Elevation {
    /// Above the sea, row by row.
    std::vector<float> metres;
    int width = 0;
    /// Its opposite edges meet already.
    bool wraps = false;
    /// The latitudes of its upper and lower edges.
    float north = 52;
    float south = 40;
};

/// A picture in a pack, with the `planet.json` beside it if there is one.
Elevation read_elevation(const Pack& pack, const std::string& name);

/// By its name.
bool is_heightmap(const std::filesystem::path& path);
/// The world that such a file gives.
inline constexpr std::string_view heightmap_world = "heightmap:land";

}  // namespace inward::content
