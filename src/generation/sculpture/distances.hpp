// How far each of 16×16×16 points is from a form's surface. It is negative inside.
#pragma once

#include <map>

#include "inward/generation/sculpture/sculpture.hpp"

namespace inward::generation {

using DistanceRow = std::array<float, chunk_side>;

class SampleGrid {
public:
    SampleGrid(std::uint64_t seed, glm::vec3 first, float spacing)
        : seed_(seed), first_(first), spacing_(spacing) {}

    float spacing() const { return spacing_; }
    /// Nearer to a point than this, the form's surface may pass through the cell around it.
    float band_of(const Form& form) const;

    /// Visits the index and the distance of each point that is less than `margin` outside.
    template <class Visit>
    void for_each_within(const Form& form, float margin, Visit&& visit) {
        const auto [low, high] = reach_of(form, margin);
        if (glm::any(glm::greaterThan(low, high))) return;
        const Noises noises = noises_of(form);
        for (int y = low.y; y <= high.y; ++y) {
            for (int z = low.z; z <= high.z; ++z) {
                const DistanceRow row = distances(form, noises, y, z);
                for (int x = low.x; x <= high.x; ++x) {
                    if (row[x] < margin) visit(Step(x, y, z).index(), row[x]);
                }
            }
        }
    }

private:
    /// From 0 to 1.
    using Noise = std::array<float, chunk_cells>;
    /// The form's own, and then those of its roughness.
    using Noises = std::array<const Noise*, 3>;

    std::pair<Int3, Int3> reach_of(const Form& form, float margin) const;
    Noises noises_of(const Form& form);
    const Noise& noise(float period);
    DistanceRow distances(const Form& form, const Noises& noises, int y, int z) const;

    std::uint64_t seed_;
    glm::vec3 first_;
    float spacing_;
    /// By period, so that forms with the same one are rough alike.
    std::map<float, Noise> noises_;
};

}  // namespace inward::generation
