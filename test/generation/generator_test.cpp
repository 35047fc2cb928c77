#include "inward/generation/generator.hpp"

#include <future>

#include "support/naive_world.hpp"
#include "support/packs.hpp"
#include "support/scenes.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(generator_tests)

struct Noisy {
    Catalog catalog = test_catalog();
    Cell root = catalog.parse("test:red");
    Generator generator{catalog, root, WorldSeed{7}, no_problem};
};

SiteRef site_with(Generator& generator, const Path& path, const Replacements& replaced) {
    SiteRef site = generator.root();
    Path prefix;
    for (const Step step : path) {
        prefix.push_back(step);
        site = replaced.contains(prefix) ? generator.placed_child(*site, step, replaced.at(prefix))
                                         : generator.child(*site, step);
    }
    return site;
}

Hash hash_at(Generator& generator, const Path& path) {
    return generator.catalog().hash(
        *generator.generate(*generator.descend(generator.root(), path)));
}

BOOST_FIXTURE_TEST_CASE(neighbourhood_and_seed_match_the_naive_model, Noisy) {
    NaiveWorld naive(catalog, root, WorldSeed{7});
    const std::array placeable{catalog.parse("test:green"), catalog.parse("test:blue#3"), air_cell};
    Random random(3);
    for (int round = 0; round < 150; ++round) {
        Path path = border_path(random, random.between(0, 6));
        if (round % 10 == 0) path = repeated_path(Step(8, 8, 8), Step(0), 6);
        Replacements replaced;
        for (auto end = path.begin(); end != path.end();) {
            ++end;
            if (round % 3 != 0 && random.below(2) == 0)
                replaced[{path.begin(), end}] = placeable[random.below(3)];
        }
        const SiteRef site = site_with(generator, path, replaced);
        const Surroundings around = generator.surroundings(*site);
        BOOST_TEST_CONTEXT(format_path(path)) {
            BOOST_REQUIRE(around.neighbours.values == naive.neighbours(path, replaced).values);
            BOOST_REQUIRE(around.seed == naive.seed(path, replaced));
            BOOST_REQUIRE(*generator.generate(*site) == naive.blocks(path, replaced));
        }
    }
}

// Rule 1.
BOOST_FIXTURE_TEST_CASE(content_ignores_order_threads_and_block_ids, Noisy) {
    Random random(4);
    std::vector<Path> paths(60);
    for (Path& path : paths) path = border_path(random, random.between(1, 8));
    std::map<Path, Hash> expected;
    for (const Path& path : paths) expected[path] = hash_at(generator, path);

    const Catalog shifted(
        {make_pack("zzz", {}), test_pack(), make_pack("aaa", {{"blocks.toml", "[unused]"}})});
    Generator other(shifted, shifted.parse("test:red"), WorldSeed{7}, no_problem);
    std::vector<std::future<std::map<Path, Hash>>> threads(8);
    for (auto& thread : threads) {
        random.shuffle(paths);
        thread = std::async(std::launch::async, [&other, paths] {
            std::map<Path, Hash> found;
            for (const Path& path : paths) found[path] = hash_at(other, path);
            return found;
        });
    }
    for (auto& thread : threads) BOOST_CHECK(thread.get() == expected);

    Generator reseeded(catalog, root, WorldSeed{7 + (std::int64_t{1} << 32)}, no_problem);
    BOOST_CHECK(hash_at(reseeded, {}) != hash_at(generator, {}));
}

// Rule 4.
BOOST_FIXTURE_TEST_CASE(sidestep_from_ddd_needs_no_chunk_at_every_level, Noisy) {
    constexpr Depth depth = 3000;
    const Step ddd(13, 13, 13);
    const SiteRef parent = generator.descend(generator.root(), Path(depth, ddd));
    generator.keep_windows(*generator.child(*parent, ddd));
    const std::size_t before = generator.scripts_run();
    generator.surroundings(*generator.child(*parent, Step(14, 14, 14)));
    BOOST_TEST((before > depth && before < 20U * depth), before);
    BOOST_TEST(generator.scripts_run() - before <= 16U);
}

BOOST_FIXTURE_TEST_CASE(deep_branch_is_freed_without_recursion, Noisy) {
    const SiteRef air = generator.placed_child(*generator.root(), Step(8, 8, 8), air_cell);
    SiteRef site = generator.descend(air, Path(max_depth, Step(7, 7, 7)));
    generator.surroundings(*site);
    BOOST_TEST(generator.live_sites() > 100'000U);
    site.reset();
    BOOST_TEST(generator.live_sites() == 2U);
}

BOOST_AUTO_TEST_CASE(failing_script_is_reported_once_and_leaves_error_blocks) {
    const Catalog catalog({make_pack(
        "mod",
        {{"blocks.toml", "a = { interior = 'a.lua' }"},
         {"a.lua",
          "return function(chunk)\nassert(not chunk:ancestor(1))\nchunk:fill('mod:a') end"}})});
    std::vector<std::string> reports;
    Generator generator(catalog, catalog.parse("mod:a"), {},
                        [&](const std::string& message) { reports.push_back(message); });
    for (const int index : {0, 1}) {
        BOOST_CHECK(*generator.generate(*generator.child(*generator.root(), Step(index))) ==
                    Blocks(error_cell));
    }
    BOOST_TEST_REQUIRE(reports.size() == 1U);
    BOOST_TEST(mentions(reports[0], "mod/a.lua:2: assertion failed"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
