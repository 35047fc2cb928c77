#include <cstdlib>

#include "inward/render/photographer.hpp"
#include "inward/render/range_pool.hpp"
#include "support/playing.hpp"
#include "support/scenes.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(renderer_tests)

constexpr Size small{320, 180};

/// Holds Mesa to OpenGL 3.3, which it would otherwise exceed.
struct PlainOpenGl {
    PlainOpenGl() {
        setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
        setenv("MESA_GLSL_VERSION_OVERRIDE", "330", 1);
    }
};

Int3 pixel(const Picture& picture, int x, int y) {
    const std::size_t at = std::size_t{3} * (x + y * picture.size.width);
    return {picture.pixels[at], picture.pixels[at + 1], picture.pixels[at + 2]};
}

/// Against a magenta sky, the pixels that show the sky though the ray caster hits something there,
/// or the other way round.
int disagreements_with_ray_caster(const Playing& playing) {
    Game& game = playing.game();
    game.settle();
    Scene scene;
    compose_scene(game, 0, scene);
    scene.atmosphere = {{1, 0, 1}, {1, 0, 1}, 0};
    const Picture picture = Photographer(game).renderer().photograph(scene, small);
    BOOST_TEST(glGetError() == 0U);

    const Player& player = game.player();
    const Vec3 right = look_direction(player.yaw + 90, 0);
    const Vec3 up = look_direction(player.yaw, player.pitch + 90);
    Vicinity vicinity(game.world(), player.eye.chunk);
    int wrong = 0;
    int hits = 0;
    for_each_cell(Int3(0), {small.width - 1, small.height - 1, 0}, [&](Int3 at) {
        const Vec3 slope = (centre_of(at) - Vec3(small.width, small.height, 0) / 2.0) *
                           (2 * half_view_slope / small.height);
        const bool hit =
            cast_ray(vicinity, {player.eye.offset,
                                glm::normalize(player.look() + right * slope.x - up * slope.y), 30})
                .has_value();
        hits += hit ? 1 : 0;
        wrong += hit == (pixel(picture, at.x, at.y) == Int3(255, 0, 255)) ? 1 : 0;
    });
    BOOST_TEST((hits > 3000 && hits < 50'000), hits);
    return wrong;
}

void check_against_ray_caster() {
    const Playing playing("test:empty");
    playing.run("set 888_888 inward:sierpinski", "set 888_988 inward:sponge",
                "set 888_787 inward:crystal", "fill 888 555 a6a test:plain", "goto 888_89a");
    for (const char* const look : {"look 10 -25", "look -30 -60"}) {
        playing.run(look);
        BOOST_TEST(disagreements_with_ray_caster(playing) < 100);
    }
}

BOOST_FIXTURE_TEST_CASE(what_is_seen_is_what_is_hit, PlainOpenGl) {
    check_against_ray_caster();
}

BOOST_FIXTURE_TEST_CASE(picture_needs_no_clip_control, PlainOpenGl) {
    setenv("MESA_EXTENSION_OVERRIDE", "-GL_ARB_clip_control", 1);
    check_against_ray_caster();
}

BOOST_FIXTURE_TEST_CASE(picture_at_depth_10000_is_as_steady_as_at_depth_10, PlainOpenGl) {
    const auto drift_at = [](Depth depth) {
        const Playing playing;
        go_into_sierpinski(playing.game(), depth);
        Photographer photographer(playing.game());
        std::vector<Picture> frames;
        for (int frame = 0; frame < 4; ++frame) {
            playing.run("hold right,jump 2", "settle");
            frames.push_back(photographer.take(small));
        }
        return frames;
    };
    const std::vector<Picture> shallow = drift_at(10);
    const std::vector<Picture> deep = drift_at(10'000);
    BOOST_TEST(mean_difference(shallow.front(), shallow.back()) > 1);
    for (std::size_t frame = 0; frame < shallow.size(); ++frame)
        BOOST_TEST(mean_difference(shallow[frame], deep[frame]) == 0);
}

BOOST_FIXTURE_TEST_CASE(glass_and_water_let_a_tinted_block_show_through, PlainOpenGl) {
    const Playing playing("test:empty");
    Photographer photographer(playing.game());
    const auto red_behind = [&](const std::string& pane, const std::string& colour) {
        playing.run("fill 888 000 ff2 inward:clay#" + colour, "fill 888 003 ff3 " + pane,
                    "goto 888_886", "settle");
        return pixel(photographer.take(small), small.width / 2, small.height / 2).x;
    };
    const auto contrast = [&](const std::string& pane) {
        return red_behind(pane, "ff0000") - red_behind(pane, "000080");
    };
    BOOST_TEST(contrast("core:air") > 200);
    BOOST_TEST(contrast("inward:glass") > 40);
    BOOST_TEST(contrast("inward:water") > 40);
    BOOST_TEST(contrast("inward:water") < 150);
    BOOST_TEST(contrast("inward:stone") == 0);
}

BOOST_AUTO_TEST_CASE(pooled_ranges_never_overlap_and_join_again) {
    constexpr std::uint32_t capacity = 1000;
    RangePool pool;
    pool.give(0, capacity);
    std::vector<int> uses(capacity);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> taken;
    Random random(9);
    for (int round = 0; round < 3000 || !taken.empty(); ++round) {
        const std::uint32_t size = random.between(1, 60);
        if (const auto start = round < 3000 ? pool.take(size) : std::nullopt) {
            for (std::uint32_t at = *start; at < *start + size; ++at)
                BOOST_REQUIRE(++uses.at(at) == 1);
            taken.emplace_back(*start, size);
            continue;
        }
        random.shuffle(taken);
        std::fill_n(uses.begin() + taken.back().first, taken.back().second, 0);
        pool.give(taken.back().first, taken.back().second);
        taken.pop_back();
    }
    BOOST_TEST(pool.take(capacity).has_value());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
