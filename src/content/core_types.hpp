#pragma once

#include "inward/content/catalog.hpp"

namespace inward::content {

/// The types that no pack defines, in the order of their ids.
std::vector<BlockType> core_types();

}  // namespace inward::content
