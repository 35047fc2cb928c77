#include <set>

#include "support/naive_mesher.hpp"
#include "support/playing.hpp"
#include "support/scenes.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(active_tree_tests)

std::vector<ShownChunk> shown_in(const Playing& playing) {
    std::vector<ShownChunk> shown;
    playing.game().tree().list_shown(shown);
    return shown;
}

using Spot = std::array<float, 4>;

Spot spot_of(Vec3 origin, double cell_size) {
    const glm::vec3 in_widths = glm::round(origin / cell_size * 64.0);
    return {in_widths.x, in_widths.y, in_widths.z, static_cast<float>(cell_size)};
}

std::map<Spot, std::vector<UnitFace>> settled_faces(const Playing& playing) {
    playing.run("settle");
    std::map<Spot, std::vector<UnitFace>> faces;
    for (const ShownChunk& chunk : shown_in(playing))
        faces[spot_of(chunk.origin, chunk.cell_size)] = unit_faces(**chunk.mesh);
    return faces;
}

BOOST_AUTO_TEST_CASE(settled_tree_is_the_same_whatever_came_before) {
    Playing playing;
    playing.run("settle", "dive 2", "settle", "hold forward,break 40", "settle", "rise 1",
                "settle");
    const std::string chunk = format_path(playing.player().eye.chunk->path());
    playing.run("fill " + chunk + " 000 f7f inward:glass", "settle", "undo", "settle",
                "fill " + chunk + " 070 f78 inward:wood");
    const auto lived_in = settled_faces(playing);
    playing.run("save");
    playing.setup.threads = 1;
    playing.restart();
    BOOST_TEST(lived_in.size() > 100U);
    BOOST_CHECK(settled_faces(playing) == lived_in);
}

BOOST_AUTO_TEST_CASE(tree_keeps_to_its_budget_and_fills_every_hollow_while_streaming) {
    const Playing playing;
    Game& game = playing.game();
    playing.run("set 8e8 inward:sponge", "goto 8e8_88f", "look 20 -30", "settle");
    std::size_t most = 0;
    std::size_t hollows = 0;
    for (int tick = 0; tick < 400; ++tick) {
        game.tick({{tick < 240 ? Action::shrink : Action::grow}, {}});
        game.stream();
        most = std::max(most, game.tree().size());
        const std::vector<ShownChunk> shown = shown_in(playing);
        std::set<Spot> drawn;
        for (const ShownChunk& chunk : shown) drawn.insert(spot_of(chunk.origin, chunk.cell_size));
        for (const ShownChunk& chunk : shown) {
            for (int row = 0; row < CellMask::row_count; ++row) {
                for_each_bit((*chunk.mesh)->hollow.rows[row], [&](int x) {
                    const Vec3 origin =
                        chunk.origin + Vec3(Step(row * 16 + x).xyz()) * chunk.cell_size;
                    ++hollows;
                    if (!drawn.contains(spot_of(origin, chunk.cell_size / 16)))
                        BOOST_FAIL("a hole at tick " << tick);
                });
            }
        }
    }
    BOOST_TEST(hollows > 10'000U);
    BOOST_TEST(most > low_quality.chunk_budget / 2);
    BOOST_TEST(most <= low_quality.chunk_budget);
}

BOOST_AUTO_TEST_CASE(block_opens_at_its_size_on_screen_and_closes_at_a_smaller_one) {
    const Playing playing("test:empty");
    Game& game = playing.game();
    // At 720 lines a block is 128 pixels wide when it is 4.02 blocks away.
    const auto open_at = [&](double distance) {
        // Not by the console, which might stream a frame from right beside the block.
        game.simulation().go_to(*game.world().reach(parse_path("888_881")));
        game.simulation().shift({0, 0, distance - 0.5});
        do {
            game.stream();
        } while (!game.tree().settled());
        return game.world().reach(parse_path("888_880"))->active != nullptr;
    };
    playing.run("set 888_880 inward:sierpinski");
    BOOST_TEST(!open_at(9));
    BOOST_TEST(!open_at(4.1));
    BOOST_TEST(open_at(3.9));
    BOOST_TEST(open_at(4.9));
    BOOST_TEST(!open_at(5.1));
}

BOOST_AUTO_TEST_CASE(small_build_in_the_air_shows_from_afar) {
    const Playing playing("test:empty");
    playing.run("goto 888_88c", "settle");
    BOOST_TEST(shown_in(playing).empty());
    playing.run("set 888_880_888 test:plain", "settle");
    BOOST_TEST(shown_in(playing).size() == 1U);
}

BOOST_AUTO_TEST_CASE(load_keeps_assets_and_rebuilds_the_tree) {
    const Playing playing;
    playing.run("settle", "save");
    const int assets = playing.stat("asset_loads");
    const NodeRef old_root = playing.game().world().reach({});
    playing.run("load");
    BOOST_TEST(assets == 2);
    BOOST_TEST(playing.stat("asset_loads") == assets);
    BOOST_TEST(playing.stat("tree_builds") == 2);
    BOOST_CHECK(playing.game().world().reach({}) != old_root);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
