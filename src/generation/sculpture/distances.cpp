#include "distances.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "inward/core/random.hpp"
#include "inward/core/wide.hpp"

namespace inward::generation {
namespace {

/// From a cell's centre to its corners, in cells.
constexpr float half_diagonal = 0.87F;
/// How fast noise usually changes at most, for each period.
constexpr float noise_slope = 1.2F;

// By value, which vectorises where the standard ones do not.
float lesser(float a, float b) {
    return a < b ? a : b;
}

float greater(float a, float b) {
    return a > b ? a : b;
}

/// Exact for a sphere, and right near the surface for any other.
float from_ball(glm::vec3 at, glm::vec3 per_radii) {
    const glm::vec3 scaled = at * per_radii;
    const glm::vec3 slope = scaled * per_radii;
    // At the very centre, this gives the least radius.
    constexpr float nudge = 1e-12F;
    const float steepest = greater(greater(per_radii.x, per_radii.y), per_radii.z);
    const float out = std::sqrt(glm::dot(scaled, scaled) + nudge);
    return out * (out - 1) / std::sqrt(glm::dot(slope, slope) + nudge * steepest * steepest);
}

float from_rod(glm::vec3 at, glm::vec3 size, float taper) {
    const float along = lesser(greater(at.y, 0), size.y);
    return std::sqrt(at.x * at.x + at.z * at.z + (at.y - along) * (at.y - along)) - size.x -
           along * taper;
}

float from_prism(glm::vec3 at, glm::vec3 size, float taper) {
    const float across = greater(0.866F * std::abs(at.x) + 0.5F * std::abs(at.z), std::abs(at.z));
    return greater(across - size.x - lesser(greater(at.y, 0), size.y) * taper,
                   greater(-at.y, at.y - size.y));
}

float from_ring(glm::vec3 at, glm::vec3 size) {
    const float out = std::sqrt(at.x * at.x + at.z * at.z) - size.x;
    return std::sqrt(out * out + at.y * at.y) - size.y;
}

float from_box(glm::vec3 at, glm::vec3 size) {
    return greater(greater(std::abs(at.x) - size.x, std::abs(at.y) - size.y),
                   std::abs(at.z) - size.z);
}

/// At `first` and on by `step`, in the form's own axes.
INWARD_WIDE DistanceRow smooth_distances(Form::Kind kind, glm::vec3 size, glm::vec3 first,
                                         glm::vec3 step) {
    const auto along_row = [&](auto&& distance) {
        DistanceRow row{};
        for (int x = 0; x < chunk_side; ++x)
            row[x] = distance(first + step * static_cast<float>(x));
        return row;
    };
    if (kind == Form::Kind::ball)
        return along_row([per = 1.0F / size](glm::vec3 at) { return from_ball(at, per); });
    if (kind == Form::Kind::ring)
        return along_row([&](glm::vec3 at) { return from_ring(at, size); });
    if (kind == Form::Kind::box) return along_row([&](glm::vec3 at) { return from_box(at, size); });
    const float taper = (size.z - size.x) / greater(size.y, 1e-6F);
    if (kind == Form::Kind::rod)
        return along_row([&](glm::vec3 at) { return from_rod(at, size, taper); });
    return along_row([&](glm::vec3 at) { return from_prism(at, size, taper); });
}

/// Where the points along one axis lie in a lattice of noise.
struct LatticeAxis {
    LatticeAxis(float start, float spacing, float period)
        : first(static_cast<int>(std::floor(start / period))) {
        for (int at = 0; at < chunk_side; ++at) {
            const float place = (start + spacing * static_cast<float>(at)) / period;
            const float past = place - std::floor(place);
            below[at] = static_cast<int>(std::floor(place)) - first;
            weights[at] = past * past * (3 - 2 * past);
        }
    }

    int count() const { return below.back() + 2; }
    template <class Value>
    float blend(int at, Value&& value) const {
        const float from = value(below[at]);
        return from + (value(below[at] + 1) - from) * weights[at];
    }

    int first;
    std::array<int, chunk_side> below{};
    std::array<float, chunk_side> weights{};
};

}  // namespace

void Form::aim(Vec3 way) {
    if (glm::length(way) < 1e-9) return;
    const Vec3 up = glm::normalize(way);
    const Vec3 side =
        glm::normalize(glm::cross(up, std::abs(up.z) < 0.9 ? Vec3(0, 0, 1) : Vec3(0, -1, 0)));
    axes = glm::mat3(side, up, glm::cross(side, up));
}

float SampleGrid::band_of(const Form& form) const {
    const float smooth = half_diagonal * spacing_;
    float band = smooth;
    for (const auto& [depth, period] : form.roughness)
        band +=
            period < spacing_ ? depth : depth * std::min(2 * noise_slope * smooth / period, 2.0F);
    return band;
}

std::pair<Int3, Int3> SampleGrid::reach_of(const Form& form, float margin) const {
    if (form.kind == Form::Kind::noise) return {Int3(0), Int3(chunk_side - 1)};
    for (const Form::Roughness& rough : form.roughness) margin += rough.depth;
    const glm::vec3& size = form.size;
    glm::vec3 end = form.origin;
    glm::vec3 half = size;
    if (form.kind == Form::Kind::ring) half = glm::vec3(size.x, 0, size.x) + size.y;
    glm::vec3 extent = glm::abs(form.axes[0]) * half.x + glm::abs(form.axes[1]) * half.y +
                       glm::abs(form.axes[2]) * half.z;
    if (form.kind == Form::Kind::rod || form.kind == Form::Kind::prism) {
        end += form.axes[1] * size.y;
        // A prism's edges lie farther out than its sides.
        extent = glm::vec3(1.16F * std::max(size.x, size.z));
    }
    const auto index = [&](glm::vec3 point) {
        return glm::clamp((point - first_) / spacing_, -1.0F, float{chunk_side});
    };
    return {glm::max(Int3(glm::ceil(index(glm::min(form.origin, end) - extent - margin))), 0),
            glm::min(Int3(glm::floor(index(glm::max(form.origin, end) + extent + margin))),
                     chunk_side - 1)};
}

SampleGrid::Noises SampleGrid::noises_of(const Form& form) {
    Noises noises{form.kind == Form::Kind::noise ? &noise(form.size.x) : nullptr};
    for (std::size_t at = 0; at < form.roughness.size(); ++at)
        noises.at(at + 1) = &noise(form.roughness[at].period);
    return noises;
}

/// Value noise, an axis at a time. What is finer than the grid counts as its mean.
const SampleGrid::Noise& SampleGrid::noise(float period) {
    const auto [entry, is_new] = noises_.try_emplace(period);
    Noise& values = entry->second;
    if (!is_new) return values;
    values.fill(0.5F);
    if (period < spacing_) return values;

    const LatticeAxis xs(first_.x, spacing_, period);
    const LatticeAxis ys(first_.y, spacing_, period);
    const LatticeAxis zs(first_.z, spacing_, period);
    const std::uint64_t salt = scramble(seed_ + std::bit_cast<std::uint32_t>(period));
    const auto mixed = [](std::uint64_t bits, int with) {
        return scramble(bits + static_cast<std::uint32_t>(with));
    };
    constexpr int layer_cells = chunk_side * chunk_side;
    std::vector<std::array<float, layer_cells>> layers(ys.count());
    std::vector<DistanceRow> rows(zs.count());
    std::vector<float> points(xs.count());
    for (int y = 0; y < ys.count(); ++y) {
        for (int z = 0; z < zs.count(); ++z) {
            const std::uint64_t line = mixed(mixed(salt, ys.first + y), zs.first + z);
            for (int x = 0; x < xs.count(); ++x)
                points[x] = float_fraction(mixed(line, xs.first + x));
            for (int x = 0; x < chunk_side; ++x)
                rows[z][x] = xs.blend(x, [&](int at) { return points[at]; });
        }
        for (int index = 0; index < layer_cells; ++index)
            layers[y][index] =
                zs.blend(index / chunk_side, [&](int at) { return rows[at][index % chunk_side]; });
    }
    for (int y = 0; y < chunk_side; ++y) {
        for (int index = 0; index < layer_cells; ++index)
            values[y * layer_cells + index] =
                ys.blend(y, [&](int at) { return layers[at][index]; });
    }
    return values;
}

DistanceRow SampleGrid::distances(const Form& form, const Noises& noises, int y, int z) const {
    const int first = Step(0, y, z).index();
    DistanceRow row{};
    if (form.kind == Form::Kind::noise) {
        for (int x = 0; x < chunk_side; ++x) {
            const float value = (*noises[0])[first + x];
            row[x] =
                greater(form.size.y - value, value - form.size.z) * (form.size.x / noise_slope);
        }
    } else {
        row = smooth_distances(form.kind, form.size,
                               (first_ + glm::vec3(0, y, z) * spacing_ - form.origin) * form.axes,
                               glm::vec3(spacing_, 0, 0) * form.axes);
    }
    for (std::size_t at = 0; at < form.roughness.size(); ++at) {
        const float depth = form.roughness[at].depth;
        const Noise& bumps = *noises.at(at + 1);
        for (int x = 0; x < chunk_side; ++x) row[x] += depth * (2 * bumps[first + x] - 1);
    }
    if (form.wall) {
        for (float& distance : row) distance = greater(distance, -distance - *form.wall);
    }
    return row;
}

}  // namespace inward::generation
