#include "inward/changes/storage/loose_files.hpp"
#include "inward/game/worlds/upgrade.hpp"
#include "inward/tools/saves/check.hpp"
#include "inward/tools/saves/salvage.hpp"
#include "support/naive_world.hpp"
#include "support/playing.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(carrying_tests)

struct Carrying : Playing {
    explicit Carrying(int seed = 0) : Playing("test:noisy", seed) {}

    /// Of the block at `top`, and of each of so many levels below it along one step.
    std::vector<std::string> hashes_down(std::string top, const std::string& step,
                                         int levels) const {
        std::vector<std::string> hashes;
        for (int level = 0; level <= levels; ++level, top += '_' + step)
            hashes.push_back(hash(top));
        return hashes;
    }

    /// An edit at each level, beside the way down.
    void build_down(std::string top, const std::string& step, int levels) const {
        for (int level = 0; level <= levels; ++level, top += '_' + step)
            run(concat("set ", top, "_123 test:plain#", level + 1));
    }
};

/// A block by value: where its inside was generated, and all that has been put into it since.
struct ModelBlock {
    Path origin;
    Replacements lineage;
    Cell cell;
    std::map<Step, std::shared_ptr<const ModelBlock>> children{};
};

class CarryingModel {
public:
    explicit CarryingModel(const Catalog& catalog)
        : world_(catalog, catalog.parse("test:red"), WorldSeed{0}),
          root_{{}, {}, catalog.parse("test:red")} {}

    ModelBlock at(const Path& path) {
        ModelBlock block = root_;
        for (const Step step : path) block = child(block, step);
        return block;
    }
    Blocks blocks(const Path& path) {
        const ModelBlock block = at(path);
        Blocks blocks = world_.blocks(block.origin, block.lineage);
        for (const auto& [step, inner] : block.children) blocks.set(step, inner->cell);
        return blocks;
    }
    void set(const Path& path, Cell cell) {
        const ModelBlock parent = at({path.begin(), path.end() - 1});
        ModelBlock placed{extended(parent.origin, path.back()), parent.lineage, cell};
        placed.lineage[placed.origin] = cell;
        put(path, placed);
    }
    void put(const Path& path, const ModelBlock& block) { root_ = with(root_, path, block); }

private:
    ModelBlock child(const ModelBlock& parent, Step step) {
        if (parent.children.contains(step)) return *parent.children.at(step);
        const Path origin = extended(parent.origin, step);
        return {origin, parent.lineage, world_.block(origin, parent.lineage)};
    }
    ModelBlock with(ModelBlock parent, std::span<const Step> path, const ModelBlock& block) {
        if (path.empty()) return block;
        parent.children[path[0]] =
            std::make_shared<ModelBlock>(with(child(parent, path[0]), path.subspan(1), block));
        return parent;
    }

    NaiveWorld world_;
    ModelBlock root_;
};

BOOST_FIXTURE_TEST_CASE(edits_100_levels_deep_survive_carrying_saving_and_loading, Carrying) {
    build_down("444", "0f7", 100);
    const std::vector<std::string> before = hashes_down("444", "0f7", 102);
    run("carry 444", "carry put 999_aaa_bbb");
    BOOST_TEST(get("444") == "core:air");
    BOOST_TEST(hashes_down("999_aaa_bbb", "0f7", 102) == before);
    run("save");
    restart();
    BOOST_TEST(hashes_down("999_aaa_bbb", "0f7", 102) == before);
    BOOST_TEST(problems_of(setup.save->path) == "");
}

BOOST_FIXTURE_TEST_CASE(a_block_holds_a_copy_of_itself_40_times_over, Carrying) {
    run("set 444 test:green#1", "set 444_123 test:plain");
    const std::string innermost = hash("444");
    const std::string beside = hash("444_555");
    for (int round = 0; round < 40; ++round)
        run("carry copy 444", "carry put 444_777", "carry put 444_999", "put 0 core:air",
            "select 1");
    const std::vector<std::string> before = hashes_down("444", "777", 42);
    BOOST_TEST(before[40] == innermost);
    BOOST_TEST(before[39] != innermost);
    run("save");
    restart();
    BOOST_TEST(hashes_down("444", "777", 42) == before);
    BOOST_TEST(hashes_down("444", "999", 40).back() == innermost);
    BOOST_TEST(hash("444_777_999_777_555") == beside);
    // By value it would be 2^40 chunks.
    BOOST_TEST(check_save(*game().changes().save()).chunk_files < 200U);
}

BOOST_FIXTURE_TEST_CASE(carrying_matches_a_model_that_copies_by_value, Carrying) {
    CarryingModel model(game().catalog());
    Random random(5);
    const auto any_path = [&] {
        Path path(random.between(1, 4));
        for (Step& step : path) step = random.below(2) == 0 ? Step(0, 15, 3) : Step(9, 9, 9);
        return path;
    };
    for (int round = 1; round <= 60; ++round) {
        const Path from = any_path();
        const Path to = any_path();
        if (random.below(2) == 0 || model.at(from).cell == air_cell) {
            const std::string block = concat("test:green#", round);
            run(concat("set ", format_path(to), ' ', block));
            model.set(to, game().catalog().parse(block));
        } else {
            run("put 0 core:air", "carry copy " + format_path(from),
                "carry put " + format_path(to));
            model.put(to, model.at(from));
        }
        if (round % 13 == 0) run("save", "load");
        for (const Path& path : {from, to, any_path(), extended(to, Step(9, 9, 9))}) {
            BOOST_TEST_REQUIRE(
                hash(format_path(path)) == to_hex(game().catalog().hash(model.blocks(path))),
                "round " << round << " at " << format_path(path));
        }
    }
}

BOOST_FIXTURE_TEST_CASE(a_parcel_goes_to_a_friend_with_another_seed, Carrying) {
    build_down("444", "0f7", 5);
    run("carry copy 444", "carry put 444_ccc", "carry copy 444");
    const std::string file = (folder / "gift.inward").string();
    run("carry export " + file);
    BOOST_TEST(mentions(error("carry export " + file), "gift.inward"));

    const Carrying friends(7);
    friends.run("carry import " + file, "carry put 222", "save", "load");
    BOOST_TEST(friends.hashes_down("222", "0f7", 8) == hashes_down("444", "0f7", 8));
    BOOST_TEST(friends.hashes_down("222_ccc", "0f7", 8) == hashes_down("444_ccc", "0f7", 8));
    BOOST_TEST(problems_of(friends.setup.save->path) == "");
}

BOOST_FIXTURE_TEST_CASE(parcels_pass_through_unpack_salvage_and_upgrade, Carrying) {
    build_down("444", "0f7", 3);
    const std::vector<std::string> before = hashes_down("444", "0f7", 5);
    run("carry copy 444", "carry put 555", "set 555_000 test:plain", "put 0 core:air", "carry 444",
        "save");
    const std::vector<std::string> edited = hashes_down("555", "0f7", 5);
    const std::filesystem::path save = setup.save->path;
    unpack_save(*game().changes().save(), folder / "loose");
    pack_save(folder / "loose", folder / "packed.inward");
    BOOST_TEST(salvage_save(save, folder / "salvaged.inward", {}).losses.empty());
    const auto packs = game().catalog().packs();
    upgrade_save(*game().changes().save(), folder / "upgraded.inward", {packs.begin(), packs.end()},
                 OldGround::renew);
    for (const char* const name : {"packed.inward", "salvaged.inward", "upgraded.inward"}) {
        setup.save = folder / name;
        restart();
        run("carry put 666");
        BOOST_TEST(hashes_down("666", "0f7", 5) == before, name);
        BOOST_TEST(hashes_down("555", "0f7", 5) == edited, name);
    }
}

BOOST_FIXTURE_TEST_CASE(survival_moves_a_parcel_and_never_copies_it, Surviving) {
    run("set 888_858 test:red", "set 888_858_123 test:plain");
    const std::string inside = hash("888_858");
    BOOST_TEST(mentions(error("carry copy 888_858"), "no copying"));
    const std::string item = run("carry 888_858").at("item");
    BOOST_TEST(count_of(item) == 1);
    run("undo");
    BOOST_TEST(count_of(item) == 0);
    BOOST_TEST(hash("888_858") == inside);
    run("redo", "carry put 888_a4a");
    BOOST_TEST(count_of(item) == 0);
    BOOST_TEST(hash("888_a4a") == inside);
    BOOST_TEST(!succeeded(attempt("carry put 888_b4b")));
}

BOOST_FIXTURE_TEST_CASE(waypoints_the_way_back_and_builds_go_with_a_carried_block, Carrying) {
    run("set 444_123_456 test:plain", "goto 444", "waypoint set centre", "goto 444_123_457",
        "look 30 -20", "waypoint set inside", "goto 555_123", "waypoint set beside", "goto 444_777",
        "goto 111", "waypoint follow inside");
    const auto place_of = [&](const char* name) {
        const Waypoint& waypoint = game().character().waypoints[name];
        return waypoint.pose.carried() ? "carried" : format_path(waypoint.pose.eye_block()->path());
    };
    run("carry copy 444", "carry put 666", "carry 444");
    BOOST_TEST(mentions(error("waypoint go inside"), "put that down first"));
    BOOST_TEST(!run("waypoints").contains("followed"));
    run("undo");
    BOOST_TEST(place_of("inside") == "444_123_457");
    run("redo", "carry put 222", "undo");
    BOOST_TEST(place_of("inside") == "carried");

    run("save");
    restart();
    run("carry put 999_aaa", "carry put 888");
    BOOST_TEST(place_of("centre") + ' ' + place_of("beside") == "999_aaa 555_123");
    BOOST_TEST(run("waypoints").at("followed").at("levels_down") == 3);
    BOOST_TEST(mentions(to_line(run("builds")), "/999_aaa_"));
    run("back");
    BOOST_TEST(where() == "999_aaa_777");
    BOOST_TEST(run("waypoint go inside", "where").at("yaw") == 30);
    BOOST_TEST(where() == "999_aaa_123_457");
}

BOOST_FIXTURE_TEST_CASE(waypoint_stays_unless_the_block_that_it_was_in_is_put_down, Carrying) {
    run("goto 888_8c8", "waypoint set home", "goto 222_123", "waypoint set inside", "goto 111");
    run("carry 222", "carry put 888", "carry put 888", "undo", "waypoint go inside");
    BOOST_TEST(where() == "888_123");
    run("undo", "carry put 333", "waypoint go home");
    BOOST_TEST(where() == "888_8c8");
    run("carry 333", "put 0 core:air", "waypoint follow inside", "waypoint go inside");
    BOOST_TEST(where() == "333_123");
}

BOOST_FIXTURE_TEST_CASE(salvage_that_loses_the_player_keeps_the_blocks_that_they_carried,
                        Carrying) {
    build_down("444", "0f7", 2);
    const std::vector<std::string> before = hashes_down("444", "0f7", 3);
    run("carry 444", "select 2", "carry 555", "save " + (folder / "damaged").string());
    tamper(folder / "damaged", "PRAGMA secure_delete = ON; DELETE FROM state");
    salvage_save(folder / "damaged", folder / "out", {});
    setup.save = folder / "out";
    restart();
    BOOST_TEST(game().character().inventory.parcels().size() == 2U);
    run("move 10 0", "carry put 666");
    BOOST_TEST(hashes_down("666", "0f7", 3) == before);
}

BOOST_FIXTURE_TEST_CASE(choosing_another_block_moves_a_parcel_aside_or_is_refused, Carrying) {
    const Item parcel = game().catalog().parse_item(run("carry 444").at("item").get<std::string>());
    run("select 1 test:red");
    const std::optional<int> slot = game().character().inventory.slot_of(parcel);
    BOOST_TEST_REQUIRE(slot.has_value());
    while (succeeded(attempt("give test:red 64"))) continue;
    BOOST_TEST(mentions(error(concat("put ", slot.value_or(0), " test:blue")), "no free slot"));
}

BOOST_FIXTURE_TEST_CASE(putting_a_parcel_over_edits_says_how_many_it_discards, Carrying) {
    run("fill 555_111 000 002 test:plain", "carry copy 444");
    BOOST_TEST(mentions(to_line(run("carry put 555")), "discarded 3 edits"));
    BOOST_TEST(!run("carry put 666").contains("notices"));
}

BOOST_FIXTURE_TEST_CASE(export_replaces_a_parcel_when_told_to_but_never_a_world, Carrying) {
    const std::string gift = "carry export " + (folder / "gift.inward").string();
    run("carry copy 444", gift, "save");
    const std::string first = bytes_of(folder / "gift.inward");
    run("carry copy 555");
    BOOST_TEST(mentions(error(gift), "--replace"));
    run(gift + " --replace");
    BOOST_CHECK(bytes_of(folder / "gift.inward") != first);
    Opened(folder / "gift.inward").run({"save"});
    BOOST_TEST(mentions(error(gift + " --replace"), "it holds a save"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
