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

/// Whether a type is the same in the open as buried, and has an opaque skin with few holes. One
/// sample then serves whichever of its faces are exposed.
bool is_sealed(BlockId type, Cell fluid, bool placed, generation::Generator& generator);

}  // namespace inward::tree
