#include "inward/generation/planet/caves.hpp"

#include <optional>

#include "inward/core/random.hpp"

namespace inward::generation {
namespace {

// In blocks.
constexpr int survey_spacing = 4;
constexpr int tile_margin = 12;
constexpr int least_cover = 5;
constexpr int deepest_cover = 34;
constexpr int lowest_floor = 14;
constexpr int longest_straight = 9;
constexpr int entrance_radius = 3;

int squared_length(glm::ivec3 gap) {
    return gap.x * gap.x + gap.y * gap.y + gap.z * gap.z;
}

/// Works in blocks from the tile's corner.
class Digger {
public:
    Digger(const Surface& surface, glm::ivec2 tile)
        : dots_{tile * cave_tile_side, survey_spacing, cave_tile_side / survey_spacing},
          tracts_(surface.tracts(dots_)),
          random_(scramble(scramble(surface.planet.seed + tile.x) + tile.y)) {}

    std::vector<Tunnel> dig() && {
        for (int tries = random_.between(6, 10); tries > 0; --tries) try_chamber();
        if (chambers_.size() < 3) return {};
        int entrances = 0;
        for (const glm::ivec3 chamber : chambers_) {
            if (entrances < 2 && try_entrance(chamber)) ++entrances;
        }
        if (entrances == 0) return {};
        join_chambers();
        const glm::ivec3 corner(dots_.first.x, 0, dots_.first.y);
        for (Tunnel& tunnel : tunnels_)
            tunnel = {tunnel.from + corner, tunnel.to + corner, tunnel.radius};
        return std::move(tunnels_);
    }

private:
    struct Overhead {
        int lowest_ground = 255;
        bool wet = false;
    };

    const Tract& tract_over(glm::ivec3 at) const {
        return tracts_[at.z / survey_spacing * dots_.side + at.x / survey_spacing];
    }

    Overhead overhead(glm::ivec3 at) const {
        Overhead found;
        for (int z = -2; z <= 2; ++z) {
            for (int x = -2; x <= 2; ++x) {
                const Tract& tract = tract_over(at + glm::ivec3(x, 0, z) * survey_spacing);
                found = {std::min(found.lowest_ground, tract.ground), found.wet || tract.wet()};
            }
        }
        return found;
    }

    /// The nearest place inside the tile's margin that has enough rock over a hollow of that
    /// radius.
    glm::ivec3 buried(glm::ivec3 at, int radius) const {
        for (int* const across : {&at.x, &at.z})
            *across = std::clamp(*across, tile_margin, cave_tile_side - tile_margin);
        at.y =
            std::max(std::min(at.y, overhead(at).lowest_ground - least_cover - radius), radius + 3);
        return at;
    }

    void try_chamber() {
        const int radius = random_.between(4, 7);
        const int x = random_.below(cave_tile_side);
        glm::ivec3 at = buried({x, 255, random_.below(cave_tile_side)}, radius);
        const int cover = random_.below(deepest_cover);
        at.y = std::max(at.y - cover * random_.below(2), lowest_floor);
        if (tract_over(at).wet()) return;
        chambers_.push_back(at);
        const int sideways = random_.between(-5, 5);
        tunnels_.push_back(
            {at, buried(at + glm::ivec3(sideways, -1, random_.between(-5, 5)), radius), radius});
    }

    /// Of a few ways up, takes the gentlest that passes under no water.
    bool try_entrance(glm::ivec3 chamber) {
        std::optional<glm::ivec3> best;
        float gentlest = 0.8F;
        for (int attempt = 0; attempt < 12; ++attempt) {
            const int x = random_.between(-32, 32);
            glm::ivec3 mouth = buried(chamber + glm::ivec3(x, 0, random_.between(-32, 32)), 0);
            mouth = mouth / survey_spacing * survey_spacing;
            mouth.y = tract_over(mouth).ground + 1;
            const glm::ivec3 way = mouth - chamber;
            const float slope = static_cast<float>(std::abs(way.y)) /
                                std::sqrt(static_cast<float>(way.x * way.x + way.z * way.z + 1));
            bool dry = true;
            for (int eighth = 2; eighth <= 8; ++eighth)
                dry = dry && !overhead(chamber + way * eighth / 8).wet;
            if (!dry || slope >= gentlest) continue;
            gentlest = slope;
            best = mouth;
        }
        if (best) tunnels_.push_back({chamber, *best, entrance_radius});
        return best.has_value();
    }

    /// The shortest passages that join them all (Prim, 1957), and one more for a loop.
    void join_chambers() {
        for (auto waiting = chambers_.begin() + 1; waiting != chambers_.end(); ++waiting) {
            std::pair nearest(chambers_.begin(), waiting);
            for (auto joined = chambers_.begin(); joined != waiting; ++joined) {
                for (auto other = waiting; other != chambers_.end(); ++other) {
                    if (squared_length(*joined - *other) <
                        squared_length(*nearest.first - *nearest.second))
                        nearest = {joined, other};
                }
            }
            wind(*nearest.first, *nearest.second);
            std::iter_swap(waiting, nearest.second);
        }
        wind(chambers_.back(), chambers_[random_.below(static_cast<int>(chambers_.size()) - 2)]);
    }

    void wind(glm::ivec3 from, glm::ivec3 to) {
        const int radius = random_.between(2, 3);
        const glm::ivec3 way = to - from;
        const int length = std::max(std::abs(way.x), std::abs(way.z));
        if (length <= longest_straight) return tunnels_.push_back({from, to, radius});
        glm::ivec3 middle = from + way / 2;
        for (int axis = 0; axis < 3; ++axis)
            middle[axis] += random_.between(-length, length) / (axis == 1 ? 10 : 4);
        middle = buried(middle, 3);
        wind(from, middle);
        wind(middle, to);
    }

    Dots dots_;
    std::vector<Tract> tracts_;
    Random random_;
    std::vector<glm::ivec3> chambers_;
    std::vector<Tunnel> tunnels_;
};

}  // namespace

std::vector<Tunnel> cave_system(const Surface& surface, glm::ivec2 tile) {
    return Digger(surface, tile).dig();
}

}  // namespace inward::generation
