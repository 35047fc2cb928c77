#include <iostream>

#include "inward/core/text.hpp"
#include "inward/game/replay/replayer.hpp"
#include "subcommands.hpp"

namespace inward::app {

int run_replay(const Options& options, const std::filesystem::path& file,
               const OptionalPath& updated) {
    std::ifstream in = open_to_read(file);
    game::ReplayReader reader(in, file.string());
    const game::ReplayOptions how{options.seed, options.world, options.packs, options.threads};
    const game::ReplayResult result =
        updated ? game::update_replay(reader, how, complain, *updated, options.replace)
                : game::replay(reader, how, complain);
    const std::string steps =
        concat(counted(result.ticks, "tick"), " and ", counted(result.commands, "command"));
    if (result.difference) std::cout << "first difference: " << *result.difference << '\n';
    if (updated) {
        std::cout << "recorded " << steps << " under rules " << sim::play_rules << " in "
                  << updated->string() << '\n';
        if (result.failures > 0)
            warn(concat(counted(result.failures, "command"), " failed this time"));
        if (!result.ended)
            warn(concat(reader.place(), ": the replay has no end, so the new one ends there"));
        return exit_done;
    }
    if (!result.difference) std::cout << steps << " match\n";
    if (reader.start().rules < sim::play_rules) {
        std::cout << "the rules have changed: it was recorded under rules " << reader.start().rules
                  << ", and this Inward has rules " << sim::play_rules
                  << "; '--update OUT' records its inputs anew\n";
    }
    if (result.difference) return exit_failed;
    std::cout.flush();
    if (!result.ended)
        fail(reader.place(),
             ": the replay has no end: the game crashed there, or the file is cut short");
    return exit_done;
}

}  // namespace inward::app
