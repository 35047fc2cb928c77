// An interior that stands for every block of its type in like surroundings.
#pragma once

#include <optional>

#include "inward/tree/bricks/looks.hpp"

namespace inward::tree {

struct SampleInterior {
    /// None if the script fails. The generator reports that, if such a block is ever opened.
    static std::optional<SampleInterior> make(const Setting& setting,
                                              generation::Generator& generator);

    bool exposed(int face) const { return (setting.exposed_faces >> face & 1) != 0; }

    Setting setting;
    Blocks blocks;
    LightVolume light;
};

}  // namespace inward::tree
