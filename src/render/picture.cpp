#include "inward/render/picture.hpp"

#include <algorithm>
#include <cmath>

#include <png.h>

#include "inward/core/error.hpp"
#include "inward/core/output.hpp"
#include "inward/core/text.hpp"

namespace inward::render {

Size parse_size(std::string_view text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> sides = split(lower, 'x');
    const auto side = [&](std::size_t at) {
        const std::int64_t pixels = sides.size() == 2 ? parse_integer(sides[at]).value_or(0) : 0;
        if (pixels < 1 || pixels > max_picture_side) {
            fail("bad size ", quote(text), ": expected WxH, each from 1 to ", max_picture_side);
        }
        return static_cast<int>(pixels);
    };
    return {side(0), side(1)};
}

Size scaled(Size size, double scale) {
    const auto side = [scale](int pixels) {
        return std::max(static_cast<int>(std::lround(pixels * scale)), 1);
    };
    return {side(size.width), side(size.height)};
}

void write_png(const Picture& picture, const std::filesystem::path& file, Replace replace) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = picture.size.width;
    image.height = picture.size.height;
    image.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), 0,
                                  nullptr) == 0) {
        fail("cannot write ", file.string(), ": ", image.message);
    }
    write_output(file, std::string_view(bytes).substr(0, size), replace);
}

}  // namespace inward::render
