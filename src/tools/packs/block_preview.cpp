#include "inward/tools/packs/block_preview.hpp"

namespace inward::tools {
namespace {

const Step stand(Int3(chunk_side / 2));
constexpr double preview_yaw = -28;
constexpr double preview_pitch = -24;
/// In blocks.
constexpr double preview_distance = 3;

}  // namespace

game::GameSetup preview_setup(game::GameSetup setup, const content::Resources& resources) {
    setup.save.reset();
    setup.world = "studio:studio";
    setup.packs.push_back(resources.folder() / "packs/studio");
    return setup;
}

void show_in_preview(game::Game& game, Cell block) {
    const world::NodeRef root = game.world().reach({});
    game.world().replace(*root, stand.xyz(), stand.xyz(), block);
    game.simulation().go_to(*root->child(stand));
    game.simulation().look(preview_yaw, preview_pitch);
    game.simulation().shift(game.player().look() * -preview_distance);
}

void cut_open(game::Game& game) {
    game.world().replace(*game.world().reach({})->child(stand), {0, 0, chunk_side / 2},
                         Int3(chunk_side - 1), air_cell);
}

}  // namespace inward::tools
