// Names each option that has no effect. None is refused, since scripts may have long passed it.
#pragma once

#include <map>

#include "subcommands.hpp"

namespace inward::app {

/// The values of the shared options that were given, by the option's name.
using GivenOptions = std::map<std::string, std::vector<std::string>>;

/// Of the options, and of the packs that they name. `command` is as in "save info", and "render
/// --block" where an option of its own decides what it uses.
std::vector<std::string> option_warnings(const std::string& command, const GivenOptions& given,
                                         const Options& options);

/// What the options ask for in vain, if the game was opened from a save.
std::vector<std::string> overruled_by_save(const Options& options, game::Game& game);

}  // namespace inward::app
