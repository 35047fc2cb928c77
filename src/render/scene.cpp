#include "inward/render/scene.hpp"

namespace inward::render {

void describe_scene(game::Game& game, const tree::View& view, Scene& scene) {
    game.tree().list_shown(scene.chunks);
    scene.yaw = game.player().yaw;
    scene.pitch = game.player().pitch;
    scene.distance = view.distance;
    scene.atmosphere = atmosphere_at(game.world(), view);
    scene.outline.reset();
}

void compose_scene(game::Game& game, double behind, Scene& scene, double seconds) {
    scene.chunks.clear();
    const tree::View view = game.view(behind);
    game.tree().update(view, seconds);
    describe_scene(game, view, scene);
}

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
