#include "biomes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "inward/core/wide.hpp"

namespace inward::generation {
namespace {

Strata stack_layers(std::span<const content::Layer> layers, int top, int bottom, int sea_level) {
    Strata strata;
    int inherited = 0;
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        if (!layer->below_sea_level && top < sea_level) {
            inherited = std::max(layer->height, 0);
            continue;
        }
        int count = layer->height + std::exchange(inherited, 0);
        if (layer->height == content::Layer::filler) {
            count = top - bottom + 1;
            for (auto later = layer + 1; later != layers.end(); ++later) count -= later->height;
        }
        if (count < 0 || count > top + 1) count = top + 1;
        if (count > 0) strata.push_back({layer->block, top, top - count + 1});
        top -= count;
    }
    return strata;
}

INWARD_WIDE void add_misfit(std::span<const float> values, content::Biome::Parameter own,
                            float* scores) {
    for (std::size_t at = 0; at < values.size(); ++at)
        scores[at] += std::abs((values[at] - own.value) / own.weight);
}

INWARD_WIDE void keep_better(std::span<const float> scores, std::uint16_t biome, float* least,
                             std::uint16_t* chosen) {
    for (std::size_t at = 0; at < scores.size(); ++at) {
        const bool better = scores[at] < least[at];
        least[at] = better ? scores[at] : least[at];
        chosen[at] = better ? biome : chosen[at];
    }
}

}  // namespace

std::vector<std::uint16_t> choose_biomes(const content::Landscape& landscape,
                                         std::span<const Heightmap> parameters, std::size_t count) {
    std::vector<std::uint16_t> chosen(count);
    std::vector<float> least(count, std::numeric_limits<float>::infinity());
    std::vector<float> scores;
    for (std::size_t biome = 0; biome < landscape.biomes.size(); ++biome) {
        scores.assign(count, 0);
        const Heightmap* map = parameters.data();
        for (const content::Biome::Parameter& own : landscape.biomes[biome].parameters)
            add_misfit(map++->values(), own, scores.data());
        keep_better(scores, static_cast<std::uint16_t>(biome), least.data(), chosen.data());
    }
    return chosen;
}

std::uint8_t block_height(float height) {
    return static_cast<std::uint8_t>(
        std::clamp(height * content::landscape_height, 0.0F, content::landscape_height - 1.0F));
}

Strata ground_strata(const content::Biome& biome, int height, int sea_level) {
    return stack_layers(biome.layers, height, 0, sea_level);
}

Strata sea_strata(const content::Biome& biome, int height, int sea_level) {
    return stack_layers(biome.sea_layers, sea_level, height, sea_level);
}

std::optional<Placing> draw_structure(const content::Landscape& landscape,
                                      const content::Biome& biome, Int3 surface, int sea_level,
                                      ColumnRandom& random) {
    const std::optional<std::size_t> picked = biome.structures.pick(random.fraction());
    if (!picked) return std::nullopt;
    Placing placing;
    placing.priority = 1;
    placing.structure = *picked;
    placing.turns = static_cast<int>(random.whole() % 4);
    if (surface.y < sea_level) return std::nullopt;
    const content::Structure& structure = landscape.structures[*picked];
    const Int3 size = structure.fragment.turned_size(placing.turns);
    placing.from = surface - Int3(size.x / 2, structure.lowering, size.z / 2);
    return placing;
}

}  // namespace inward::generation
