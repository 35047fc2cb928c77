// What the subcommands share.
#include "subcommands.hpp"

#include <iostream>

#include "inward/core/text.hpp"
#include "inward/game/worlds/world_list.hpp"
#include "option_warnings.hpp"

namespace inward::app {

game::GameSetup Options::setup(const std::optional<game::SavePlace>& save) const {
    const game::GameSetup usual;
    return {save,
            seed.value_or(usual.seed),
            world.value_or(heightmap ? std::string(content::heightmap_world) : usual.world),
            packs,
            threads,
            quality.value_or(usual.quality),
            mode.value_or(usual.mode),
            planet_cache(),
            follows_address() ? std::optional(address->edition) : std::nullopt};
}

bool Options::follows_address() const {
    return address && equal_ignoring_case(address->world, world.value_or(""));
}

std::vector<std::string> Options::apply_to(game::Console& console) const {
    std::vector<std::string> found = overruled_by_save(*this, console.game());
    const changes::WorldFacts& facts = console.game().facts();
    // As a command, so that a recording has it too.
    if (address && address->world == facts.world && address->seed == facts.seed) {
        game::expect_edition(*address, *console.game().ground());
        const game::Reply reply =
            console.start("visit " + game::format_address(*address)).value_or(game::Reply());
        if (!game::succeeded(reply))
            found.push_back("the address is not visited: " + reply.value("error", ""));
    }
    for (const std::string& warning : found) warn(warning);
    return found;
}

OptionalPath planet_cache() {
    const OptionalPath folder = content::Resources::cache_folder();
    return folder ? OptionalPath(*folder / "planets") : std::nullopt;
}

std::optional<game::SavePlace> GameFiles::place() const {
    if (name) return game::WorldList(content::Resources()).place_for(*name);
    return save;
}

void complain(const std::string& message) {
    std::cerr << "inward: " + message + '\n';
}

void warn(const std::string& message) {
    complain("warning: " + message);
}

bool complain_of_problems(game::Game& game) {
    for (const std::string& line : game.printed().take()) complain("print: " + line);
    const std::vector<std::string> problems = game.problems().take();
    for (const std::string& problem : problems) complain(problem);
    return !problems.empty();
}

game::Command screenshot_command(std::function<render::Picture(render::Size)> take,
                                 std::function<render::Size()> usual_size) {
    return {"screenshot FILE.png [WxH]", "the picture as it stands, without the HUD",
            [take = std::move(take),
             usual_size = std::move(usual_size)](const game::Arguments& arguments) {
                const render::Size size =
                    arguments.size() > 1 ? render::parse_size(arguments[1]) : usual_size();
                render::write_png(take(size), arguments[0]);
                return game::Reply{
                    {"file", arguments[0]}, {"width", size.width}, {"height", size.height}};
            },
            game::Reach::outside};
}

}  // namespace inward::app
