#pragma once

#include "inward/generation/terrain/column.hpp"

namespace inward::generation {

/// Both corners are included.
struct ColumnBox {
    Int2 first;
    Int2 last;
};

/// Copies the placings that may set any block of those columns.
void add_reaching(std::span<const Placing> placings, ColumnBox columns,
                  const content::Landscape& landscape, const content::Catalog& catalog,
                  std::vector<Placing>& reaching);

/// Layers, then the placings in order, then plants.
Column build_column(const Realm& realm, Int2 column, const ColumnPlan& ground,
                    std::span<const Placing> placings, const content::Catalog& catalog);

}  // namespace inward::generation
