#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace inward {

inline constexpr int max_picture_side = 8192;

struct Size {
    int width = 1280;
    int height = 720;

    bool operator==(const Size&) const = default;
};

/// Reads `1280x720`.
Size parse_size(std::string_view text);

struct Picture {
    Size size;
    /// Red, green and blue in sRGB, top row first.
    std::vector<std::uint8_t> pixels;
};

void write_png(const Picture& picture, const std::filesystem::path& file);

/// The mean difference of two pictures of one size, from 0 to 255.
double mean_difference(const Picture& a, const Picture& b);

}  // namespace inward
