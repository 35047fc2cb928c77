// What a dive by hand meets.
#include "support/hand.hpp"

#include "measure.hpp"
#include "support/pictures.hpp"

namespace inward::bench {
namespace {

constexpr int dived_seeds = 20;
constexpr int held_seconds = 20;
constexpr render::Size view_size{160, 90};
constexpr int steps_a_channel = 6;

using Histogram =
    std::array<double, std::size_t{steps_a_channel} * steps_a_channel * steps_a_channel>;

Histogram histogram_of(const render::Picture& picture) {
    Histogram shares{};
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            const Int3 step = test::pixel(picture, x, y) * steps_a_channel / 256;
            shares[step.r + steps_a_channel * (step.g + steps_a_channel * step.b)] +=
                1.0 / (picture.size.width * picture.size.height);
        }
    }
    return shares;
}

bool look_alike(const Histogram& a, const Histogram& b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                 [](double x, double y) { return std::min(x, y); }) > 0.6;
}

}  // namespace

Figures measure_hand(const game::GameSetup& setup) {
    constexpr int taps = 2 * test::taps_in_a_run;
    double repeats = 0;
    double alike = 0;
    std::size_t fewest_tapped = taps;
    std::size_t fewest_held = held_seconds;
    for (int seed = 0; seed < dived_seeds; ++seed) {
        game::GameSetup seeded = setup;
        seeded.seed = WorldSeed{seed};
        content::Resources resources;
        game::Game game(seeded, resources);
        const sim::Pose start = game.player();
        client::Photographer photographer(game);
        std::vector<Histogram> views;
        const auto look = [&] {
            if (std::ssize(views) > test::taps_in_a_run) return;
            views.push_back(
                histogram_of(test::settled_picture(game, photographer, setup.quality, view_size)));
            alike += views.size() > 1 && look_alike(views.back(), views[views.size() - 2]) ? 1 : 0;
        };
        look();
        const test::Kinds tapped = test::tap_at_random(game, Random(seed), taps, look);
        repeats += tapped.repeats();
        fewest_tapped = std::min(fewest_tapped, tapped.fewest_in(test::taps_in_a_run));
        game.simulation().travel(start);
        fewest_held =
            std::min(fewest_held, test::hold_shrink(game, held_seconds).fewest_in(held_seconds));
    }
    return {
        at_most(20, "taps_into_the_same_kind", 100 * repeats / (dived_seeds * taps), "%"),
        at_least(7, "fewest_kinds_in_14_taps", static_cast<double>(fewest_tapped), "kinds"),
        at_least(9, "fewest_kinds_in_20_seconds_held", static_cast<double>(fewest_held), "kinds"),
        at_most(25, "views_like_the_last", 100 * alike / (dived_seeds * test::taps_in_a_run), "%")};
}

}  // namespace inward::bench
