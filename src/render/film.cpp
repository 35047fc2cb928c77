#include "film.hpp"

namespace inward::render {

Size bloom_grid(Size picture) {
    constexpr int rows = 45;
    constexpr int most_columns = 4096;
    return {std::clamp(rows * picture.width / picture.height, 1, most_columns), rows};
}

float glare_in(const Atmosphere& air) {
    return 0.04F + 0.3F * air.space;
}

Film::Film(const Shaders& shaders)
    : shrink_(shaders.build("screen", "bloom", "SHRINK")),
      blur_(shaders.build("screen", "bloom")),
      develop_(shaders.build("screen", "develop")) {}

void Film::take_bloom(const gl::Canvas& traced, const Scene& scene) {
    const Size grid = bloom_grid(traced.size);
    if (!blooms_.empty() && blooms_[0].size != grid) blooms_.clear();
    while (blooms_.size() < 2) blooms_.emplace_back(grid, GL_RGBA16F, GL_LINEAR);

    blooms_[0].target.bind();
    shrink_.use()
        .set("image", traced.image)
        .set("grid", glm::vec2(grid.width, grid.height))
        .set("reads", (traced.size.height - 1) / (2 * grid.height) + 1)
        .set("exposure", scene.exposure)
        .set("glare", glare_in(scene.atmosphere));
    gl::cover_target();
    for (const int from : {0, 1}) {
        blooms_[1 - from].target.bind();
        blur_.use().set("image", blooms_[from].image).set("along", glm::vec2(1 - from, from));
        gl::cover_target();
    }
}

void Film::develop(const gl::Canvas& traced, const gl::Canvas& developed, const Scene& scene,
                   Size whole, glm::ivec2 corner) const {
    const glm::vec2 per_pixel = 1.0F / glm::vec2(whole.width, whole.height);
    developed.target.bind();
    develop_.use()
        .set("traced", traced.image)
        .set("bloom", blooms_.at(0).image)
        .set("to_bloom", glm::vec4(per_pixel, glm::vec2(corner) * per_pixel))
        .set("exposure", scene.exposure);
    gl::cover_target();
}

}  // namespace inward::render
