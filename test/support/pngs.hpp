// PNG files written from the specification, with no help from libpng.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <zlib.h>

#include "support/namespaces.hpp"

namespace inward::test {

inline std::string big_endian(std::uint64_t number, int bytes = 4) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(number >> 8 * bytes);
    return text;
}

inline std::string zlib_of(const std::string& bytes) {
    const auto plain_size = static_cast<uLong>(bytes.size());
    uLongf size = compressBound(plain_size);
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
              reinterpret_cast<const Bytef*>(bytes.data()), plain_size, Z_BEST_SPEED);
    return packed.substr(0, size);
}

inline std::string png_chunk(const std::string& kind, const std::string& data) {
    const std::string body = kind + data;
    return big_endian(data.size()) + body +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

struct PngForm {
    enum Kind { grey = 0, rgb = 2, palette = 3, grey_alpha = 4, rgba = 6 };

    int width = 1;
    int height = 1;
    Kind kind = rgba;
    int bits = 8;
    bool interlaced = false;
};

using PngSamples = std::function<std::vector<int>(int x, int y)>;

inline std::string png_header(const PngForm& form) {
    return "\x89PNG\r\n\x1a\n" +
           png_chunk("IHDR", big_endian(form.width) + big_endian(form.height) +
                                 big_endian(form.bits, 1) + big_endian(form.kind, 1) +
                                 big_endian(form.interlaced ? 1 : 0, 3));
}

inline std::string png_row(const PngForm& form, const PngSamples& samples, int y, int first,
                           int stride) {
    std::string row(1, '\0');
    int used = 0;
    for (int x = first; x < form.width; x += stride) {
        for (const int sample : samples(x, y)) {
            for (int bit = form.bits - 1; bit >= 0; --bit, ++used) {
                if (used % 8 == 0) row += '\0';
                row.back() = static_cast<char>(row.back() | (sample >> bit & 1) << (7 - used % 8));
            }
        }
    }
    return used > 0 ? row : "";
}

/// `chunks` come between the header and the picture.
inline std::string make_png(const PngForm& form, const PngSamples& samples,
                            const std::string& chunks = "") {
    std::vector<std::array<int, 4>> passes{{0, 0, 1, 1}};
    if (form.interlaced) {
        passes = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    }
    std::string rows;
    for (const auto& [left, top, across, down] : passes) {
        for (int y = top; y < form.height; y += down)
            rows += png_row(form, samples, y, left, across);
    }
    return png_header(form) + chunks + png_chunk("IDAT", zlib_of(rows)) + png_chunk("IEND", "");
}

inline constexpr int no_colour = -1;

/// From 0xRRGGBB or `no_colour` at each texel. Alphas lie just on either side of a half.
inline std::string picture_png(int width, int height, const std::function<int(int, int)>& colour) {
    return make_png({width, height}, [&](int x, int y) {
        const int rgb = colour(x, y);
        return std::vector{rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255,
                           rgb == no_colour ? 127 : 128};
    });
}

inline std::string plain_png(int side, int rgb) {
    return picture_png(side, side, [=](int, int) { return rgb; });
}

}  // namespace inward::test
