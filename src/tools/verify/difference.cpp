#include "difference.hpp"

#include <algorithm>

#include "base32.hpp"
#include "inward/core/error.hpp"
#include "inward/core/neighbourhood.hpp"
#include "inward/core/text.hpp"

namespace inward::tools {
namespace {

std::string describe_lineage(const ChunkSpot& spot, const CellNames& was, const CellNames& is) {
    const auto [old_type, new_type] = std::ranges::mismatch(was, is);
    const auto depth = static_cast<std::size_t>(old_type - was.begin());
    const std::string whose =
        depth == spot.path.size()
            ? "its own block"
            : "its ancestor " + abbreviate_path(std::span(spot.path).first(depth));
    return concat(whose, " was ", *old_type, ", is ", *new_type);
}

std::string describe_neighbours(const CellNames& was, const CellNames& is) {
    std::vector<Int3> changed;
    Neighbourhood::for_each_offset([&](Int3 offset) {
        const int index = Neighbourhood::index(offset);
        if (was[index] != is[index]) changed.push_back(offset);
    });
    const Int3 nearest = std::ranges::min(
        changed, {}, [](Int3 offset) { return glm::dot(Vec3(offset), Vec3(offset)); });
    const int index = Neighbourhood::index(nearest);
    return concat(
        "its neighbour at (", nearest.x, ", ", nearest.y, ", ", nearest.z, ") was ", was[index],
        ", is ", is[index],
        changed.size() > 1 ? concat(", the nearest of ", changed.size(), " that changed") : "");
}

std::string compare_columns(const Columns& written, const Columns& right) {
    std::vector<std::string> wrong;
    const auto compare = [&](std::string_view name, std::string Columns::*column) {
        if (written.*column == right.*column) return;
        wrong.push_back(concat("its ", name, " column says ", written.*column, ", and should say ",
                               right.*column));
    };
    compare("hash", &Columns::hash);
    compare("block", &Columns::block);
    compare("lineage", &Columns::lineage);
    compare("neighbours", &Columns::neighbours);
    compare("seed", &Columns::seed);
    return join(wrong, "; ");
}

}  // namespace

ChunkDifference compare_snapshots(const ChunkSpot& spot, const ChunkSnapshot& was,
                                  const std::optional<ChunkSnapshot>& is) {
    ChunkDifference difference;
    difference.spot = spot;
    difference.type = was.lineage.back();
    if (!is) {
        std::vector<std::string> placed;
        for (const auto& [depth, block] : spot.placed) placed.push_back(block);
        if (!spot.placed.contains(spot.depth())) difference.input = ChunkInput::lineage;
        difference.detail = concat("there is no type ", join(placed, " or no "), " now");
        return difference;
    }
    if (was.lineage != is->lineage) {
        difference.input = ChunkInput::lineage;
        difference.detail = describe_lineage(spot, was.lineage, is->lineage);
    } else if (was.neighbours != is->neighbours) {
        difference.input = ChunkInput::neighbour;
        difference.detail = describe_neighbours(was.neighbours, is->neighbours);
    } else if (was.seed != is->seed) {
        difference.input = ChunkInput::seed;
        difference.detail = concat("its seed was ", was.seed.substr(0, digest_digits), ", is ",
                                   is->seed.substr(0, digest_digits));
    } else {
        difference.detail = "its seed, lineage and neighbours are as recorded";
    }
    std::vector<CellChange>& changes = difference.blocks.emplace();
    for (int index = 0; index < chunk_cells; ++index) {
        if (was.blocks[index] != is->blocks[index])
            changes.push_back({Step(index), was.blocks[index], is->blocks[index]});
    }
    return difference;
}

ChunkDifference compare_samples(std::span<const Sample> samples, std::size_t sample,
                                const std::optional<Sample>& now) {
    const Sample& recorded = samples[sample];
    const ChunkSnapshot was = recorded.snapshot();
    const std::optional<ChunkSnapshot> is = now ? std::optional(now->snapshot()) : std::nullopt;
    ChunkDifference difference = compare_snapshots(recorded.spot, was, is);
    difference.sample = sample;
    if (now && was == is) difference.detail = compare_columns(recorded.columns, now->columns);
    return difference;
}

}  // namespace inward::tools
