// `inward model add`: other tools' models, into the library of parts.
#include <iostream>

#include "cli.hpp"
#include "inward/content/models/model_files.hpp"
#include "inward/core/text.hpp"

namespace inward::app {
namespace {

struct ModelRequest {
    std::vector<std::string> paths;
    std::int64_t mesh_size = content::usual_mesh_size;
};

int add_models(const Options& options, const ModelRequest& request) {
    content::Resources resources;
    game::GameSetup setup = options.setup(std::nullopt);
    setup.world = "inward:flat";
    setup.mode = sim::Mode::creative;
    game::Game game(setup, resources);
    game::Console console(game);
    int status = exit_done;
    for (const std::string& path : request.paths) {
        const game::Reply reply =
            console.start(concat("mesh add ", request.mesh_size, ' ', game::as_last_word(path)))
                .value_or(game::Reply());
        console.start(concat("put ", game.character().inventory.selected(), " core:air"));
        const auto list = [&](const char* key) {
            return reply.value(key, std::vector<std::string>());
        };
        for (const std::string& name : list("added")) std::cout << "added " << name << '\n';
        if (!list("unknown").empty())
            warn(concat(path, ": these became plain colours: ", join(list("unknown"), ", ")));
        std::vector<std::string> problems = list("problems");
        if (!game::succeeded(reply)) problems.push_back(reply.value("error", ""));
        std::ranges::for_each(problems, complain);
        if (!problems.empty()) status = exit_failed;
    }
    return status;
}

}  // namespace

void add_model_subcommand(Cli& cli) {
    const auto request = std::make_shared<ModelRequest>();
    CLI::App& add = cli.subcommand(cli.group("model", "Other tools' models"), "add",
                                   "Puts models, or folders of them, into the library of parts",
                                   [&cli, request] { return add_models(cli.options(), *request); });
    add.add_option("PATH", request->paths, "A model, or a folder of them")->required();
    add_option(add, "--size", "CELLS", "The length of a mesh's longest side (64)",
               [request](Text text) {
                   request->mesh_size = whole_number(text, 1, content::max_model_side);
               });
}

}  // namespace inward::app
