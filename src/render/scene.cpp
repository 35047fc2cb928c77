#include "inward/render/scene.hpp"

namespace inward::render {

std::optional<Motion> motion_between(std::span<const tree::ShownChunk> from,
                                     std::span<const tree::ShownChunk> to) {
    for (const tree::ShownChunk& before : from) {
        // The first has the same number wherever it is.
        if (before.id == 0) continue;
        const auto after = std::ranges::find(to, before.id, &tree::ShownChunk::id);
        if (after == to.end()) continue;
        const double scale = after->cell_size / before.cell_size;
        return Motion{scale, after->origin - before.origin * scale};
    }
    return std::nullopt;
}

}  // namespace inward::render
