#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "inward/core/output.hpp"

namespace inward::render {

inline constexpr int max_picture_side = 8192;

struct Size {
    int width = 1280;
    int height = 720;

    bool operator==(const Size&) const = default;
};

/// Reads `1280x720`.
Size parse_size(std::string_view text);

/// At least one pixel each way.
Size scaled(Size size, double scale);

struct Picture {
    /// Black.
    explicit Picture(Size of) : size(of), pixels(std::size_t{3} * of.width * of.height) {}

    std::span<std::uint8_t> row(int y) {
        return std::span(pixels).subspan(index(0, y), index(0, 1));
    }
    std::size_t index(int x, int y) const {
        return 3 * (x + static_cast<std::size_t>(size.width) * y);
    }

    Size size;
    /// Red, green and blue in sRGB, top row first.
    std::vector<std::uint8_t> pixels;
};

void write_png(const Picture& picture, const std::filesystem::path& file,
               Replace replace = Replace::no);

}  // namespace inward::render
