#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "inward/content/resources.hpp"
#include "inward/sim/character.hpp"
#include "inward/tree/view.hpp"

namespace inward::game {

struct SavePlace {
    /// In the saves folder, which is made when it is first needed.
    static SavePlace titled(const std::string& title, const content::Resources& resources);

    /// A path alone is a place too.
    SavePlace(std::filesystem::path file, std::string name = {})
        : path(std::move(file)), title(std::move(name)) {}

    std::filesystem::path path;
    std::string title;
};

struct GameSetup {
    /// Opened if it exists, and then it alone decides the seed, the world and the packs. So does
    /// the rescue of one that was never written, unless the rest asks for another world.
    std::optional<SavePlace> save;
    WorldSeed seed{};
    std::string world = "inward:cosmos";
    std::vector<std::filesystem::path> packs;
    int threads = 1;
    tree::Quality quality = tree::medium_quality;
    /// Of a player who has not been saved yet.
    sim::Mode mode = sim::Mode::creative;
    /// Where simulated planets are kept from one run to the next.
    std::optional<std::filesystem::path> planet_cache{};
    /// Of the address that a new world is made for, whose versions of the algorithms it takes.
    std::optional<std::vector<std::string>> edition{};
};

}  // namespace inward::game
