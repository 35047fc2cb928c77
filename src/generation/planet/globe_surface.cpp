// Lays out the places of a globe's side.
//
// The ground at a place is that of the map straight beneath it, as seen from the globe's middle. So
// where two sides meet, at whatever height, both read the same spot.
#include "globe_surface.hpp"

#include "draft.hpp"
#include "inward/core/random.hpp"

namespace inward::generation {
namespace {

/// In blocks. Heights are first guessed this far apart.
constexpr int guess_spacing = 8;
/// In blocks: the least step in which a guess rises until it is out of the ground.
constexpr float guessing_step = 12;
/// In dots: the side of a square that looks for its rivers together.
constexpr int river_tile = 8;
/// In blocks. From afar only rivers of this half width show, and as wide as a dot.
constexpr float great_river = 2.6F;

class SideSurveyor {
public:
    SideSurveyor(const Surface& surface, const Globe& globe, const Dots& dots)
        : surface_(surface),
          globe_(globe),
          side_(Orientation::upright(Globe::side_at(dots.first.x))),
          dots_{{Globe::across(dots.first.x), dots.first.y}, dots.spacing, dots.side},
          guessed_{dots_.first & -guess_spacing, std::max(dots.spacing, guess_spacing)} {
        guessed_.side = (dots_[dots_.count() - 1] - guessed_.first).x / guessed_.spacing + 3;
        guesses_.resize(guessed_.count());
        for (int first = 0; first < guessed_.count(); first += MapPlaces::most)
            guess(first, std::min(MapPlaces::most, guessed_.count() - first));
    }

    std::vector<Tract> survey() {
        drafts_.reserve(dots_.count());
        for (int dot = 0; dot < dots_.count(); ++dot) {
            const glm::vec2 place = beneath(dots_[dot], guessed_at(dots_[dot]));
            const glm::vec3 noise = noise_at(place * static_cast<float>(globe_.sea()));
            drafts_.push_back({Globe::on_map(side_, place) * static_cast<float>(surface_.width) +
                                   glm::vec2(noise.x, noise.y) * (most_bend / 1.5F),
                               noise.z});
        }
        read_maps(surface_, drafts_);
        // A sketch's rivers are not the planet's.
        if (dots_.spacing <= widest_spacing_with_rivers ||
            surface_.planet.heights.size > sketch_size) {
            for (int top = 0; top < dots_.side; top += river_tile) {
                for (int left = 0; left < dots_.side; left += river_tile) cut_rivers(left, top);
            }
        }
        return finish_drafts(drafts_);
    }

private:
    /// From -1 to 1 across the side.
    glm::vec2 beneath(glm::ivec2 column, float height) const {
        return glm::clamp(
            (glm::vec2(column) + 0.5F) / (static_cast<float>(globe_.floor()) + height), -1.0F,
            1.0F);
    }

    /// Finds the lowest height that is that of the map beneath it. Under a steep face there may be
    /// more, but only the lowest meets the next side.
    void guess(int first, int count) {
        struct Search {
            int dot;
            float height = 0;
            float depth = 0;
            float step = 0;
        };
        const Map& heights = surface_.planet.heights;
        std::vector<Search> going;
        for (int dot = first; dot < first + count; ++dot) going.push_back({dot});
        while (!going.empty()) {
            MapPlaces places;
            for (const Search& search : going) {
                const glm::vec2 cell = Globe::on_map(side_, beneath(guessed_[search.dot],
                                                                    search.height + search.step)) *
                                           static_cast<float>(heights.size) -
                                       0.5F;
                places.x[places.count] = cell.x;
                places.y[places.count++] = cell.y;
            }
            const MapPlaces::List metres = places.cubic(heights);
            std::size_t left = 0;
            for (std::size_t at = 0; at < going.size(); ++at) {
                const auto [dot, height, depth, step] = going[at];
                const float next = block_height_of(metres[at]) - (height + step);
                if (next > 0) {
                    going[left++] = {dot, height + step, next, std::max(next / 2, guessing_step)};
                } else {
                    guesses_[dot] = height + step * depth / (depth - next);
                }
            }
            going.resize(left, {0});
        }
    }

    float guessed_at(glm::ivec2 column) const {
        const glm::ivec2 from_first = column - guessed_.first;
        const glm::ivec2 corner = from_first / guessed_.spacing;
        const glm::vec2 share =
            glm::vec2(from_first % guessed_.spacing) / static_cast<float>(guessed_.spacing);
        const float* const near = &guesses_[corner.y * guessed_.side + corner.x];
        const float* const far = near + guessed_.side;
        return mix_of(mix_of(near[0], near[1], share.x), mix_of(far[0], far[1], share.x), share.y);
    }

    /// Three kinds of value noise. Its lattice is the globe's, so two sides share that of their
    /// edge.
    glm::vec3 noise_at(glm::vec2 place) const {
        glm::vec3 sum(0);
        float strength = 1;
        for (const int wave : {16, 8, 4}) {
            const glm::vec2 at = place / static_cast<float>(wave);
            const glm::ivec2 corner(whole_below(at.x), whole_below(at.y));
            const glm::vec2 share = at - glm::vec2(corner);
            const auto value = [&](int right, int down) {
                const Int3 point =
                    side_(Int3((corner.x + right) * wave, globe_.sea(), (corner.y + down) * wave)) +
                    Globe::width;
                const std::uint64_t bits = scramble(
                    surface_.planet.seed + wave + (std::uint64_t{1} << 8) * point.x +
                    (std::uint64_t{1} << 24) * point.y + (std::uint64_t{1} << 40) * point.z);
                return glm::vec3(Int3(bits & 0xffff, bits >> 16 & 0xffff, bits >> 48)) * 0x1p-15F -
                       1.0F;
            };
            const auto along = [&](int down) {
                return value(0, down) * (1 - share.x) + value(1, down) * share.x;
            };
            sum += (along(0) * (1 - share.y) + along(1) * share.y) * strength;
            strength /= 2;
        }
        return sum;
    }

    template <class Visit>
    void for_each_in_tile(int left, int top, Visit&& visit) {
        for (int y = top; y < std::min(top + river_tile, dots_.side); ++y) {
            for (int x = left; x < std::min(left + river_tile, dots_.side); ++x)
                visit(drafts_[y * dots_.side + x]);
        }
    }

    void cut_rivers(int left, int top) {
        glm::vec2 low(1e9F);
        glm::vec2 high(-1e9F);
        for_each_in_tile(left, top, [&](const Draft& draft) {
            low = glm::min(low, draft.place);
            high = glm::max(high, draft.place);
        });
        for (RiverReach reach : rivers_near(surface_, low, high)) {
            if (dots_.spacing > widest_spacing_with_rivers) {
                if (reach.half_widths[0] < great_river) continue;
                reach.half_widths.fill(0.4F * static_cast<float>(dots_.spacing));
            }
            for_each_in_tile(left, top, [&](Draft& draft) { cut_river(reach, draft); });
        }
    }

    const Surface& surface_;
    const Globe& globe_;
    Orientation side_;
    /// Both from the middle of the side.
    Dots dots_;
    Dots guessed_;
    std::vector<float> guesses_;
    std::vector<Draft> drafts_;
};

}  // namespace

std::vector<Tract> survey_globe(const Surface& surface, const Globe& globe, const Dots& dots) {
    return SideSurveyor(surface, globe, dots).survey();
}

}  // namespace inward::generation
