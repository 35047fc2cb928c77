// What a benchmark reports.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace inward::bench {

inline double percentile(std::vector<double> values, int percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

struct Reading {
    /// Of something that is measured once.
    Reading(double only) : value(only) {}
    /// The median, with the spread that leaves out the lowest and the highest tenth.
    explicit Reading(std::vector<double> repeats) : value(percentile(repeats, 50)) {
        std::ranges::sort(repeats);
        const std::size_t tenth = repeats.size() / 10;
        spread = {repeats[tenth], repeats[repeats.size() - 1 - tenth]};
    }

    double value;
    std::optional<std::pair<double, double>> spread;
};

struct Figure {
    std::string name;
    Reading reading;
    std::string unit;
    std::optional<double> at_least;
    std::optional<double> at_most;

    bool met() const {
        const double value = reading.value;
        return value >= at_least.value_or(value) && value <= at_most.value_or(value);
    }
};

using Figures = std::vector<Figure>;

inline Figure plain(std::string name, const Reading& reading, std::string unit) {
    return {std::move(name), reading, std::move(unit), std::nullopt, std::nullopt};
}
inline Figure at_least(double target, std::string name, const Reading& reading, std::string unit) {
    return {std::move(name), reading, std::move(unit), target, std::nullopt};
}
inline Figure at_most(double target, std::string name, const Reading& reading, std::string unit) {
    return {std::move(name), reading, std::move(unit), std::nullopt, target};
}

}  // namespace inward::bench
