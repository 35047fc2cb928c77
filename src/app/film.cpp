#include "film.hpp"

#include "inward/client/game_scene.hpp"
#include "inward/core/files.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"

namespace inward::app {
namespace {

constexpr int ticks_in_a_frame = 2;
constexpr int frames_a_second = sim::ticks_per_second / ticks_in_a_frame;
/// It rests so long at each end.
constexpr int frames_at_rest = frames_a_second / 2;
constexpr std::size_t largest_film = std::size_t{2} << 30;

std::vector<std::string> encoder_for(const Film& film, const std::filesystem::path& draft) {
    static const std::map<std::string, std::string> options{
        {".mp4", "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -crf 20 -movflags +faststart"},
        {".webp", "-loop 0 -quality 75"},
        {".gif",
         "-vf fps=15,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1"}};
    const auto found = options.find(lower_case(film.file.extension().string()));
    if (found == options.end())
        fail("cannot write ", film.file.string(), ": end a film's name in .mp4, .webp or .gif");
    std::vector<std::string> words = split_words(concat(
        "ffmpeg -loglevel error -f rawvideo -pixel_format rgb24 -video_size ", film.size.width, 'x',
        film.size.height, " -framerate ", frames_a_second, " -i - ", found->second));
    words.push_back(draft.string());
    return words;
}

}  // namespace

int film_flight(const Film& film, game::Console& console, render::Renderer& renderer,
                const Progress& progress) {
    game::Game& game = console.game();
    const TemporaryFolder folder;
    const std::filesystem::path draft =
        folder / ("film" + lower_case(film.file.extension().string()));
    const std::vector<std::string> command = encoder_for(film, draft);
    expect_room_for_output(film.file, film.replace);
    platform::ProgramInput encoder(command);
    const game::Reply reply =
        console.start("waypoint fly " + game::as_last_word(film.waypoint)).value_or(game::Reply());
    if (!game::succeeded(reply)) fail(reply.value("error", ""));
    const int expected = reply.value("ticks", 0) / ticks_in_a_frame + 2 * frames_at_rest;

    game.set_picture_height(film.size.height);
    int frames = 0;
    std::optional<float> exposure;
    const auto shoot = [&](int count) {
        if (progress) progress(std::min(1.0 * frames / expected, 1.0));
        game.settle();
        render::Scene scene;
        client::compose_scene(game, 0, scene);
        // It adapts as an eye does, and so does not flicker.
        exposure = scene.exposure =
            std::lerp(exposure.value_or(scene.exposure), scene.exposure, 0.1F);
        const render::Picture picture = renderer.photograph(scene, film.size);
        for (; count > 0; --count, ++frames)
            encoder.write(
                {reinterpret_cast<const char*>(picture.pixels.data()), picture.pixels.size()});
    };
    try {
        for (shoot(frames_at_rest); game.simulation().autopilot_running(); shoot(1)) {
            for (int tick = 0; tick < ticks_in_a_frame; ++tick) console.tick({}, {});
        }
        shoot(frames_at_rest);
    } catch (const Error&) {
        console.start("back");
        throw;
    }
    encoder.finish();
    write_output(film.file, read_file(draft, largest_film), film.replace);
    return frames;
}

game::Command film_command(game::Console& console, std::function<render::Renderer&()> renderer) {
    return {"film WxH FILE NAME [--replace]",
            "flies to a waypoint, and records that as .mp4, .webp or .gif",
            [&console, renderer = std::move(renderer)](const game::Arguments& arguments) {
                const Film film{arguments[2], arguments[1], render::parse_size(arguments[0]),
                                arguments.replace()};
                return game::Reply{
                    {"file", arguments[1]},
                    {"frames", film_flight(film, console, renderer(), console.game().progress())}};
            },
            game::Reach::outside};
}

}  // namespace inward::app
