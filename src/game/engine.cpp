#include "inward/engine/engine.hpp"

#include "inward/game/commands/console.hpp"
#include "inward/game/seed_text.hpp"

namespace inward {
namespace {

constexpr int most_engine_threads = 256;

game::GameSetup game_setup(const EngineSetup& setup) {
    if (setup.threads < 1 || setup.threads > most_engine_threads)
        fail("threads must be from 1 to ", most_engine_threads, ", not ", setup.threads);
    game::GameSetup game{std::nullopt, parse_seed(setup.seed), setup.world, setup.packs,
                         setup.threads};
    if (!setup.save.empty()) game.save = setup.save;
    if (!setup.planet_cache.empty()) game.planet_cache = setup.planet_cache;
    return game;
}

/// Parsed and written again, so that it is one word of a command and never names a file.
std::string path_word(std::string_view path) {
    return format_path(parse_path(path));
}

}  // namespace

struct Engine::Parts {
    Parts(const EngineSetup& setup, const std::filesystem::path& folder)
        : resources(folder.empty() ? content::Resources() : content::Resources(folder)),
          game(game_setup(setup), resources) {
        if (game.changes().save() != nullptr) return;
        const game::SeedText seed(setup.seed);
        if (seed.address)
            warnings.emplace_back("the seed is hashed as text, though it is an address");
        if (!seed.doubt.empty()) warnings.push_back(seed.doubt);
        for (const content::InputWarning& warning : resources.warnings_for(setup.packs))
            warnings.push_back(warning.text());
    }

    game::Reply run(const std::string& line) {
        game::Reply reply = console.run(line).value();
        if (!game::succeeded(reply)) fail(reply["error"].get<std::string>());
        return reply;
    }

    content::Resources resources;
    game::Game game;
    game::Console console{game};
    std::vector<std::string> warnings;
};

Engine::Engine(const EngineSetup& setup, const std::filesystem::path& resources)
    : parts_(std::make_unique<Parts>(setup, resources)) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

const std::vector<std::string>& Engine::warnings() const {
    return parts_->warnings;
}

std::string Engine::block(std::string_view path) {
    return parts_->run("get " + path_word(path))["block"];
}

std::vector<std::string> Engine::inside(std::string_view path) {
    return parts_->run("list " + path_word(path))["blocks"];
}

void Engine::set(std::string_view path, std::string_view block) {
    const content::Catalog& catalog = parts_->game.catalog();
    parts_->run(concat("set ", path_word(path), ' ', catalog.name(catalog.parse(block))));
}

void Engine::save() {
    parts_->run("save");
}

void Engine::load() {
    parts_->run("load");
}

std::string Engine::command(std::string_view line) {
    return game::to_line(parts_->console.run(line).value_or(game::Reply{{"ok", true}}));
}

}  // namespace inward
