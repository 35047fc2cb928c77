#include "adventurer.hpp"
#include "inward/game/replay/recorder.hpp"
#include "inward/game/replay/replayer.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(goals_tests)

/// Each step first checks that the hint on screen says to do it.
class Quest : public Adventurer {
public:
    using Adventurer::Adventurer;

    void make_tools() const {
        told("1/16 · Hold {break} on a tree's trunk");
        gather("wood", 4);
        told("craft planks, sticks and then a wood pickaxe");
        for (const char* const recipe : {"planks 4", "stick", "wood_pickaxe"})
            press(concat("craft inward:", recipe));
        told("aim at a tree's trunk, and tap {shrink}");
        enter("wood");
        told("pale timber");
        BOOST_TEST_REQUIRE(aim_at(any("timber")));
        mine_for("timber");
        told("Press {rise}");
        go_home();
        told("Mine 2 stone");
        hold("wood_pickaxe");
        gather("stone", 2);
        told("craft a stone pickaxe");
        press("craft inward:stone_pickaxe");
        told("gold at its heart");
        enter("wood");
        told("mine the lump of gold");
        hold("stone_pickaxe");
        float_to(any("gold"));
        mine_for("gold");
    }

    void pass_the_wall() const {
        begin_trial("vault with no door");
        enter("crack", {0, -0.2, 0});
        told("Walk on through the crack");
        const NodeRef crack = player().eye.chunk;
        for (const int face : {0, 1, 4, 5}) {
            if (any("spark")(game().world().block(*crack->beside(2 * normal_of(face)))))
                head_for(Vec3(8, 3, 8) + Vec3(normal_of(face)) * 32.0, 900);
        }
    }

    void catch_an_ant() const {
        const auto caught = [&] { return count_of("ant") + count_of("beetle") > 0; };
        for (int lawn = 0; lawn < 8 && !caught(); ++lawn) {
            go_home();
            told("shrink on the spot");
            walk_to_another_lawn();
            press("look 0 45");
            tap("shrink");
            if (hint().find("Find an ant") == std::string::npos) continue;
            wait(120);
            for (int step = 0; step < 60 && !caught() && nearest("ant") != nullptr; ++step) {
                look_at(nearest("ant")->place() - Vec3(0, 0.3, 0));
                press(aimed_creature(life(), false) != nullptr ? "carry"
                                                               : "hold forward,jump,sprint 10");
            }
        }
    }

    void drain_the_pool() const {
        begin_trial("Shrink into the blue stone");
        wait(120);
        enter("spring");
        told("golden wheel");
        approach(any("sluice"));
        press("hold place 1");
        told("draining");
        go_home();
        wait(300);
        take_the_spark();
    }

    void beat_the_soldiers() const {
        begin_trial("craft a sword");
        press("craft inward:wood_sword");
        hold("wood_sword");
        told("shrink into the anthill");
        enter("anthill");
        told("soldiers");
        for (int round = 0; round < 400 && nearest("soldier_ant") != nullptr; ++round) {
            look_at(nearest("soldier_ant")->place());
            press(aimed_creature(life(), false) != nullptr ? "hold break 6" : "hold forward 6");
        }
        take_the_spark();
    }

    /// Until the hint says that it is there.
    void go_down_through_a_leaf(const std::string& there) const {
        go_home();
        told("Aim at the leaves");
        enter("leaves");
        for (int press_count = 0; press_count < 30 && hint().find(there) == std::string::npos;
             ++press_count) {
            if (hint().find("{grow}") != std::string::npos) {
                tap("grow");
            } else if (hint().find("one of the living cells") != std::string::npos) {
                float_to(any("cell"));
                tap("shrink");
            } else {
                told("{dive}");
                press("dive 3");
                wait(30);
            }
        }
        told(there);
    }

    void fetch_from_a_cell() const {
        go_down_through_a_leaf("This is a living cell");
        float_to(any("chloroplast"));
        mine_for("chloroplast");
    }

    void mend_the_lock() const {
        begin_trial("lock box");
        enter("lock");
        told("Lay wire on the pale gap");
        hold("wire");
        const Wanted gap = [&](Cell cell) {
            return game().catalog().name(cell) == "inward:paint#f0e8c0";
        };
        walk_until([](Int3 feet) { return feet == Int3(8, 1, 10); });
        for (const Int3 cell : find(gap, 6)) {
            look_at(centre_of(cell) + Vec3(0, 0.5, 0));
            press("hold place 1");
        }
        take_the_spark();
    }

    void offer(const std::string& name) const {
        hold(name);
        approach(any("altar"), {0, 0.49, 0});
        press("hold place 1");
        told("spark beside the altar");
        take_the_spark();
    }

    void carry_between_sizes() const {
        begin_trial("violet keystone");
        approach(any("keystone"));
        press("carry");
        told("shrink into the keyhole stone");
        enter("keyhole");
        told("Put the keystone on the altar");
        offer("keystone");

        begin_trial("ember stone");
        enter("ember");
        told("build steps");
        climb_to_the_spark();

        begin_trial("seed pod");
        enter("pod");
        told("golden idol");
        approach(any("idol"));
        press("carry");
        told("bring the idol out");
        go_home();
        offer("idol");
    }

    void open_the_caskets() const {
        begin_trial("shrink into the casket");
        for (int casket = 0; casket < 3; ++casket) enter("casket");
        take_the_spark();
    }

    void bring_the_stars_home() const {
        go_down_through_a_leaf("This is space");
        float_to(any("galaxy"));
        press("carry");
        begin_trial("put your stars on the altar");
        offer("galaxy");
    }

private:
    void told(const std::string& words) const {
        wait(30);
        BOOST_TEST_REQUIRE(mentions(hint(), words));
    }

    void walk_to_another_lawn() const {
        const Vec3 start = player().eye.offset;
        walk_until([&](Int3 feet) {
            bool lawn = at(feet) == air_cell && glm::distance(Vec3(feet), start) > 4;
            for_each_cell(feet - Int3(1, 1, 1), feet + Int3(1, -1, 1),
                          [&](Int3 ground) { lawn = lawn && any("grass")(at(ground)); });
            return lawn;
        });
    }

    void gather(const std::string& name, int count) const {
        for (int attempt = 0; attempt < 3 * count && count_of(name) < count; ++attempt) {
            approach(any(name));
            mine_for(name);
        }
    }

    /// A creature may cross the aim, or the aim may go through a hole.
    void enter(const std::string& name, Vec3 aside = Vec3(0)) const {
        for (int attempt = 0; attempt < 5; ++attempt) {
            approach(any(name), aside + Vec3(0.07 * attempt));
            tap("shrink");
            if (any(name)(game().world().block(*player().eye.chunk))) return;
            tap("grow");
            if (level() == 0) walk_to_another_lawn();
        }
        BOOST_FAIL("not in the " << name << " at: " << hint());
    }

    void begin_trial(const std::string& words) const {
        wait(30);
        go_home();
        for (int second = 0; second < 60 && hint().find("open ground") != std::string::npos;
             ++second)
            wait(60);
        told(words);
        if (game().character().vitals.hunger < 14 && count_of("bread") > 0) {
            hold("bread");
            press("eat");
        }
    }

    void take_the_spark() const {
        wait(10);
        const std::vector<Int3> sparks = find(any("spark"), 16);
        BOOST_TEST_REQUIRE(!sparks.empty(), "no spark at: " << hint());
        walk_until([&](Int3 feet) { return feet == sparks[0]; });
        wait(40);
    }

    void climb_to_the_spark() const {
        hold("planks");
        walk_until([](Int3 feet) { return feet == Int3(8, 1, 13); });
        // A stair of 1, 2 and 3 blocks, the farthest column first.
        for (const int z : {9, 10, 11}) {
            for (int y = 1; y <= 12 - z; ++y) {
                look_at({8.5, y + 0.5, z});
                press("hold place 1");
            }
        }
        take_the_spark();
    }
};

BOOST_AUTO_TEST_CASE(survival_is_played_to_its_end_by_its_hints_and_the_recording_replays) {
    const Quest quest(0);
    Recorder recorder(quest.console(), quest.folder / "run.replay");
    quest.make_tools();
    quest.pass_the_wall();
    quest.catch_an_ant();
    quest.drain_the_pool();
    quest.beat_the_soldiers();
    quest.fetch_from_a_cell();
    quest.mend_the_lock();
    quest.carry_between_sizes();
    quest.open_the_caskets();
    quest.bring_the_stars_home();
    BOOST_TEST(quest.run("panel").at("title") == "You have brought the stars home");
    BOOST_TEST(quest.game().problems().take().empty());
    BOOST_TEST_MESSAGE("minutes of play: " << quest.life().state.now / 3600);
    recorder.close();

    std::ifstream in = open_to_read(quest.folder / "run.replay");
    ReplayReader reader(in, "the run");
    BOOST_TEST(replay(reader, {{}, {}, {}, 8}, no_problem).difference.value_or("") == "");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
