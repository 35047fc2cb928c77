#include <map>

#include "support/naive_light.hpp"
#include "support/playing.hpp"
#include "support/scenes.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(active_tree_tests)

ShownChunks shown_in(const Playing& playing) {
    ShownChunks shown;
    playing.game().tree().list_shown(shown);
    return shown;
}

/// All that is drawn, but for the numbers of looks, which depend on the order of work.
std::vector<Hash> settled_chunks(const Playing& playing) {
    playing.run("settle");
    std::vector<Hash> hashes;
    for (const ShownChunk& chunk : shown_in(playing)) {
        std::string text = concat(chunk.parent, ' ', chunk.step.index(), ' ', chunk.fade);
        if (chunk.brick) {
            const Brick::Contents contents = chunk.brick->contents.unpack();
            std::map<LookId, Cell> cells;
            for (const auto& look : chunk.brick->looks) cells[look->id] = look->cell;
            for (const LookId id : contents.cells)
                text +=
                    static_cast<char>(id == air_look ? 0 : 1 + static_cast<int>(cells.at(id).type));
            text += to_hex(hash_bytes(std::as_bytes(std::span(contents.light.corners()))));
        }
        hashes.push_back(hash_bytes(std::as_bytes(std::span(text))));
    }
    return hashes;
}

BOOST_AUTO_TEST_CASE(settled_tree_is_the_same_whatever_came_before) {
    Playing playing;
    playing.run("settle", "dive 2", "settle", "hold forward,break 40", "settle", "rise 1",
                "settle");
    const std::string chunk = format_path(playing.player().eye.chunk->path());
    playing.run("fill " + chunk + " 000 f7f inward:glass", "settle", "undo", "settle",
                "fill " + chunk + " 070 f78 inward:wood");
    const auto lived_in = settled_chunks(playing);
    playing.run("save");
    playing.setup.threads = 1;
    playing.restart();
    BOOST_TEST(lived_in.size() > 100U);
    BOOST_CHECK(settled_chunks(playing) == lived_in);
}

BOOST_AUTO_TEST_CASE(tree_keeps_to_its_budget_while_streaming) {
    const Playing playing;
    Game& game = playing.game();
    playing.run("set 8e8 inward:sponge", "goto 8e8_88f", "look 20 -30", "settle");
    game.set_picture_height(2160);
    std::size_t most = 0;
    for (int tick = 0; tick < 400; ++tick) {
        game.tick({{tick < 240 ? Action::shrink : Action::grow}, {}});
        game.stream();
        if (tick % 20 == 0) game.tree().catch_up(game.view());
        most = std::max(most, game.tree().size());
    }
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
        // An eye that is still moving has chunks made early.
        game.tick({});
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

BOOST_AUTO_TEST_CASE(room_is_open_before_a_zoom_comes_to_it_and_closes_behind_the_next_wall) {
    const Playing playing("test:empty");
    Game& game = playing.game();
    const auto open_parts = [&] {
        const world::NodeRef room = game.world().reach(parse_path("888_880"));
        return std::ranges::count_if(
            room->children(), [](const auto& child) { return child.second->active != nullptr; });
    };
    const auto begin_zoom = [&](Action action) {
        for (int tick = 0; tick < 10; ++tick) {
            game.tick({{action}, {}});
            game.tree().catch_up(game.view());
        }
    };
    playing.run("set 888_880 inward:stone", "goto 888_88c", "look 0 0", "settle");
    BOOST_TEST(open_parts() == 0);
    begin_zoom(Action::shrink);
    BOOST_TEST(open_parts() > 300);

    playing.run("hold none 60", "set 888_880_888 inward:opal#3080ff", "goto 888_880_888_8a8",
                "hold none 30", "settle");
    const auto hidden = open_parts();
    begin_zoom(Action::grow);
    BOOST_TEST(open_parts() > 2 * hidden);
}

BOOST_AUTO_TEST_CASE(small_build_in_the_air_shows_from_afar) {
    const Playing playing("test:empty");
    playing.run("goto 888_88c", "settle");
    const std::size_t before = shown_in(playing).size();
    playing.run("set 888_880_888 test:plain", "settle");
    BOOST_TEST(shown_in(playing).size() == before + 2);
}

BOOST_AUTO_TEST_CASE(far_builds_come_back_when_a_city_no_longer_fills_the_budget) {
    const Playing playing("test:empty");
    playing.run("set 880_880_888 test:plain", "goto 888_88c");
    const auto with_no_city = settled_chunks(playing);
    for (int step = 0; step < 2000; ++step)
        playing.run(concat("set 888_", format_path(Path{Step(step)}), "_888 test:plain"));
    playing.run("settle");
    BOOST_TEST(playing.game().tree().size() > low_quality.chunk_budget / 2);
    BOOST_CHECK(playing.game().world().reach(parse_path("880_880"))->active == nullptr);
    playing.run("set 888 core:air");
    BOOST_CHECK(settled_chunks(playing) == with_no_city);
}

/// Compares each shown chunk below the horizon with a naive search over the world as it is now.
void check_light(const Playing& playing) {
    World& world = playing.game().world();
    const ShownChunks shown = shown_in(playing);
    std::vector<NodeRef> nodes(shown.size());
    for (std::size_t at = 1; at < shown.size(); ++at) {
        nodes[at] = shown[at].parent == 0 ? world.reach({})
                                          : nodes[shown[at].parent]->child(shown[at].step);
        if (shown[at].parent == 0) continue;
        Around<SharedChunk, 1> chunks;
        Profiles::for_each_offset(
            [&](Int3 offset) { chunks[offset] = world.load(*nodes[at]->beside(offset)); });
        const NaiveLight naive(world.catalog(),
                               [&](Int3 cell) { return (*chunks[chunk_of(cell)])[Step(cell)]; });
        BOOST_REQUIRE_MESSAGE(
            shown[at].brick->contents.unpack().light ==
                LightVolume(naive.flood(), world.catalog()[world.block(*nodes[at])].ambient),
            "the light of " << format_path(nodes[at]->path()));
    }
    BOOST_TEST(shown.size() > 8U);
}

/// One of the eight blocks that meet at a corner, some levels below the chunk 888.
std::string at_corner(Random& random, int levels) {
    Path path{Step(8, 8, 8)};
    const Int3 side{random.below(2), random.below(2), random.below(2)};
    for (int level = 0; level < levels; ++level)
        path.emplace_back(level == 0 ? 7 + side : side - 1);
    return format_path(path);
}

std::string random_command(Random& random) {
    const std::array blocks{"inward:lamp", "test:plain", "core:air", "inward:crystal",
                            "inward:marble"};
    const std::string chunk = at_corner(random, random.between(1, 2));
    const std::string from = format_path(Path{Step(random.below(chunk_cells))});
    const std::string to = format_path(Path{Step(random.below(chunk_cells))});
    const std::array commands{concat("set ", chunk, '_', from, " inward:lamp"),
                              concat("fill ", chunk, ' ', from, ' ', to, " core:air"),
                              concat("fill ", chunk, ' ', from, ' ', to, " test:plain"),
                              concat("goto ", chunk, '_', from),
                              concat("undo"),
                              concat("redo")};
    if (random.below(3) != 0) return commands[random.below(commands.size())];
    const std::string block = at_corner(random, random.between(1, 3));
    return concat("set ", block, ' ', blocks[random.below(blocks.size())]);
}

BOOST_AUTO_TEST_CASE(light_after_random_edits_and_loads_equals_light_from_scratch) {
    for (const int seed : {1, 2, 3}) {
        const Playing playing("test:empty");
        playing.game().set_picture_height(100);
        playing.run("fill 888 666 999 test:plain", "set 888_888 core:air", "goto 888_888_111");
        Random random(seed);
        for (int round = 1; round <= 60; ++round) {
            // There may be nothing to undo or redo.
            playing.attempt(random_command(random));
            for (int frames = random.below(4); frames > 0; --frames) playing.game().stream();
            if (round % 15 == 0 || random.below(3) == 0) playing.run("settle");
            if (round % 15 == 0) check_light(playing);
        }
    }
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

BOOST_AUTO_TEST_CASE(load_uses_bricks_again_only_where_nothing_has_changed) {
    const Playing playing;
    const auto shown = [&] {
        playing.run("settle");
        ShownChunks chunks;
        playing.game().tree().list_shown(chunks);
        return chunks;
    };
    playing.run("set 87a_8a9 inward:stone", "save");
    const ShownChunks saved = shown();
    playing.run("fill 87a 7a6 9b8 inward:lamp", "set 87a_8a9_888 inward:lamp",
                "set 88a_000 inward:lamp");
    const ShownChunks edited = shown();
    playing.run("load");
    const ShownChunks loaded = shown();

    BOOST_TEST_REQUIRE(loaded.size() == saved.size());
    std::size_t used_again = 0;
    for (std::size_t at = 0; at < loaded.size(); ++at) {
        if (!loaded[at].brick) continue;
        const Brick::Contents now = loaded[at].brick->contents.unpack();
        const Brick::Contents then = saved[at].brick->contents.unpack();
        BOOST_TEST((now.cells == then.cells && now.light.corners() == then.light.corners()), at);
        used_again += std::ranges::count(edited, loaded[at].brick, &ShownChunk::brick);
    }
    BOOST_TEST(used_again > loaded.size() / 4);
    BOOST_TEST(used_again < loaded.size() - 10);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
