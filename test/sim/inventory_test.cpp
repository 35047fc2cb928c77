#include <map>
#include <set>

#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(inventory_tests)

using Counts = std::map<std::string, int>;

/// The output slot only shows what could be made.
Counts carried(const Playing& playing) {
    const Reply slots = playing.run("inventory").at("slots");
    Counts counts;
    for (int slot = 0; slot < output_slot; ++slot) {
        if (slots[slot].is_null()) continue;
        const int count = slots[slot].at("count");
        BOOST_REQUIRE(count >= 1 && count <= 64);
        counts[slots[slot].at("item")] += count;
    }
    return counts;
}

std::string slot_text(const Playing& playing, int slot) {
    const Reply stack = playing.run("inventory").at("slots").at(slot);
    return stack.is_null() ? ""
                           : concat(stack.at("count"), ' ', stack.at("item").get<std::string>());
}

/// Whether making one of the book's recipes some number of times leads from one to the other.
bool differ_by_a_recipe(const Counts& before, const Counts& after, const Reply& book) {
    for (const Reply& recipe : book) {
        for (Counts counts = before;
             std::ranges::all_of(counts, [](auto& entry) { return entry.second > 0; });) {
            if (counts == after) return true;
            for (const Reply& item : recipe.at("grid")) {
                if (!item.is_null()) --counts[item];
            }
            counts[recipe["makes"]["item"]] += recipe["makes"]["count"].get<int>();
            std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
        }
    }
    return false;
}

BOOST_AUTO_TEST_CASE(no_actions_saves_and_loads_make_or_lose_an_item_outside_a_recipe) {
    for (int seed = 0; seed < 4; ++seed) {
        Surviving playing;
        const Reply book = playing.run("recipes").at("recipes");
        // The last two begin with hardly any room.
        for (const char* const item : {"wood", "planks", "stick", "stone", "sand", "leaves"})
            playing.run(concat("give inward:", item, ' ', seed < 2 ? 70 : 380));
        playing.run("save");
        Counts saved = carried(playing);
        Random random(seed);
        const auto slot = [&] {
            return random.below(3) == 0 ? random.between(36, 40) : random.below(41);
        };
        int crafted = 0;
        for (int step = 0; step < 600; ++step) {
            const std::string recipe = book[random.below(static_cast<int>(book.size()))]["name"];
            const std::array<std::string, 9> lines{
                concat("move ", slot(), ' ', slot()),
                concat("move ", slot(), ' ', slot(), ' ', random.between(1, 64)),
                concat("move 40 ", slot()),
                concat("stow ", slot()),
                "arrange " + recipe,
                concat("craft ", recipe, ' ', random.between(1, 9)),
                concat("select ", random.between(1, 9), " inward:stone"),
                concat("put ", slot(), " inward:planks"),
                std::array{"tidy", "tidy", "save", "load"}[random.below(4)]};
            const std::string& line = lines[random.below(lines.size())];
            const Counts before = carried(playing);
            const Reply slots = playing.run("inventory");
            const bool done = succeeded(playing.attempt(line));
            if (line == "load" && step % 5 == 0) playing.restart();
            const Counts after = carried(playing);
            if (line == "save") saved = before;
            const bool crafts =
                line.starts_with("move 40") || line == "stow 40" || line.starts_with("craft");
            crafted += static_cast<int>(done && crafts);
            BOOST_TEST_CONTEXT("seed " << seed << ", step " << step << ": " << line) {
                if (!done) BOOST_REQUIRE(playing.run("inventory") == slots);
                BOOST_REQUIRE(done && crafts
                                  ? before != after && differ_by_a_recipe(before, after, book)
                                  : after == (line == "load" ? saved : before));
            }
        }
        BOOST_TEST(crafted > 3);
    }
}

BOOST_AUTO_TEST_CASE(no_mining_placing_undo_and_loads_make_or_lose_a_block) {
    const Surviving playing("inward:brick");
    playing.run("give inward:crystal_pickaxe", "give inward:brick 20", "save", "load");
    const auto bricks = [&] {
        const Reply blocks = playing.run("list 888").at("blocks");
        return std::count(blocks.begin(), blocks.end(), "inward:brick") +
               playing.count_of("inward:brick");
    };
    Random random(1);
    std::set<int> counts_seen;
    for (int step = 0; step < 300; ++step) {
        const std::array lines{"hold break 40", "hold break 9", "hold place 1", "hold place 20",
                               "corner",        "undo",         "undo",         "redo",
                               "save",          "load"};
        const int yaw = random.below(360);
        playing.run(concat("look ", yaw, ' ', random.between(-40, -20)),
                    concat("select ", random.between(1, 2)));
        playing.attempt(lines[random.below(lines.size())]);
        BOOST_REQUIRE(bricks() == 256 + 20);
        counts_seen.insert(playing.count_of("inward:brick"));
    }
    BOOST_TEST(counts_seen.size() > 5U);
}

BOOST_FIXTURE_TEST_CASE(picked_up_items_never_land_in_the_crafting_slots, Surviving) {
    run("give inward:stone 2303");
    BOOST_TEST(mentions(error("give inward:stone 2"), "room for only 1"));
    BOOST_TEST(mentions(to_line(run("look 0 -90", "hold break 200")), "Your pack is full"));
    BOOST_TEST(get("888_838") == "test:plain");
    BOOST_TEST(run("inventory").at("slots").size() == 41U);
    for (int slot = 36; slot <= 40; ++slot) BOOST_TEST(slot_text(*this, slot).empty());
}

BOOST_FIXTURE_TEST_CASE(stacks_split_merge_swap_and_stow, Surviving) {
    run("give inward:stone 100", "give inward:stick 5", "move 0 20 30", "move 1 20");
    BOOST_TEST(slot_text(*this, 0) == "34 inward:stone");
    BOOST_TEST(slot_text(*this, 1) == "2 inward:stone");
    run("move 2 20", "stow 0");
    BOOST_TEST(slot_text(*this, 2) == "64 inward:stone");
    BOOST_TEST(slot_text(*this, 20) == "5 inward:stick");
    BOOST_TEST(slot_text(*this, 9) == "34 inward:stone");
}

BOOST_FIXTURE_TEST_CASE(shape_counts_anywhere_and_mirrored_but_not_upside_down, Surviving) {
    run("give inward:planks 9", "give inward:stick 9", "move 0 37 1", "move 1 39 1");
    BOOST_TEST(slot_text(*this, 40) == "1 inward:wood_shovel");
    run("move 0 36 1");
    BOOST_TEST(slot_text(*this, 40) == "1 inward:wood_pickaxe");
    run("move 37 39", "move 36 38");
    BOOST_TEST(slot_text(*this, 40).empty());
}

BOOST_FIXTURE_TEST_CASE(every_recipe_laid_out_in_the_grid_makes_its_own_result, Surviving) {
    const Reply book = run("recipes").at("recipes");
    BOOST_TEST(book.size() >= 20U);
    for (const Reply& recipe : book) {
        game().simulation().inventory() = Inventory(game().catalog());
        for (const Reply& item : recipe.at("grid")) {
            if (!item.is_null()) run("give " + item.get<std::string>());
        }
        run("arrange " + recipe["name"].get<std::string>(), "stow 40");
        BOOST_CHECK(carried(*this) ==
                    (Counts{{recipe["makes"]["item"], recipe["makes"]["count"]}}));
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
