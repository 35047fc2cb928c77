// What a frame costs: the main thread's share in a dive, and drawing.
#include "inward/client/game_scene.hpp"
#include "measure.hpp"
#include "support/scenes.hpp"
#include "tour.hpp"

namespace inward::bench {
namespace {

constexpr int dive_levels = 15;
constexpr int drawing_rounds = 41;
constexpr render::Size full_hd{1920, 1080};

/// The least that can be drawn: one triangle with one texture over the whole picture.
class PlainFill {
public:
    explicit PlainFill(render::Size size) : canvas_(size, GL_RGBA8) {}

    void draw() const {
        canvas_.target.bind();
        glBindVertexArray(no_attributes_.id());
        program_.use().set("tile", tile_);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

private:
    render::gl::Canvas canvas_;
    render::gl::Image tile_{{256, 256}, GL_RGBA8, GL_LINEAR};
    render::gl::Object no_attributes_{render::gl::Kind::vertex_array};
    render::gl::Program program_{{"fill.vert", R"(#version 330 core
        out vec2 at;
        void main() {
            at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
            gl_Position = vec4(at * 2.0 - 1.0, 0.0, 1.0);
        })"},
                                 {"fill.frag", R"(#version 330 core
        uniform sampler2D tile;
        in vec2 at;
        out vec4 colour;
        void main() { colour = texture(tile, at); })"}};
};

template <class Draw>
double seconds_to(Draw&& draw) {
    return wall_seconds([&] {
        draw();
        glFinish();
    });
}

/// On software OpenGL, `low` at half scale against a plain fill. On a GPU, by the clock.
Figure drawing_cost(game::Game& game, client::Photographer& photographer,
                    const tree::Quality& quality, std::string_view name) {
    const bool software = render::gl::is_software();
    const render::Size window = software ? render::Size() : full_hd;
    game.set_quality(quality);
    game.set_picture_height(window.height);
    game.settle();
    render::Scene scene;
    client::compose_scene(game, 0, scene);
    const PlainFill fill(window);
    const render::gl::Canvas screen(window, render::gl::window_format);
    std::vector<double> frames;
    const auto frame = [&] {
        return frames.emplace_back(seconds_to([&] {
            photographer.renderer().draw(scene, render::scaled(window, software ? 0.5 : 1));
            photographer.renderer().show(window, screen.target.id());
        }));
    };
    const Reading fills =
        median_ratio(drawing_rounds, frame, [&] { return seconds_to([&] { fill.draw(); }); });
    if (software) return at_most(10, concat(name, "_on_low"), fills, "plain fills");
    return at_most(quality.name == "high" ? 8 : 4, concat(name, "_on_", quality.name),
                   percentile(frames, 50) * 1000, concat("ms on ", render::gl::renderer_name()));
}

/// Of the tick and the streaming in each frame of a dive, in frame budgets.
std::vector<double> main_thread_shares(game::Game& game, int levels) {
    game.settle();
    render::Scene scene;
    std::vector<double> shares;
    in_real_time(levels * sim::ticks_per_second, [&](int) {
        const double seconds = thread_seconds([&] {
            game.tick({{sim::Action::shrink}, {}, true});
            client::compose_scene(game, 0, scene);
        });
        shares.push_back(seconds / std::chrono::duration<double>(tree::frame_budget).count());
    });
    return shares;
}

}  // namespace

Figures measure_dive(const game::GameSetup& setup) {
    content::Resources resources;
    game::Game game(setup, resources);
    const std::vector<double> shares = main_thread_shares(game, dive_levels);
    Figures figures{
        plain("main_thread_median", percentile(shares, 50), "frame budgets"),
        at_most(2, "main_thread_99th_percentile", percentile(shares, 99), "frame budgets")};
    for (const test::Crowd& crowd : test::crowds) {
        game::Game crowded(setup, resources);
        crowd.visit(crowded);
        figures.push_back(at_most(2, concat("the_same_in_", crowd.name),
                                  percentile(main_thread_shares(crowded, 2), 99), "frame budgets"));
    }
    return figures;
}

Figures measure_drawing(const game::GameSetup& setup) {
    Figures figures;
    const auto measure = [&](const auto& place) {
        content::Resources resources;
        game::Game game(setup, resources);
        place.visit(game);
        client::Photographer photographer(game);
        for (const tree::Quality& quality : tree::qualities) {
            if (quality.fine != render::gl::is_software())
                figures.push_back(drawing_cost(game, photographer, quality, place.name));
        }
    };
    std::ranges::for_each(tour_stops, measure);
    std::ranges::for_each(test::crowds, measure);
    return figures;
}

}  // namespace inward::bench
