#include "inward/game/builds.hpp"

#include <algorithm>
#include <map>

#include "inward/core/text.hpp"
#include "inward/sim/body.hpp"
#include "inward/sim/studio/parts.hpp"

namespace inward::game {
namespace {

/// Enough for a branch of the greatest depth, and a city beside it.
constexpr std::size_t most_chunks_read = 2 * max_depth;

struct MarkedChunk {
    changes::ChunkName name;
    std::size_t parent = 0;
    Step step;
    /// If it is as it was put down, in place of the name.
    Parcel parcel = 0;
};

struct Cluster {
    std::size_t parent = 0;
    std::vector<Int3> places;
    std::map<Cell, std::size_t> counts;
    /// The chunk with the most edits, and their bounds there.
    std::size_t chunk = 0;
    std::size_t chunk_edits = 0;
    Int3 low{0};
    Int3 high{0};
    std::string name{};

    bool touches(const MarkedChunk& other) const {
        return parent == other.parent && chunk != 0 && std::ranges::any_of(places, [&](Int3 place) {
                   return glm::clamp(other.step.xyz(), place - 1, place + 1) == other.step.xyz();
               });
    }

    void add(std::size_t number, Step step, const changes::ChunkChanges& changes) {
        places.push_back(step.xyz());
        const bool largest = changes.edit_count() > chunk_edits;
        if (largest)
            *this = {parent, places, counts, number, changes.edit_count(), Int3(15), Int3(0), name};
        for (const changes::CellState& state : changes.states()) {
            if (name.empty()) name = sim::PartNote::in(state.bytes).name;
        }
        for (const changes::Change& change : changes.all()) {
            if (!change.replaced()) continue;
            ++counts[change.cell];
            if (!largest) continue;
            low = glm::min(low, change.step.xyz());
            high = glm::max(high, change.step.xyz());
        }
    }
};

Build describe(const Cluster& cluster, std::span<const MarkedChunk> chunks) {
    Build build;
    for (std::size_t at = cluster.chunk; at != 0; at = chunks[at].parent)
        build.chunk.push_back(chunks[at].step);
    std::ranges::reverse(build.chunk);
    build.low = cluster.low;
    build.high = cluster.high;
    build.name = cluster.name;
    for (const auto& [cell, count] : cluster.counts) build.edits += count;
    for (Cell* const commonest : {&build.block, &build.second_block}) {
        const BlockId taken = build.block.type;
        std::size_t most = 0;
        for (const auto& [cell, count] : cluster.counts) {
            if (cell == air_cell || cell.type == taken || count <= most) continue;
            most = count;
            *commonest = cell;
        }
    }
    return build;
}

}  // namespace

std::string Build::title(const content::Catalog& catalog) const {
    if (!name.empty()) return name;
    if (block == air_cell) return "Digging";
    return capitalised(catalog.title(block.type) + (second_block != air_cell
                                                        ? " and " + catalog.title(second_block.type)
                                                        : ""));
}

changes::SavedPose Build::view(world::World& world) const {
    const Vec3 middle = Vec3(low + high + 1) / 2.0;
    const int up = world.orientations(*world.reach(chunk)).at(middle).up();
    const Orientation axes = Orientation::upright(up);
    Vec3 eye = axes.inverse().point(middle);
    const double height = std::abs(axes.inverse()(high + 1 - low).y);
    const bool from_the_south = eye.z < chunk_side / 2.0;
    eye.y = std::min(eye.y + height / 2 + 1.7, chunk_side - 0.3);
    eye.z += from_the_south ? 3 : -3;
    return {chunk, axes.point(eye),
            0,     from_the_south ? 0.0 : 180.0,
            -35,   static_cast<std::uint8_t>(up)};
}

Builds find_builds(const changes::Changes& changes) {
    if (!changes.edited()) return {};
    std::vector<MarkedChunk> chunks{{changes::root_chunk_name, 0, Step()}};
    std::vector<Cluster> clusters;
    Builds builds;
    for (std::size_t at = 0; at < chunks.size() && !builds.more; ++at) {
        const MarkedChunk chunk = chunks[at];
        const changes::SharedChanges found =
            chunk.parcel != 0 ? changes.parcel(chunk.parcel) : changes.find(chunk.name);
        for (const changes::Change& change : found->all()) {
            // A model is one thing, and not as many builds as it has chunks.
            const bool model = !change.marked && change.cell == air_cell && change.replaced();
            if (!change.filled() || model || chunks.size() > most_chunks_read + 1) continue;
            chunks.push_back({changes::child_name(chunk.name, change.step, change.stamp), at,
                              change.step, change.marked ? 0 : change.parcel});
        }
        builds.more = at == most_chunks_read;
        if (found->edit_count() == 0) continue;
        auto cluster =
            std::ranges::find_if(clusters, [&](const Cluster& one) { return one.touches(chunk); });
        if (cluster == clusters.end()) {
            if (clusters.size() == Builds::most_listed) {
                builds.more = true;
                break;
            }
            cluster = clusters.insert(cluster, Cluster());
            cluster->parent = chunk.parent;
        }
        cluster->add(at, chunk.step, *found);
    }
    for (const Cluster& cluster : clusters) builds.listed.push_back(describe(cluster, chunks));
    return builds;
}

}  // namespace inward::game
