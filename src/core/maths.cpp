#include "inward/core/maths.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace inward::portable {
namespace {

using std::numbers::pi;

/// The Taylor series of cosine (`odd` 0) or sine (1), for angles up to an eighth of a turn.
double taylor_wave(double radians, int odd) {
    double sum = 1;
    for (int n = 18 + odd; n > 1; n -= 2) sum = 1 - sum * radians * radians / (n * (n - 1));
    return odd == 1 ? sum * radians : sum;
}

double sin_of_quarter_turns(double quarters, int ahead) {
    if (!std::isfinite(quarters)) return std::numeric_limits<double>::quiet_NaN();
    const double whole = std::floor(quarters + 0.5);
    const int quadrant = (static_cast<int>(std::fmod(whole, 4)) + ahead) & 3;
    const double wave = taylor_wave((quarters - whole) * (pi / 2), 1 - quadrant % 2);
    return quadrant < 2 ? wave : 0 - wave;
}

/// For ratios from 0 to 1.
double small_atan(double ratio) {
    // Halving the angle twice lets the series converge in a dozen terms.
    for (int halving = 0; halving < 2; ++halving) ratio /= 1 + std::sqrt(1 + ratio * ratio);
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2) sum = 1.0 / n - sum * ratio * ratio;
    return 4 * ratio * sum;
}

}  // namespace

double sin(double radians) {
    return sin_of_quarter_turns(radians / (pi / 2), 0);
}

double cos(double radians) {
    return sin_of_quarter_turns(radians / (pi / 2), 1);
}

double sin_degrees(double degrees) {
    return sin_of_quarter_turns(degrees / 90, 0);
}

double cos_degrees(double degrees) {
    return sin_of_quarter_turns(degrees / 90, 1);
}

double atan2(double y, double x) {
    if (x == 0 && y == 0) return 0;
    const double rise = std::abs(y);
    const double run = std::abs(x);
    const double acute = rise <= run ? small_atan(rise / run) : pi / 2 - small_atan(run / rise);
    return std::copysign(x < 0 ? pi - acute : acute, y);
}

double exp2(double power) {
    if (std::isnan(power)) return power;
    constexpr double beyond_range = 1100;
    power = std::clamp(power, -beyond_range, beyond_range);
    const double whole = std::floor(power + 0.5);
    const double rest = (power - whole) * std::numbers::ln2;
    double sum = 1;
    for (int n = 14; n >= 1; --n) sum = 1 + sum * rest / n;
    return std::ldexp(sum, static_cast<int>(whole));
}

}  // namespace inward::portable
