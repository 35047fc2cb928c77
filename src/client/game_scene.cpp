#include "inward/client/game_scene.hpp"

#include "inward/render/reference.hpp"

namespace inward::client {

void describe_scene(game::Game& game, const tree::View& view, render::Scene& scene) {
    // The faces keep their ground alive, since a renderer may hold them past a load.
    scene.faces = {game.ground(), &game.ground()->brick_builder.looks().faces()};
    scene.quality = game.quality();
    game.tree().list_shown(scene.chunks);
    scene.yaw = game.player().yaw;
    scene.pitch = game.player().pitch;
    scene.distance = view.distance;
    scene.atmosphere = render::atmosphere_at(game.world(), view);
    scene.outline.reset();
}

void compose_scene(game::Game& game, double behind, render::Scene& scene, double seconds) {
    scene.chunks.clear();
    const tree::View view = game.view(behind);
    game.tree().update(view, seconds);
    describe_scene(game, view, scene);
}

render::Picture photograph(game::Game& game, render::Renderer& renderer, render::Size size) {
    render::Scene scene;
    compose_scene(game, 0, scene);
    return renderer.photograph(scene, size);
}

render::Picture reference_picture(game::Game& game, render::Size size, int threads) {
    return render::reference_picture({game.world(), game.ground()->brick_builder.looks().faces(),
                                      game.view(), game.player().yaw, game.player().pitch},
                                     size, threads);
}

}  // namespace inward::client
