// Rule 4: the same play at depth 10 and at the deepest there is.
#include "inward/client/game_scene.hpp"
#include "inward/render/scene.hpp"
#include "measure.hpp"
#include "support/scenes.hpp"

namespace inward::bench {
namespace {

constexpr int depth_rounds = 101;
constexpr int repeats_per_round = 20;

/// A game in which the eye rocks to and fro, either among sierpinskis or through the corner.
class Rocking {
public:
    Rocking(const game::GameSetup& setup, Depth depth, bool through_corner)
        : game_(setup, resources_) {
        if (through_corner) {
            corner_.emplace(game_, depth, "inward:sierpinski");
        } else {
            test::go_into_sierpinski(game_, depth);
        }
        // The first edit on each side marks every ancestor, which is part of first reaching a
        // branch.
        edit();
        edit();
        game_.settle();
    }

    double tick() {
        return thread_seconds([this] {
            outward_ = !outward_;
            if (!corner_) game_.tick({{outward_ ? sim::Action::right : sim::Action::left}, {}});
            if (corner_ && !corner_->tick()) fail("the benchmark's eye did not cross the corner");
        });
    }

    /// Drawing aside, which would only hide a difference.
    double frame() {
        tick();
        return thread_seconds([this] { client::compose_scene(game_, 0, scene_); });
    }

    double edit() {
        tick();
        const Cell lamp = game_.catalog().parse("inward:lamp");
        return thread_seconds(
            [&] { game_.world().replace(*game_.player().eye.chunk, Int3(3), Int3(3), lamp); });
    }

private:
    content::Resources resources_;
    game::Game game_;
    std::optional<test::CornerCrossing> corner_;
    render::Scene scene_;
    bool outward_ = false;
};

}  // namespace

Figures measure_depth(const game::GameSetup& setup) {
    Figures figures;
    for (const bool through_corner : {false, true}) {
        Rocking shallow(setup, 10, through_corner);
        Rocking deep(setup, max_depth, through_corner);
        for (const auto& [name, cost] : {std::pair("frame", &Rocking::frame),
                                         {"tick", &Rocking::tick},
                                         {"edit", &Rocking::edit}}) {
            const auto batch = [cost = cost](Rocking& game) {
                double seconds = 0;
                for (int repeat = 0; repeat < repeats_per_round; ++repeat)
                    seconds += (game.*cost)();
                return seconds;
            };
            const Reading ratio = median_ratio(
                depth_rounds, [&] { return batch(deep); }, [&] { return batch(shallow); });
            figures.push_back(at_most(
                1.05, concat(through_corner ? "corner_" : "", name, "_at_100000_against_10"), ratio,
                "times"));
        }
    }
    return figures;
}

}  // namespace inward::bench
