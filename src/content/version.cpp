#include "inward/content/version.hpp"

#include <charconv>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {

std::optional<PackVersion> PackVersion::parse(std::string_view text) {
    PackVersion version;
    std::size_t count = 0;
    for (const std::string_view part : split(text, '.')) {
        if (count == version.parts.size() || part.starts_with('-')) return std::nullopt;
        const char* const end = part.data() + part.size();
        const auto [stop, problem] = std::from_chars(part.data(), end, version.parts[count++]);
        if (problem != std::errc() || stop != end) return std::nullopt;
    }
    return count > 0 ? std::optional(version) : std::nullopt;
}

std::string PackVersion::text() const {
    return concat(parts[0], '.', parts[1], '.', parts[2]);
}

}  // namespace inward::content
