#include "inward/render/scene.hpp"

namespace inward::render {

std::optional<Motion> motion_between(std::span<const tree::ShownChunk> from,
                                     std::span<const tree::ShownChunk> to) {
    for (const tree::ShownChunk& before : from) {
        const auto after = std::ranges::find(to, before.brick, &tree::ShownChunk::brick);
        if (!before.brick || after == to.end()) continue;
        const double scale = after->cell_size / before.cell_size;
        return Motion{scale, after->origin - before.origin * scale};
    }
    return std::nullopt;
}

}  // namespace inward::render
