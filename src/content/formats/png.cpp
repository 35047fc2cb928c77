#include <csetjmp>
#include <new>

#include <png.h>

#include "inward/content/elevation.hpp"
#include "inward/content/texture.hpp"
#include "inward/core/error.hpp"

namespace inward::content {
namespace {

static_assert(sizeof(Texel) == 4, "libpng writes straight into texels");

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, stop, ignore)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) {
            png_destroy_read_struct(&png_, nullptr, nullptr);
            throw std::bad_alloc();
        }
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    /// Gives the size, and no texels yet.
    Image read_header() {
        guarded([this] {
            png_set_read_fn(png_, this, take);
            // The caller's limit is lower, and its message is clearer.
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            // Skips all that is optional but transparency, so no text or profile is inflated.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            // Or else damaged transparency would be dropped without a word.
            png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
            png_read_info(png_, info_);
        });
        return {static_cast<int>(png_get_image_width(png_, info_)),
                static_cast<int>(png_get_image_height(png_, info_)),
                {}};
    }

    bool has_colour() const {
        return (png_get_color_type(png_, info_) & PNG_COLOR_MASK_COLOR) != 0;
    }
    bool has_16_bits() const { return png_get_bit_depth(png_, info_) == 16; }

    /// As red, green, blue and alpha, each of 8 or 16 bits.
    template <class Pixel>
    std::vector<Pixel> read_pixels(const Image& size) {
        std::vector<Pixel> pixels(size.width * size.height);
        std::vector<png_bytep> rows(size.height);
        for (int row = 0; row < size.height; ++row)
            rows[row] = reinterpret_cast<png_bytep>(&pixels[row * size.width]);
        guarded([&] {
            png_set_expand(png_);
            (sizeof(Pixel) == 4 ? png_set_strip_16 : png_set_expand_16)(png_);
            png_set_swap(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xffff, PNG_FILLER_AFTER);
            png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
            png_read_image(png_, rows.data());
            png_read_end(png_, nullptr);
        });
        return pixels;
    }

private:
    /// libpng fails by a long jump, so `calls` may hold nothing that has a destructor.
    template <class Calls>
    void guarded(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) fail("the PNG is damaged: ", complaint_.data());
        calls();
    }

    static void take(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) png_error(png, "it is cut short");
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
    }

    [[noreturn]] static void stop(png_structp png, png_const_charp message) {
        auto& complaint = static_cast<PngReader*>(png_get_error_ptr(png))->complaint_;
        std::string_view(message).copy(complaint.data(), complaint.size() - 1);
        png_longjmp(png, 1);
    }

    static void ignore(png_structp /*png*/, png_const_charp /*warning*/) {}

    std::string_view rest_;
    std::array<char, 128> complaint_{};
    png_structp png_;
    png_infop info_;
};

std::string encode(int width, int height, png_uint_32 format, const void* pixels) {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = width;
    header.height = height;
    header.format = format;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, pixels, 0, nullptr) == 0)
        fail("cannot make a PNG: ", header.message);
    bytes.resize(size);
    return bytes;
}

}  // namespace

Image decode_png(std::string_view bytes, std::size_t room) {
    if (!bytes.starts_with(png_signature)) fail("it is not a PNG");
    PngReader reader(bytes);
    Image image = reader.read_header();
    if (image.width > max_texture_side || image.height > max_texture_side) {
        fail("it is ", image.width, 'x', image.height, ", over the limit of ", max_texture_side,
             " texels a side");
    }
    if (sizeof(Texel) * image.width * image.height > room) {
        fail("with it, the packs' textures are over their limit of ", max_texture_bytes >> 20,
             " MB in all, at ", sizeof(Texel), " bytes a texel");
    }
    image.texels = reader.read_pixels<Texel>(image);
    return image;
}

std::optional<Image> decode_colour_png(std::string_view bytes, int widest) {
    if (!bytes.starts_with(png_signature)) return std::nullopt;
    PngReader reader(bytes);
    Image image = reader.read_header();
    if (!reader.has_colour() || std::max(image.width, image.height) > widest) return std::nullopt;
    image.texels = reader.read_pixels<Texel>(image);
    return image;
}

GreyImage decode_grey_png(std::string_view bytes, int widest) {
    if (!bytes.starts_with(png_signature)) fail("it is not a PNG; save it as a 16-bit grey one");
    PngReader reader(bytes);
    const Image size = reader.read_header();
    if (std::min(size.width, size.height) < least_planet_size ||
        std::max(size.width, size.height) > widest) {
        fail("it is ", size.width, 'x', size.height, ", and each side of a heightmap must be from ",
             least_planet_size, " to ", widest);
    }
    const int shift = reader.has_16_bits() ? 0 : 8;
    GreyImage image{size.width, size.height, {}};
    for (const auto& [red, green, blue, alpha] :
         reader.read_pixels<std::array<std::uint16_t, 4>>(size)) {
        if (red != green || red != blue || alpha != UINT16_MAX) {
            fail("the pixel at ", image.greys.size() % size.width, ',',
                 image.greys.size() / size.width, " is ",
                 alpha != UINT16_MAX ? "transparent" : "coloured",
                 ", so it has no one height; a heightmap must be plain grey");
        }
        image.greys.push_back(static_cast<std::uint16_t>(red >> shift));
    }
    return image;
}

std::string encode_png(const Image& image) {
    return encode(image.width, image.height, PNG_FORMAT_RGBA, image.texels.data());
}

std::string encode_grey_png(const GreyImage& image) {
    return encode(image.width, image.height, PNG_FORMAT_LINEAR_Y, image.greys.data());
}

}  // namespace inward::content
