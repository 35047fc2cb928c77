#include "support/naive_world.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(overlay_tests)

/// Undo as whole copies of the world.
struct NaiveHistory {
    void replace(const Path& chunk, Int3 low, Int3 high, Cell cell) {
        undone.clear();
        done.push_back(now);
        for_each_cell(low, high, [&](Int3 at) {
            const Path block = extended(chunk, Step(at));
            std::erase_if(now, [&](const auto& entry) { return has_prefix(entry.first, block); });
            now[block] = cell;
        });
    }
    bool travel(std::vector<Replacements>& from, std::vector<Replacements>& to) {
        if (from.empty()) return false;
        to.push_back(std::exchange(now, from.back()));
        from.pop_back();
        return true;
    }
    void load(bool go_back = false) {
        now = go_back ? previous : saved;
        done.clear();
        undone.clear();
    }
    /// A block that was replaced by its like may count as changed.
    void save(bool seems_changed) {
        if (now != saved || seems_changed) previous = saved;
        saved = now;
    }

    Replacements now;
    Replacements saved;
    Replacements previous;
    std::vector<Replacements> done;
    std::vector<Replacements> undone;
};

/// From so few steps that edits often land on, in and beside each other.
Path crowded_path(Random& random, int least_depth) {
    constexpr std::array steps{Step(0, 0, 0), Step(15, 0, 0), Step(1, 0, 0)};
    Path path(random.between(least_depth, 3));
    for (Step& step : path) step = steps[random.below(steps.size())];
    return path;
}

/// Loads so many other chunks that none of the earlier ones stays in memory.
void unload_everything(const Playing& playing) {
    playing.run("set 888 core:air", "goto 888_888_888_888_888_888", "settle", "undo");
    for (int index = 0; index < 300; ++index)
        playing.game().world().load(*playing.game().world().reach(std::array{Step(2000 + index)}));
}

void act_at_random(Random& random, Playing& playing, NaiveHistory& model) {
    constexpr std::array names{"test:red", "test:green", "test:blue#9", "core:air"};
    const std::string name = names[random.below(names.size())];
    const Cell cell = playing.game().catalog().parse(name);
    const Path path = crowded_path(random, 1);
    const Path chunk(path.begin(), path.end() - 1);
    const int roll = random.below(42);
    if (roll < 16) {
        playing.run(concat("set ", format_path(path), " ", name));
        model.replace(chunk, path.back().xyz(), path.back().xyz(), cell);
    } else if (roll < 18) {
        playing.run(concat("fill ", format_path(chunk), " 101 000 ", name));
        model.replace(chunk, {0, 0, 0}, {1, 0, 1}, cell);
    } else if (roll < 27) {
        BOOST_REQUIRE(succeeded(playing.attempt("undo")) == model.travel(model.done, model.undone));
    } else if (roll < 32) {
        BOOST_REQUIRE(succeeded(playing.attempt("redo")) == model.travel(model.undone, model.done));
    } else if (roll < 36) {
        model.save(playing.game().changes().unsaved());
        playing.run("save");
    } else if (roll == 36) {
        playing.run("load");
        model.load();
    } else if (roll == 37) {
        playing.restart();
        model.load();
    } else if (roll < 40) {
        playing.run("load previous");
        model.load(true);
    } else {
        unload_everything(playing);
        model.replace({}, Int3(8), Int3(8), air_cell);
        model.travel(model.done, model.undone);
    }
}

std::size_t chunk_files_in(const Playing& playing) {
    std::size_t count = 0;
    playing.game().changes().save()->for_each_chunk(
        [&](const ChunkName&, std::string_view) { ++count; });
    return count;
}

BOOST_AUTO_TEST_CASE(random_edits_unloads_saves_and_undos_match_the_naive_model) {
    for (int seed = 0; seed < 4; ++seed) {
        Playing playing("test:noisy", seed);
        const Catalog catalog(Resources().packs(playing.setup.packs));
        NaiveWorld naive(catalog, catalog.parse("test:red"), WorldSeed{seed});
        NaiveHistory model;
        Random random(seed);
        playing.run("set 888 core:air", "save", "undo", "save", "load");
        model.previous[parse_path("888")] = air_cell;
        for (int turn = 0; turn < 400; ++turn) {
            act_at_random(random, playing, model);
            for (int look = 0; look < 4; ++look) {
                const Path path = crowded_path(random, 0);
                BOOST_TEST_REQUIRE(
                    playing.hash(format_path(path)) ==
                        to_hex(catalog.hash(naive.blocks(path, model.now))),
                    "seed " << seed << ", turn " << turn << ", " << format_path(path));
            }
        }
    }
}

// Rule 2.
BOOST_AUTO_TEST_CASE(edit_changes_nothing_outside_its_block) {
    const Playing playing("test:noisy");
    const Path edited = parse_path("777_fff");
    const auto hashes_around = [&] {
        std::vector<std::string> hashes;
        for_each_cell(Int3(-2), Int3(2), [&](Int3 offset) {
            if (offset == Int3(0)) return;
            const std::string path = format_path(offset_path(edited, offset).value_or(Path()));
            for (const char* const inside : {"", "_000", "_fff_fff"})
                hashes.push_back(playing.hash(path + inside));
        });
        hashes.push_back(playing.hash("root"));
        return hashes;
    };
    const std::vector<std::string> before = hashes_around();
    const std::string inside = playing.hash("777_fff");
    playing.run("set 777_fff test:green#1", "fill 777_fff 000 f0f core:air", "save", "load");
    BOOST_TEST(hashes_around() == before);
    BOOST_TEST(playing.hash("777_fff") != inside);
}

// Rule 3.
BOOST_AUTO_TEST_CASE(only_save_writes_and_it_drops_the_change_objects) {
    Playing playing;
    const auto bytes = [&] { return read_file(playing.folder / "game.inward", max_pack_bytes); };
    playing.run("set 123_456 inward:lamp");
    unload_everything(playing);
    BOOST_TEST(playing.get("123_456") == "inward:lamp");
    BOOST_TEST(playing.stat("change_objects") == 2);
    BOOST_TEST(!exists(playing.folder / "game.inward"));

    playing.run("save");
    BOOST_TEST(playing.stat("change_objects") == 0);
    const std::string saved = bytes();
    playing.run("set 123_456 inward:maze", "hold forward 30", "settle", "undo", "redo", "load",
                "set 000 inward:maze");
    playing.restart();
    BOOST_CHECK(bytes() == saved);
    BOOST_TEST(playing.get("123_456") == "inward:lamp");
}

BOOST_AUTO_TEST_CASE(edit_made_during_a_save_is_kept) {
    Playing playing;
    playing.run("set 111_111 inward:lamp", "set 222_222 inward:lamp");
    playing.game().saving().begin();
    World& world = playing.game().world();
    world.replace(*world.reach(parse_path("111")), Int3(2), Int3(2),
                  playing.game().catalog().parse("inward:maze"));
    playing.game().saving().finish();
    BOOST_TEST(playing.stat("change_objects") == 1);
    playing.run("save");
    playing.restart();
    BOOST_TEST(playing.get("111_222") == "inward:maze");
}

BOOST_AUTO_TEST_CASE(failed_save_keeps_changes) {
    Playing playing;
    playing.run("set 111 inward:lamp", "save", "set 222 inward:maze");
    BOOST_TEST(mentions(playing.error("save " + (playing.folder / "no/such.inward").string()),
                        "no/such.inward: No such file"));
    BOOST_TEST(playing.stat("change_objects") == 1);
    playing.setup.save = playing.folder / "other.inward";
    playing.run("save " + (playing.folder / "other.inward").string());
    playing.restart();
    BOOST_TEST(playing.get("111") == "inward:lamp");
    BOOST_TEST(playing.get("222") == "inward:maze");
}

BOOST_AUTO_TEST_CASE(discarded_edits_stay_for_undo_and_go_after_a_load) {
    const Playing playing;
    playing.run("set 111 inward:stone", "set 111_222_333_444 inward:lamp", "save",
                "set 111 inward:stone", "save");
    BOOST_TEST(playing.get("111_222_333_444") != "inward:lamp");
    playing.run("undo");
    BOOST_TEST(playing.get("111_222_333_444") == "inward:lamp");
    playing.run("redo", "save");
    BOOST_TEST(chunk_files_in(playing) == 4U);
    playing.run("load", "set 222 inward:lamp", "save");
    BOOST_TEST(chunk_files_in(playing) == 1U);
}

BOOST_AUTO_TEST_CASE(save_opens_the_same_after_its_pack_is_gone) {
    Playing playing("test:noisy", 5);
    playing.run("save");
    const std::string before = playing.hash("123_456");
    remove_all(playing.folder / "pack");
    playing.setup.seed = WorldSeed{6};
    playing.restart();
    BOOST_TEST(playing.hash("123_456") == before);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
