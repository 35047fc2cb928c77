// A turned subtree is the unturned one, turned: in its blocks, its edits, its light and its moves.
#include <glm/matrix.hpp>

#include "inward/sim/motion.hpp"
#include "inward/sim/ray.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(turned_tests)

/// Two copies of one garden, with edits in it, each alone in the air.
struct Twins : Playing {
    Twins() : Playing("test:empty") {
        run("set 888 inward:garden", "set 888_7a7 inward:brick", "set 888_7a7_123 inward:lamp",
            "set 888_3b3 inward:tree", "carry copy 888_3b3", "carry put 888_9c4");
        item = game().world().wrap(*game().world().reach(parse_path("888")), {});
    }

    void put_down(Orientation orientation) {
        turn = orientation;
        World& world = game().world();
        for (const auto& [step, how] :
             {std::pair(plain_step, Orientation()), {turned_step, turn}}) {
            const World::Replacements one{
                world.reach({}),
                {world.replacement(*world.reach({&step, 1}),
                                   {item.block, 0, changes::turned(item.parcel, how)})}};
            world.replace({&one, 1});
        }
    }

    /// The same place in each.
    std::pair<NodeRef, NodeRef> both(const Path& inside) const {
        std::pair nodes(game().world().reach({&plain_step, 1}),
                        game().world().reach({&turned_step, 1}));
        for (const Step step : inside)
            nodes = {nodes.first->child(step), nodes.second->child(turn(step))};
        return nodes;
    }

    Path edit_at_random(Random& random) const {
        constexpr std::array names{"core:air", "inward:lamp", "inward:stone", "inward:water",
                                   "inward:grass"};
        Path chunk(random.below(3));
        for (Step& step : chunk) step = Step(random.below(chunk_cells));
        const Int3 low = Step(random.below(chunk_cells)).xyz();
        const Int3 high = glm::min(low + random.below(4), chunk_side - 1);
        const Cell cell = game().catalog().parse(names[random.below(names.size())]);
        const auto [plain, turned] = both(chunk);
        game().world().replace(*plain, low, high, cell);
        game().world().replace(*turned, turn.cell(low), turn.cell(high), cell);
        chunk.emplace_back(low);
        return chunk;
    }

    void check_blocks(const Path& inside) const {
        const auto [plain, turned] = both(inside);
        BOOST_CHECK(turn(*game().world().load(*plain)->blocks) ==
                    *game().world().load(*turned)->blocks);
    }

    void check_light(const Path& inside) const {
        const auto light_in = [&](Node& node) {
            return game()
                .ground()
                ->brick_builder.build({game().world(), node, false})
                .brick->contents.unpack()
                .light;
        };
        const auto [plain, turned] = both(inside);
        BOOST_CHECK(light_in(*plain).turned(turn) == light_in(*turned));
    }

    /// Returns the ticks that were spent on the ground.
    int check_moves(Random& random) const {
        const auto [plain, turned] = both({});
        Body one;
        one.eye = {plain, Vec3(4 + 8 * random.fraction(), 14, 4 + 8 * random.fraction())};
        one.size = -size_per_level / 4;
        one.flying = false;
        Body other = one;
        other.eye = {turned, turn.point(one.eye.offset)};
        other.up = turn.up();
        int grounded = 0;
        Steering steering;
        for (int tick = 0; tick < 150; ++tick) {
            if (tick % 30 == 0) {
                one.yaw = 360 * random.fraction();
                one.pitch = -60 * random.fraction();
                other.look_along(turn(one.look()));
                steering = {1, random.between(-1, 1) * 1.0, random.below(2) == 0};
            }
            Steering mirrored = steering;
            mirrored.right *= glm::determinant(turn.matrix());
            move_body(one, game().world(), steering);
            move_body(other, game().world(), mirrored);
            if (one.eye.chunk != plain) break;
            BOOST_REQUIRE_SMALL(glm::distance(turn.point(one.eye.offset), other.eye.offset), 1e-6);
            BOOST_REQUIRE_EQUAL(one.on_ground, other.on_ground);
            grounded += one.on_ground ? 1 : 0;
        }
        return grounded;
    }

    const Step plain_step{3, 3, 3};
    const Step turned_step{12, 12, 12};
    Item item;
    Orientation turn;
};

BOOST_FIXTURE_TEST_CASE(edits_moves_and_light_in_a_turned_subtree_are_those_of_an_unturned_one,
                        Twins) {
    Random random(19);
    int grounded = 0;
    for (int number = 0; number < Orientation::count; ++number) {
        BOOST_TEST_INFO_SCOPE("orientation " << number);
        put_down(Orientation(number));
        std::vector<Path> places{
            {}, parse_path("7a7"), parse_path("9c4"), parse_path("9c4_888"), parse_path("828_8f8")};
        for (int edit = 0; edit < 4; ++edit) places.push_back(edit_at_random(random));
        if (number % 8 == 7) {
            run("undo", "undo", "save");
            restart();
        }
        for (const Path& place : places) check_blocks(place);
        for (const Path& place : {Path(), parse_path("7a7"), places.back()}) check_light(place);
        grounded += check_moves(random);
    }
    BOOST_TEST(grounded > 20 * Orientation::count);
}

BOOST_FIXTURE_TEST_CASE(up_in_a_turned_block_is_its_own_and_a_copy_of_it_keeps_the_turn, Twins) {
    put_down(Orientation::upright(face_towards(0, -1)));
    BOOST_TEST(run("goto ccc_888_888", "where").at("up") == "-x");
    BOOST_TEST(hash("ccc") != hash("333"));
    run("carry copy ccc", "carry put 555");
    BOOST_TEST(hash("555") == hash("ccc"));
    // A block from inside it was never turned by hand.
    run("carry copy " + format_path(Path{turned_step, turn(parse_step("7a7"))}), "carry put 666");
    BOOST_TEST(get("666_123") == "inward:lamp");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
