#include "inward/render/scene.hpp"

namespace inward {
namespace {

constexpr std::uint32_t plain_sky = 0x3f7fe0;
constexpr std::uint32_t plain_haze = 0xcfe3f5;
constexpr float liquid_murk = 0.06F;

Atmosphere atmosphere_at(World& world, const Position& eye) {
    Vicinity vicinity(world, eye.chunk);
    const BlockType& around =
        vicinity.type(vicinity.grain(cell_at(eye.offset * double{chunk_side})));
    const bool submerged = around.matter == Matter::liquid;
    const BlockType& type =
        submerged && around.sky ? around : world.catalog()[world.identify(*eye.chunk).atmosphere];
    return {type.sky.value_or(colour_from_srgb(plain_sky)),
            type.haze.value_or(colour_from_srgb(plain_haze)), submerged ? liquid_murk : 0};
}

}  // namespace

Atmosphere Atmosphere::toward(const Atmosphere& target, float share) const {
    return {glm::mix(sky, target.sky, share), glm::mix(haze, target.haze, share),
            glm::mix(murk, target.murk, share)};
}

void compose_scene(Game& game, double behind, Scene& scene) {
    scene.chunks.clear();
    const View view = game.view(behind);
    game.tree().update(view);
    game.tree().list_shown(scene.chunks);
    scene.yaw = game.player().yaw;
    scene.pitch = game.player().pitch;
    scene.atmosphere = atmosphere_at(game.world(), view.eye);
    scene.outline.reset();
}

}  // namespace inward
