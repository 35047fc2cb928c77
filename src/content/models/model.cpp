#include "inward/content/models/model.hpp"

#include <algorithm>
#include <utility>

namespace inward::content {

Model::Model(glm::i64vec3 size) : size_(size) {
    if (std::min({size.x, size.y, size.z}) < 1 ||
        std::max({size.x, size.y, size.z}) > max_model_side) {
        fail("it is ", size.x, 'x', size.y, 'x', size.z,
             ", and each side of a model must be from 1 to ", max_model_side, " cells");
    }
}

int Model::levels() const {
    const int longest = std::max({size_.x, size_.y, size_.z});
    return longest <= chunk_side ? 1 : longest <= chunk_side * chunk_side ? 2 : 3;
}

Model::Index Model::index_of(const Material& material) {
    if (const auto known = indices_.find(material); known != indices_.end()) return known->second;
    if (palette_.size() > UINT16_MAX) fail("it is over the limit of ", UINT16_MAX, " materials");
    palette_.push_back(material);
    return indices_[material] = static_cast<Index>(palette_.size() - 1);
}

Model::Index Model::operator[](Int3 at) const {
    if (glm::clamp(at, Int3(0), size_ - 1) != at) return 0;
    const auto found = chunks_.find(key_of(chunk_of(at)));
    return found != chunks_.end() ? found->second[Step(at).index()] : Index{0};
}

Model::Cells& Model::cells_around(Int3 at) {
    const Key key = key_of(chunk_of(at));
    if (last_.second != nullptr && last_.first == key) return *last_.second;
    last_ = {key, &chunks_[key]};
    if (chunks_.size() * chunk_cells > max_model_cells)
        fail("it is over the limit of 2^28 cells, counted in whole chunks");
    return *last_.second;
}

Model::Fillings Model::nest(std::span<const Filling> of_palette,
                            const std::function<Filling(const Fillings&)>& make,
                            const Progress& progress) const {
    std::map<Key, Fillings> above;
    const auto hand_up = [&](Key key, const Fillings& cells) {
        above[key_of(chunk_of(place_of(key)))][Step(place_of(key)).index()] = make(cells);
    };
    double done = 0;
    for (const auto& [key, cells] : chunks_) {
        if (progress) progress(done++ / static_cast<double>(chunks_.size()));
        Fillings finest;
        std::ranges::transform(cells, finest.begin(),
                               [&](Index index) { return of_palette[index]; });
        if (levels() == 1) return finest;
        hand_up(key, finest);
    }
    if (levels() == max_model_levels) {
        for (const auto& [key, cells] : std::exchange(above, {})) hand_up(key, cells);
    }
    return above[0];
}

}  // namespace inward::content
