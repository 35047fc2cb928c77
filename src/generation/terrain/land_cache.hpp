#pragma once

#include <filesystem>

#include "inward/generation/planet/planet.hpp"

namespace inward::generation {

/// The land from a folder of files, or else from `simulate`, and then it is put there. Whatever is
/// wrong with the folder or its files costs only time. The oldest go when they pass `budget` bytes.
Greys cached_land(const std::filesystem::path& folder, std::size_t budget, std::uint64_t seed,
                  int size, const std::function<Greys()>& simulate);

}  // namespace inward::generation
