#include "inward/core/path.hpp"

#include <optional>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::inline core {
namespace {

constexpr std::size_t step_digits = 3;
constexpr std::size_t max_path_file_bytes = 1 << 20;

std::optional<Step> read_step(std::string_view text) {
    if (text.size() != step_digits) return std::nullopt;
    const std::optional<std::uint32_t> digits = parse_hex(text);
    if (!digits) return std::nullopt;
    const int xyz = static_cast<int>(*digits);
    return Step(xyz >> 8, xyz >> 4, xyz);
}

}  // namespace

Step parse_step(std::string_view text) {
    const std::optional<Step> step = read_step(text);
    if (!step) fail("bad step ", quote(text), ": expected three hex digits, such as 7a3");
    return *step;
}

Path parse_path(std::string_view text) {
    if (equal_ignoring_case(text, "root")) return {};
    Path path;
    for (const std::string_view part : split(text, '_')) {
        const std::optional<Step> step = read_step(part);
        if (!step) {
            fail("bad path ", quote(text), ": step ", path.size() + 1, " is ", quote(part),
                 ", not three hex digits (a path looks like 7a3_221, or root)");
        }
        if (std::ssize(path) == max_depth) {
            fail("bad path ", quote(text), ": deeper than the limit of ", max_depth, " steps");
        }
        path.push_back(*step);
    }
    return path;
}

Path parse_path_argument(std::string_view argument) {
    if (!argument.starts_with('@')) return parse_path(argument);
    const std::filesystem::path file = argument.substr(1);
    const std::string text = clean_text(read_file(file, max_path_file_bytes));
    try {
        return parse_path(trim(text));
    } catch (const Error& error) {
        fail(file.string(), ": ", error.what());
    }
}

std::string format_path(std::span<const Step> path) {
    if (path.empty()) return "root";
    std::string text;
    text.reserve(path.size() * (step_digits + 1));
    for (const Step step : path) {
        for (const int digit : {step.x(), step.y(), step.z()}) text += "0123456789abcdef"[digit];
        text += '_';
    }
    text.pop_back();
    return text;
}

std::string abbreviate_path(std::span<const Step> path) {
    constexpr std::size_t kept = 4;
    if (path.size() <= 3 * kept) return format_path(path);
    return concat(format_path(path.first(kept)), "_..._", format_path(path.last(kept)), " (depth ",
                  path.size(), ")");
}

}  // namespace inward::inline core
