#pragma once

#include <filesystem>

#include "inward/generation/planet/planet.hpp"

namespace inward::generation {

/// The land from a folder of files, or else from `simulate`, and then it is put there. Whatever is
/// wrong with the folder or its files costs only time. The oldest go when they pass `budget` bytes.
/// The thumbnail goes into the name, so no file of another version of the simulation is taken.
Greys cached_land(const std::filesystem::path& folder, std::size_t budget, std::uint64_t seed,
                  int size, const Greys& thumbnail, const std::function<Greys()>& simulate);

}  // namespace inward::generation
