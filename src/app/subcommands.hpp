// One function for each subcommand. Each returns an exit status, or throws an Error.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "inward/game/address.hpp"
#include "inward/game/commands/console.hpp"
#include "inward/render/picture.hpp"

namespace inward::app {

inline constexpr int exit_done = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_wrong_usage = 2;

/// The options that every subcommand takes.
struct Options {
    game::GameSetup setup(const std::optional<game::SavePlace>& save) const;
    bool describe_a_world() const { return seed || world || mode || !packs.empty(); }
    bool follows_address() const;
    /// Once the game that they set up is open. It goes to the address if there is one, and warns of
    /// what a save overrules. Returns those warnings.
    std::vector<std::string> apply_to(game::Console& console) const;

    std::optional<WorldSeed> seed;
    /// Given as the seed. It names the world too, unless another option does.
    std::optional<game::Address> address;
    std::string doubt_of_seed;
    std::optional<std::string> world;
    std::optional<sim::Mode> mode;
    std::vector<std::filesystem::path> packs;
    /// It is one of the packs too.
    std::optional<std::filesystem::path> heightmap;
    int threads = 1;
    std::optional<tree::Quality> quality;
    Replace replace = Replace::no;
    /// About these options and their packs. They are on standard error already.
    std::vector<std::string> warnings;
};

struct WindowOptions {
    render::Size size;
    std::optional<double> render_scale;
};

using OptionalPath = std::optional<std::filesystem::path>;

OptionalPath planet_cache();

/// Which save a game opens and writes, and where it is recorded.
struct GameFiles {
    std::optional<game::SavePlace> place() const;

    OptionalPath save;
    std::optional<std::string> name;
    OptionalPath record;
};

int play(const Options& options, const GameFiles& files, const WindowOptions& window);
int play_scratch(const Options& options, const std::filesystem::path& pack,
                 const WindowOptions& window);
int tour(const Options& options, const OptionalPath& folder);
int run_script(const Options& options, const OptionalPath& script, const GameFiles& files);
int run_replay(const Options& options, const std::filesystem::path& file,
               const OptionalPath& updated);

/// Writes one line to standard error.
void complain(const std::string& message);
void warn(const std::string& message);
/// Writes what scripts printed and the game's problems there, and says whether there were any.
bool complain_of_problems(game::Game& game);

/// The `screenshot` command. `take` gives the picture as it stands.
game::Command screenshot_command(std::function<render::Picture(render::Size)> take,
                                 std::function<render::Size()> usual_size);

}  // namespace inward::app
