// Where a generator's files lie in a pack.
#pragma once

#include "inward/content/pack.hpp"

namespace inward::content {

/// A file under `generators/NAME.files/`, by its lower-case path.
struct GeneratorFile {
    static std::optional<GeneratorFile> at(std::string_view path);

    std::string settings() const { return "generators/" + generator + ".toml"; }
    std::string beside(std::string_view other) const {
        return ("generators/" + generator + ".files/").append(other);
    }

    std::string generator;
    std::string name;
};

/// What a generator's `[planet]` names as its picture, as a path in the pack.
std::optional<std::string> heightmap_file(const Pack& pack, const std::string& generator);

inline std::string scale_file_beside(const std::string& picture) {
    return picture.substr(0, picture.rfind('/') + 1) + "planet.json";
}

}  // namespace inward::content
