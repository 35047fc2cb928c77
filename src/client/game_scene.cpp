#include "inward/client/game_scene.hpp"

#include "inward/client/figures.hpp"
#include "inward/render/reference.hpp"
#include "inward/render/sky.hpp"

namespace inward::client {

namespace {

constexpr int rays_with_bounces = 32;
/// What the eye passes within this time cannot be made out.
constexpr double seconds_of_blur = 0.07;

double seconds_played(const game::Game& game) {
    return static_cast<double>(game.simulation().clock().ticks) / sim::ticks_per_second;
}

}  // namespace

void set_hour(render::Scene& scene, double hour) {
    scene.hour = hour;
    scene.exposure = render::Sky(scene.atmosphere, hour).exposure(scene.light_at_eye);
}

void describe_scene(game::Game& game, const tree::View& view, render::Scene& scene, double behind) {
    // The faces keep their ground alive, since a renderer may hold them past a load.
    scene.faces = {game.ground(), &game.ground()->brick_builder.looks().faces()};
    scene.quality = game.quality();
    game.tree().list_shown(scene.chunks);
    scene.yaw = game.player().yaw;
    scene.pitch = game.player().pitch;
    scene.axes = game.player().as_drawn(behind).view_axes();
    scene.distance = view.distance;
    scene.least_range = glm::length(view.velocity) * seconds_of_blur;
    scene.atmosphere = render::atmosphere_at(game.world(), view);
    scene.seconds = seconds_played(game);
    scene.light_at_eye = render::light_at_eye(scene.chunks);
    scene.figures.clear();
    add_creatures(game, view, behind, scene);
    add_weather(game, view, behind, scene);
    set_hour(scene, game.simulation().clock().hour());
    scene.outline.reset();
    scene.lens.reset();
}

void compose_scene(game::Game& game, double behind, render::Scene& scene, double seconds) {
    const tree::View view = game.view(behind);
    game.tree().update(view, seconds);
    describe_scene(game, view, scene, behind);
}

render::Picture photograph(game::Game& game, render::Renderer& renderer, render::Size size,
                           bool bounced) {
    render::Scene scene;
    compose_scene(game, 0, scene);
    if (!bounced) return renderer.photograph(scene, size);
    scene.lens.emplace();
    return renderer.photograph(scene, size, rays_with_bounces);
}

render::Picture reference_picture(game::Game& game, render::Size size, int threads) {
    return render::reference_picture(
        {game.world(), game.ground()->brick_builder.looks().faces(), game.view(), game.player().yaw,
         game.player().pitch, game.player().as_drawn(0).view_axes(),
         game.simulation().clock().hour(), seconds_played(game)},
        size, threads);
}

}  // namespace inward::client
