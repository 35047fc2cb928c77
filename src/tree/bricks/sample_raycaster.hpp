// Baking is looking: rays go into a sample from every side, and what they meet is added up.
#pragma once

#include "inward/tree/bricks/faces.hpp"
#include "sample.hpp"

namespace inward::tree {

class SampleRaycaster {
public:
    /// One cell on a ray's way.
    struct Passage {
        Step cell;
        int face = 0;
        /// The share of the ray that gets there, and what it meets of that share.
        float arriving = 0;
        Swatch met;
    };

    enum class Lighting { none, own };

    SampleRaycaster(const SampleInterior& sample, const Faces& faces, Lighting lighting);

    /// The next of a fixed series of rays through a texel of a face, spread as light is. One that
    /// leaves sideways into a neighbour of the same type goes on there. The result is good until
    /// the next call, and empty if such a neighbour hides the texel.
    std::span<const Passage> look_in(int face, int texel);

private:
    /// What a ray meets in one entry of the sample's palette.
    struct Entry {
        Cell cell;
        bool medium = false;
        std::array<Swatch, face_count> means;
    };

    Swatch meet(Step cell, int face, Cell& medium) const;
    Swatch lit(Swatch swatch, glm::vec3 point) const;

    const SampleInterior& sample_;
    const Faces& faces_;
    Lighting lighting_;
    bool glows_;
    std::vector<Entry> entries_;
    std::size_t rays_ = 0;
    /// Enough for a ray that crosses three chunks.
    std::array<Passage, std::size_t{9} * chunk_side> way_;
};

}  // namespace inward::tree
