#include "height_voids.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>

namespace inward::content {
namespace {
namespace height_voids {

constexpr int greys_in_all = 1 << 16;
constexpr int white = greys_in_all - 1;
/// As unsigned, -32768 of SRTM, -32767, 32767, -9999 of ASTER and GTOPO, and -1.
const std::vector<int> usual_marks{32768, 32769, 32767, 55537, white};
/// No height or depth on Earth has more metres.
constexpr int most_metres = 12'000;
/// A picture with fewer was painted, not measured.
constexpr std::size_t least_measured_greys = 8;
constexpr int least_cliff = 1000;
constexpr int smoothing_passes = 16;

template <class Visit>
void for_each_neighbour(const GreyImage& image, int pixel, Visit&& visit) {
    const int x = pixel % image.width;
    if (x > 0) visit(pixel - 1);
    if (x + 1 < image.width) visit(pixel + 1);
    if (pixel >= image.width) visit(pixel - image.width);
    if (pixel + image.width < std::ssize(image.greys)) visit(pixel + image.width);
}

std::bitset<greys_in_all> greys_of(const GreyImage& image, const std::vector<int>& but) {
    std::bitset<greys_in_all> found;
    for (const int grey : image.greys) found[grey] = true;
    for (const int grey : but) found[grey] = false;
    return found;
}

bool has_any(const std::bitset<greys_in_all>& greys, int low, int high) {
    return (greys >> low << (white - high + low)).any();
}

/// The missing pixels that join one, which are then no longer `unseen`.
std::vector<int> void_around(const GreyImage& image, int first, std::vector<bool>& unseen) {
    std::vector<int> pixels{first};
    unseen[first] = false;
    for (std::size_t done = 0; done < pixels.size(); ++done) {
        for_each_neighbour(image, pixels[done], [&](int next) {
            if (unseen[next]) pixels.push_back(next);
            unseen[next] = false;
        });
    }
    return pixels;
}

bool is_sea(const GreyImage& image, const std::vector<int>& pixels) {
    constexpr std::size_t least_share = 100;
    return pixels.size() * least_share >= image.greys.size() &&
           std::ranges::any_of(pixels, [&](int pixel) {
               int neighbours = 0;
               for_each_neighbour(image, pixel, [&](int /*next*/) { ++neighbours; });
               return neighbours < 4;
           });
}

void take_mean(GreyImage& image, int pixel, const std::vector<bool>& missing) {
    int sum = 0;
    int count = 0;
    for_each_neighbour(image, pixel, [&](int next) {
        sum += missing[next] ? 0 : image.greys[next];
        count += missing[next] ? 0 : 1;
    });
    if (count > 0) image.greys[pixel] = static_cast<std::uint16_t>((sum + count / 2) / count);
}

/// From the rim inwards.
std::vector<int> in_filling_order(const GreyImage& image, const std::vector<bool>& missing) {
    std::vector<int> order;
    std::vector<bool> waiting = missing;
    const auto reach_from = [&](int pixel) {
        for_each_neighbour(image, pixel, [&](int next) {
            if (waiting[next]) order.push_back(next);
            waiting[next] = false;
        });
    };
    for (int pixel = 0; pixel < std::ssize(missing); ++pixel) {
        if (!missing[pixel]) reach_from(pixel);
    }
    for (std::size_t done = 0; done < order.size();) reach_from(order[done++]);
    return order;
}

}  // namespace height_voids
}  // namespace

bool stands_apart(const GreyImage& image, int grey, const std::vector<int>& others) {
    using namespace height_voids;
    std::bitset<greys_in_all> measured = greys_of(image, others);
    measured[grey] = false;
    if (measured.count() < least_measured_greys) return false;
    std::vector<int> cliffs;
    int steepest = 0;
    for (int pixel = 0; pixel < std::ssize(image.greys); ++pixel) {
        const int here = image.greys[pixel];
        for_each_neighbour(image, pixel, [&](int next) {
            if (!measured[image.greys[next]]) return;
            const int step = std::abs(here - image.greys[next]);
            if (here == grey) cliffs.push_back(step);
            // Signed heights wrap round at the shore.
            if (measured[here]) steepest = std::max(steepest, std::min(step, greys_in_all - step));
        });
    }
    if (cliffs.empty()) return false;
    const auto median = cliffs.begin() + std::ssize(cliffs) / 2;
    std::ranges::nth_element(cliffs, median);
    return *median > std::max(2 * steepest, least_cliff);
}

std::vector<int> find_void_greys(const GreyImage& image) {
    using namespace height_voids;
    const std::bitset<greys_in_all> present = greys_of(image, {});
    // A painter's white is a height, so that is a void only among metres.
    const bool in_metres = !has_any(greys_of(image, usual_marks), most_metres, white);
    std::vector<int> voids;
    for (const int mark : usual_marks) {
        if (present[mark] && (mark != white || in_metres) && stands_apart(image, mark, usual_marks))
            voids.push_back(mark);
    }
    return voids;
}

bool looks_signed(const GreyImage& image, const std::vector<int>& voids) {
    using namespace height_voids;
    const std::bitset<greys_in_all> greys = greys_of(image, voids);
    return greys.count() >= least_measured_greys && has_any(greys, 0, most_metres) &&
           has_any(greys, white - most_metres, white - 1) &&
           !has_any(greys, most_metres + 1, white - most_metres - 1);
}

FilledVoids fill_voids(GreyImage& image, std::vector<bool> missing, std::uint16_t sea) {
    using namespace height_voids;
    FilledVoids filled;
    std::vector<bool> unseen = missing;
    for (int first = 0; first < std::ssize(missing); ++first) {
        if (!unseen[first]) continue;
        const std::vector<int> pixels = void_around(image, first, unseen);
        if (!is_sea(image, pixels)) continue;
        filled.with_sea += pixels.size();
        for (const int pixel : pixels) {
            image.greys[pixel] = sea;
            missing[pixel] = false;
        }
    }
    const std::vector<int> order = in_filling_order(image, missing);
    filled.from_neighbours = order.size();
    for (int pass = 0; pass <= smoothing_passes; ++pass) {
        for (const int pixel : order) {
            take_mean(image, pixel, missing);
            missing[pixel] = false;
        }
    }
    return filled;
}

}  // namespace inward::content
