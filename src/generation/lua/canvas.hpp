#pragma once

#include <string>
#include <vector>

#include "inward/content/catalog.hpp"
#include "inward/core/random.hpp"
#include "inward/generation/lua/script_host.hpp"
#include "inward/generation/lua/trace.hpp"

namespace inward::generation {

/// The chunk being made, and what its script has asked so far.
class Canvas {
public:
    Canvas(const content::Catalog& catalog, std::size_t edition)
        : catalog_(catalog), edition_(edition) {}

    /// What the script asks is added to `trace`, if that is given.
    void begin(const Surroundings& surroundings, ScriptTrace* trace = nullptr);
    Interior finish();

    const content::Catalog& catalog() const { return catalog_; }
    Blocks& blocks() { return interior_.blocks; }
    /// An Error in the middle of a sculpture, which would paint over them.
    Blocks& blocks_to_paint();
    Cell own_block() const;
    Cell parse(std::string_view name);

    /// Over what has been painted so far.
    void begin_sculpture(int levels);
    Sculpture& sculpture() const;
    void finish_sculpture();

    /// Asking for any of these makes the interior depend on its place.
    const Surroundings& surroundings();
    Random& random();
    Cell neighbour(Int3 offset);
    bool exposed(Int3 offset);
    /// From 0 for the parent.
    std::optional<Cell> ancestor(int nth);
    const std::optional<RealmPlace>& realm();

private:
    std::optional<BlockId> type_around(std::string_view name);

    const content::Catalog& catalog_;
    std::size_t edition_;
    const Surroundings* surroundings_ = nullptr;
    ScriptTrace* trace_ = nullptr;
    Interior interior_;
    /// While its shapes are being added.
    std::shared_ptr<Sculpture> sculpture_;
    Random random_{0};
    std::vector<std::pair<std::string, Cell>> recent_names_;
};

}  // namespace inward::generation
