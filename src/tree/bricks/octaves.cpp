#include "octaves.hpp"

#include <utility>

namespace inward::tree {
namespace {

constexpr int rays_per_exposed_texel = 3;
/// In rays: how much a guess from the coarser octave counts. It decides where no ray has been.
constexpr float weight_of_guess = 0.25F;

struct Tally {
    float arrived = 0;
    Swatch met;
};

using Tallies = std::vector<Tally>;

/// For each of a sample's cells, the index of the first face of what holds it in each octave.
const auto holders = [] {
    std::array<std::array<std::uint16_t, octave_count>, chunk_cells> table{};
    for (int index = 0; index < chunk_cells; ++index) {
        for (int octave = 0; octave < octave_count; ++octave)
            table[index][octave] = static_cast<std::uint16_t>(
                octave_index(octave, Step(index).xyz() >> (octave_count - octave), 0));
    }
    return table;
}();

void add_ray(std::span<const SampleRaycaster::Passage> way, Tallies& tallies) {
    std::array<int, octave_count> last_holders{};
    std::array<int, octave_count> entrances{};
    last_holders.fill(-1);
    for (const SampleRaycaster::Passage& passage : way) {
        for (int octave = 0; octave < octave_count; ++octave) {
            const int holder = holders[passage.cell.index()][octave];
            const int enters =
                static_cast<int>(std::exchange(last_holders[octave], holder) != holder);
            entrances[octave] += enters * (holder + passage.face - entrances[octave]);
            tallies[entrances[octave]].arrived += static_cast<float>(enters) * passage.arriving;
        }
        if (passage.met.cover == 0) continue;
        for (const int entrance : entrances) tallies[entrance].met += passage.met;
    }
}

/// The mean cover of the blocks in each cell, at the index of its first face.
std::vector<float> fullness_of(const SampleInterior& sample, const Faces& faces) {
    std::vector<float> covers;
    for (const Cell cell : sample.blocks.palette())
        covers.push_back(faces.kind(cell) == Faces::Kind::medium ? 0 : faces.mean(cell, 0).cover);
    std::vector<float> fullness(std::tuple_size_v<Octaves>);
    const Blocks::Indices indices = sample.blocks.indices();
    for (int index = 0; index < chunk_cells; ++index)
        fullness[holders[index].back()] += covers[indices[index]] / 8;
    for (int octave = octave_count - 1; octave > 0; --octave) {
        for_each_cell(Int3(0), Int3((1 << octave) - 1), [&](Int3 cell) {
            fullness[octave_index(octave - 1, cell / 2, 0)] +=
                fullness[octave_index(octave, cell, 0)] / 8;
        });
    }
    return fullness;
}

}  // namespace

Octaves bake_octaves(const SampleInterior& sample, const Faces& faces) {
    Tallies tallies(std::tuple_size_v<Octaves>);
    SampleRaycaster raycaster(sample, faces, SampleRaycaster::Lighting::own);
    for (int face = 0; face < face_count; ++face) {
        const int rays =
            chunk_side * chunk_side * (sample.exposed(face) ? rays_per_exposed_texel : 1);
        for (int ray = 0; ray < rays; ++ray)
            add_ray(raycaster.look_in(face, ray % (chunk_side * chunk_side)), tallies);
    }

    const std::vector<float> fullness = fullness_of(sample, faces);
    // Of each cell as a whole, with a cover of 1, at the index of its first face.
    std::vector<Swatch> colours(tallies.size());
    const Swatch of_type = faces.mean(sample.setting.cell, 0);
    Octaves octaves;
    for (int octave = 0; octave < octave_count; ++octave) {
        for_each_cell(Int3(0), Int3((1 << octave) - 1), [&](Int3 cell) {
            const int first = octave_index(octave, cell, 0);
            Swatch sum = (octave == 0 ? of_type : colours[octave_index(octave - 1, cell / 2, 0)]) *
                         weight_of_guess;
            for (int face = 0; face < face_count; ++face) sum += tallies[first + face].met;
            colours[first] = sum * (1 / std::max(sum.cover, 1e-6F));
            const Swatch guess = colours[first] * fullness[first];
            const PackedSwatch unseen(guess);
            for (int face = 0; face < face_count; ++face) {
                Tally tally = tallies[first + face];
                tally.met += guess * weight_of_guess;
                octaves[first + face] =
                    tally.arrived == 0
                        ? unseen
                        : PackedSwatch(tally.met * (1 / (tally.arrived + weight_of_guess)));
            }
        });
    }
    return octaves;
}

}  // namespace inward::tree
