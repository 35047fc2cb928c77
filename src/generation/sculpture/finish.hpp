// What a sculpture's surface shows from close by.
#pragma once

#include "inward/generation/sculpture/sculpture.hpp"

namespace inward::generation {

/// Adds sprouts and mottling to a chunk of the finest level, whose least cell is `first_cell`.
void finish_surface(const Sculpture& sculpture, Int3 first_cell, const content::Catalog& catalog,
                    Blocks& blocks);

}  // namespace inward::generation
