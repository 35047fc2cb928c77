#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "inward/core/path.hpp"
#include "inward/core/random.hpp"
#include "inward/storage/chunk_file.hpp"

namespace inward {

struct SavedPlayer {
    /// The chunk that holds the eye, and the eye's place among its cells.
    Path chunk;
    Vec3 eye{0};
    Vec3 velocity{0};
    std::int32_t size = 0;
    double yaw = 0;
    double pitch = 0;
    std::uint8_t flying = 0;
    std::uint8_t slot = 0;
    std::vector<std::string> hotbar;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& chunk& eye.x& eye.y& eye.z& velocity.x& velocity.y& velocity.z;
        archive& size& yaw& pitch& flying& slot& hotbar;
    }
};

/// All that a save holds besides its chunk files and packs.
struct SaveState {
    WorldSeed seed{};
    std::string world;
    /// Stands for every file of every pack.
    Hash packs;
    /// Drawn anew by each save, so that a program can tell when another has written to the file.
    std::uint64_t revision = 0;
    Stamp last_stamp = 0;
    SavedPlayer player;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& seed& world& packs& revision& last_stamp& player;
    }
};

}  // namespace inward
