#include <iostream>

#include "film.hpp"
#include "inward/client/game_scene.hpp"
#include "inward/client/settings/user_files.hpp"
#include "inward/core/line_reader.hpp"
#include "inward/core/text.hpp"
#include "inward/game/replay/recorder.hpp"
#include "inward/game/saving/rescue.hpp"
#include "inward/game/worlds/world_list.hpp"
#include "subcommands.hpp"

namespace inward::app {

int run_script(const Options& options, const OptionalPath& script, const GameFiles& files) {
    const bool from_file = script && *script != "-";
    if (from_file && is_named_as_a_save(*script))
        fail(script->string(), " is a save, not a list of commands; open it with --save");
    std::ifstream opened = from_file ? open_to_read(*script) : std::ifstream();
    content::Resources resources;
    game::Game game(options.setup(files.place()), resources);
    complain_of_problems(game);
    if (files.name && !game.opened_from())
        complain(concat("note: no world is named ", quote(*files.name), ", so this is a new one"));
    if (const OptionalPath rescued = game::rescue_file(game))
        complain(concat("note: ", rescued->string(),
                        " holds unsaved work; 'rescue restore' brings it back"));
    game::Console console(game);
    std::optional<client::Photographer> photographer;
    const auto renderer = [&]() -> render::Renderer& {
        return (photographer ? *photographer : photographer.emplace(game)).renderer();
    };
    console.add(screenshot_command(
        [&](render::Size size) { return client::photograph(game, renderer(), size); },
        [] { return render::Size(); }));
    console.add(film_command(console, renderer));
    client::UserFiles user(content::Resources::settings_folder());
    client::add_settings_commands(console, user);
    game::add_world_commands(console);

    std::optional<game::Recorder> recorder;
    if (files.record) recorder.emplace(console, *files.record, options.replace);
    options.apply_to(console);

    int status = exit_done;
    LineReader lines(from_file ? opened : std::cin, game::max_line_bytes);
    while (const std::optional<std::string> line = lines.next()) {
        const std::optional<game::Reply> reply = console.run(*line);
        complain_of_problems(game);
        if (!reply) continue;
        std::cout << game::to_line(*reply) << std::endl;
        if (game::succeeded(*reply)) continue;
        complain(concat(from_file ? script->string() : "standard input", ":", lines.number(), ": ",
                        reply->at("error").get<std::string>()));
        status = exit_failed;
    }
    if (recorder) recorder->close();
    return status;
}

}  // namespace inward::app
