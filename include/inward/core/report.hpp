// What a check found, for a machine: as one JSON object, or as JUnit XML.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "inward/core/output.hpp"

namespace inward::inline core {

/// From best to worst.
enum class Verdict {
    passed,
    /// Worth a look, but the check still passes.
    warning,
    /// A difference or a fault was found.
    failure,
    /// It could not be checked.
    error,
};

struct ReportCase {
    std::string name;
    Verdict verdict = Verdict::passed;
    std::string message = {};
    /// Empty, and 0, where they are not known.
    std::string file = {};
    int line = 0;
};

struct CheckReport {
    using Fact = std::variant<std::int64_t, std::string, std::vector<std::string>>;

    std::size_t count(Verdict verdict) const;
    /// The worst of its cases.
    Verdict verdict() const;
    /// 0 if it passes, 1 for a failure, and 3 for an error. That leaves 2 for wrong usage.
    int exit_status() const;

    /// Such as "pack check".
    std::string name;
    std::vector<ReportCase> cases = {};
    /// About the whole check, such as how many chunks it read.
    std::map<std::string, Fact> facts = {};
};

/// One line, with `name`, `ok`, `verdict`, the counts `passed`, `warnings`, `failures` and
/// `errors`, the `facts`, and the `cases`. Bytes that are not UTF-8 become U+FFFD.
std::string format_json(const CheckReport& report);

/// A warning is a case that passes, with output. XML cannot hold control characters, so they
/// become their pictures from U+2400 on.
std::string format_junit(const CheckReport& report);
/// As `write_output`, but one such report may always replace another.
void write_junit(const std::filesystem::path& file, const CheckReport& report, Replace replace);

}  // namespace inward::inline core
