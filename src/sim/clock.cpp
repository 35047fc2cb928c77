#include "inward/sim/clock.hpp"

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::sim {

double parse_hour(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ':');
    const double whole = parts.empty() ? -1 : parse_finite(parts[0]).value_or(-1);
    const double minutes = parts.size() == 2 ? parse_finite(parts[1]).value_or(-1) : 0;
    const double hour = whole + minutes / 60;
    if (parts.size() > 2 || whole < 0 || minutes < 0 || minutes >= 60 || hour > 24)
        fail("expected an hour from 0 to 24, such as 6.5 or 18:30, not ", quote(text));
    return hour;
}

std::string format_hour(double hour) {
    const auto minutes = std::lround(hour * 60) % (24L * 60);
    return concat(minutes / 60, minutes % 60 < 10 ? ":0" : ":", minutes % 60);
}

}  // namespace inward::sim
