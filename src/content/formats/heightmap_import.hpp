// Heightmaps on their way from the disk into a new world.
//
// A save carries its picture, and `read_elevation` must read that the same for ever. So whatever
// more is understood here is written back as a plain picture and plain keys.
#pragma once

#include <filesystem>

#include "inward/content/elevation.hpp"
#include "inward/content/input_warning.hpp"
#include "inward/content/voxelcore/datum.hpp"

namespace inward::content {

/// As `read_elevation`, from a picture that is decoded.
Elevation elevation_from(const GreyImage& image, const std::string& png_name, const Datum& facts);

/// Makes a picture a world, with the biomes of the planet in `built_in`. An Error names the file.
Pack heightmap_pack(const std::filesystem::path& picture, const Pack& built_in,
                    InputWarnings& warnings);

/// The same for the pictures of a pack's generators.
Pack with_plain_heightmaps(Pack pack, InputWarnings& warnings);

}  // namespace inward::content
