// How the tests and the benchmarks compare pictures. Differences run from 0 to 255.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "inward/client/game_scene.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

inline Int3 pixel(const Picture& picture, int x, int y) {
    const std::size_t at = picture.index(x, y);
    return {picture.pixels[at], picture.pixels[at + 1], picture.pixels[at + 2]};
}

/// The mean of `value(x, y)` over each square of a picture. Those at its edges may be cut short.
template <class Value>
std::vector<Vec3> tile_means(Size size, int side, Value&& value) {
    std::vector<Vec3> means;
    for (int top = 0; top < size.height; top += side) {
        for (int left = 0; left < size.width; left += side) {
            const Int3 last =
                glm::min(Int3(left + side, top + side, 1), Int3(size.width, size.height, 1)) - 1;
            Vec3 sum(0);
            for_each_cell({left, top, 0}, last, [&](Int3 at) { sum += Vec3(value(at.x, at.y)); });
            means.push_back(sum / static_cast<double>((last.x - left + 1) * (last.y - top + 1)));
        }
    }
    return means;
}

inline double mean_size(Vec3 colour) {
    return glm::dot(glm::abs(colour), Vec3(1.0 / 3));
}

inline double mean_size(const std::vector<Vec3>& colours, Vec3 about = Vec3(0)) {
    double sum = 0;
    for (const Vec3 colour : colours) sum += mean_size(colour - about);
    return sum / static_cast<double>(colours.size());
}

/// With both pictures first averaged over squares of `side` pixels.
inline double mean_difference(const Picture& a, const Picture& b, int side = 1) {
    return mean_size(
        tile_means(a.size, side, [&](int x, int y) { return pixel(a, x, y) - pixel(b, x, y); }));
}

/// The mean difference of the pixels in each square, smallest first.
inline std::vector<double> tile_differences(const Picture& a, const Picture& b, int side) {
    std::vector<double> differences;
    for (const Vec3 mean : tile_means(
             a.size, side, [&](int x, int y) { return glm::abs(pixel(a, x, y) - pixel(b, x, y)); }))
        differences.push_back(mean_size(mean));
    std::ranges::sort(differences);
    return differences;
}

/// How far a picture is from its own mean colour.
inline double contrast(const Picture& picture) {
    const std::vector<Vec3> colours =
        tile_means(picture.size, 1, [&](int x, int y) { return pixel(picture, x, y); });
    return mean_size(colours, std::accumulate(colours.begin(), colours.end(), Vec3(0)) /
                                  static_cast<double>(colours.size()));
}

inline Picture settled_picture(Game& game, Photographer& photographer, const Quality& quality,
                               Size size) {
    game.set_quality(quality);
    game.set_picture_height(size.height);
    game.settle();
    return photographer.take(size);
}

/// The worst of a dive's frames.
struct Popping {
    bool shows() const { return mean >= 1 || tile > 8; }

    double mean = 0;
    double tile = 0;
};

/// Draws each frame's camera with that frame's detail and with the last frame's. Without
/// `blending`, each octave and each chunk takes the last one's place at once, and it ends at the
/// first pop. `tick` plays a frame, until it returns false. One frame in `stride` is drawn.
template <class Tick>
Popping popping_in(Game& game, Size size, bool blending, int stride, Tick&& tick) {
    Photographer photographer(game);
    game.set_picture_height(size.height);
    game.settle();
    Scene now;
    describe_scene(game, game.view(), now);
    Popping worst;
    for (int frame = 0; (blending || !worst.shows()) && tick(frame); ++frame) {
        ShownChunks before = now.chunks;
        const double least_range = now.least_range;
        game.tree().catch_up(game.view());
        describe_scene(game, game.view(), now);
        if (frame % stride != 0) continue;

        Scene late = now;
        const Motion motion = motion_between(before, now.chunks).value();
        for (ShownChunk& chunk : before) {
            chunk.origin = motion(chunk.origin);
            chunk.cell_size *= motion.scale;
        }
        late.chunks = std::move(before);
        late.focus = motion(Vec3(0));
        late.least_range = least_range * motion.scale;
        const auto take = [&](Scene scene) {
            for (ShownChunk& chunk : scene.chunks) chunk.fade = blending ? chunk.fade : 1;
            scene.blends_octaves = blending;
            return photographer.renderer().photograph(scene, size);
        };
        const Picture with_old = take(late);
        const Picture with_new = take(now);
        worst.mean = std::max(worst.mean, mean_difference(with_old, with_new));
        worst.tile = std::max(worst.tile, tile_differences(with_old, with_new, 32).back());
    }
    return worst;
}

inline Popping popping_in_dive(Game& game, Size size, int levels, bool blending, int stride = 1) {
    return popping_in(game, size, blending, stride, [&](int frame) {
        game.tick({{Action::shrink}, {}, true});
        return frame < levels * ticks_per_second;
    });
}

}  // namespace inward::test
